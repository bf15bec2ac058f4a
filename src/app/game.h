// Works out what the GAME on the command line is, and opens its files.
#pragma once

#include <stdbool.h>

typedef enum { GAME_SINGE, GAME_LOVE } GameKind;

typedef struct {
    GameKind kind;
    char *script; // The entry script's name, for files_read.
    char *path;   // Its absolute path, which leads through the archive if there is one.
} Game;

bool game_open(const char *given, Game *game);
void game_close(Game *game);
