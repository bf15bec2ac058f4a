// The Singe front end.
#pragma once

// Plays a game to its end, finishes the run, and returns the status to exit with. `script` is a name for files_read,
// and `path` is what the game is told that its script is.
int singe_play(const char *script, const char *path);
