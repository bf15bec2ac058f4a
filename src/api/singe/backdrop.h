// The disc as a Singe game has it: under the overlay, which takes its size from the video.
#pragma once

#include "gfx/geometry.h"
#include "video/disc.h"

void backdrop_start(void);
void backdrop_stop(void);

// As disc_load. The overlay follows at once.
bool backdrop_load(Framefile framefile);
// Shows only this part of the video, enlarged; or all of it, if the part is empty.
void backdrop_focus(Region part);
// Scales the video's brightness by 1 + `gain`.
void backdrop_brighten(float gain);
// Channel 1 is the left side of the sound, and any other the right.
void backdrop_set_channel(int channel, bool on);
// As disc_color_at, but under a pixel of the overlay.
Color backdrop_color_at(int x, int y, Color (*read)(const Planes *planes, int x, int y));
// Call after each update. It settles the disc, and makes its picture the one shown.
void backdrop_show(void);
// For runtime/freshness.h.
void backdrop_note_looks(void);
// Call before each update, with the game time that has passed since the last.
void backdrop_advance(double seconds);
