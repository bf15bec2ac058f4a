// The Singe front end.
#pragma once

#include <lua.h>
#include <stdbool.h>

// What sets the book's Singe and Hypseus's apart, within one frame loop.
typedef struct {
    // Gives the script all that it can see. The disc is loaded by then.
    void (*start)(lua_State *L, const char *script_path);
    // The game's part of a frame. Gives whether the overlay is to be shown anew.
    bool (*update)(lua_State *L, double seconds);
    void (*stop)(void);
    double unsynced_period; // Between live frames that do not wait for the display; 0 for the usual.
} SingeDialect;

extern const SingeDialect strict_dialect, classic_dialect;

typedef struct {
    const SingeDialect *dialect;
    const char *script;    // A name for files_read.
    const char *path;      // What the game is told that its script is.
    const char *framefile; // Or NULL. --video comes first.
} SingeGame;

// Plays a game to its end, finishes the run, and returns the status to exit with.
int singe_play(SingeGame game);
