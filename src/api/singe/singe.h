// The Singe front end.
#pragma once

#include "video/framefile.h"

typedef struct SingeDialect SingeDialect;
extern const SingeDialect strict_dialect, classic_dialect;

typedef struct {
    const SingeDialect *dialect;
    const char *script;    // A name for files_read.
    const char *path;      // What the game is told that its script is.
    const char *disc_name; // For framefile_read, or NULL.
    Framefile disc;        // What that gave, which is taken over; or empty, if it is yet to be read.
} SingeGame;

// Plays a game to its end, finishes the run, and returns the status to exit with.
int singe_play(SingeGame game);
