// `scorch` with no game: a window in which to choose one of the lessons' games.
#pragma once

#include <stdbool.h>

// Gives the exit status. Without a display it lists the games instead.
int picker_run(bool fullscreen);
