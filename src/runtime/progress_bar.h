// Shows the player that a video is being indexed, while the game cannot draw.
#pragma once

#include <stdbool.h>

// `done` is from 0 to 1. It may be called often, and draws nothing for work that is soon over. Fails if the run should
// end instead: the window was closed, or time is up.
bool progress_bar_show(const char *name, double done);
