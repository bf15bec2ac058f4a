// The Singe front end.
#pragma once

typedef struct SingeDialect SingeDialect;
extern const SingeDialect strict_dialect, classic_dialect;

typedef struct {
    const SingeDialect *dialect;
    const char *script;    // A name for files_read.
    const char *path;      // What the game is told that its script is.
    const char *framefile; // Or NULL. --video comes first.
} SingeGame;

// Plays a game to its end, finishes the run, and returns the status to exit with.
int singe_play(SingeGame game);
