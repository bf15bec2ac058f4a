// The sound of the disc's present video, kept in step with its counter.
#pragma once

#include "video/sound_track.h"
#include "video/video.h"

// Takes the .ogg beside the video, or else the video's own track. Sound that is damaged is left out, with a warning.
void disc_sound_load(const Video *video);
bool disc_sound_set_suffix(const Video *video, const char *suffix);
void disc_sound_finish(void);

// Call each turn that it should be heard, with how far into the video the counter is.
void disc_sound_follow(double seconds, Sides sides, double volume);
// Silence, until it is next told to follow.
void disc_sound_cut(void);
