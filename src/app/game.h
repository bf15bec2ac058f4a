// Works out what the GAME on the command line is, and opens its files.
#pragma once

#include "app/manifest.h"
#include "runtime/options.h"
#include "video/framefile.h"

typedef enum { GAME_SINGE, GAME_CLASSIC, GAME_LOVE } GameKind;

typedef struct {
    GameKind kind;
    char *script;      // The entry script's name, for files_read.
    char *path;        // Its absolute path, which leads through the archive if there is one.
    char *archive;     // That archive's absolute path, or NULL.
    char *framefile;   // A classic game's, for framefile_read; or NULL.
    char *disc_name;   // The same, unless --video names another.
    Framefile disc;    // What that holds, if the sandbox had to know; or else empty.
    Manifest manifest; // All zeros, unless it is a packed Singe game.
} Game;

// By its name alone.
bool game_is_script(const char *name);
// The path of a real folder's main.singe or main.lua, for the caller to free; or NULL.
char *game_main_script(const char *folder);

bool game_open(const Options *options, Game *game);
void game_close(Game *game);
