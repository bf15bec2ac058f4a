// The disc as a Singe game has it: under the overlay, which takes its size from the video.
#pragma once

#include "gfx/geometry.h"

void backdrop_start(void);
void backdrop_stop(void);

// As disc_load. The overlay follows at once.
bool backdrop_load(const char *name);
// Shows only this part of the video, enlarged; or all of it, if the part is empty.
void backdrop_focus(Region part);
// Scales the video's brightness by 1 + `gain`.
void backdrop_brighten(float gain);
// Call after each update. It settles the disc, and makes its picture the one shown.
void backdrop_show(void);
// Call before each update, with the game time that has passed since the last.
void backdrop_advance(double seconds);
