// The disc as a Singe game has it: under the overlay, which takes its size from the video.
#pragma once

#include <stdbool.h>

void backdrop_start(void);
void backdrop_stop(void);

// As disc_load. The overlay follows at once.
bool backdrop_load(const char *name);
// Call after each update. It settles the disc, and makes its picture the one shown.
void backdrop_show(void);
// Call before each update, with the game time that has passed since the last.
void backdrop_advance(double seconds);
