// The LÖVE front end.
#pragma once

// Plays the game whose files are open to its end, finishes the run, and returns the status to exit with.
int love_play(void);
