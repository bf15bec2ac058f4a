// The LÖVE front end.
#pragma once

// Plays a game to its end, finishes the run, and returns the status to exit with. `script` is main.lua's name for
// files_read, and `path` its absolute path.
int love_play(const char *script, const char *path);
