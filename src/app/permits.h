// What a game may touch, given what it is and what the command line names.
#pragma once

#include "app/game.h"

// For a folder that was searched to find a part of the game. Under --watch it must be searched again from inside.
void permits_grant_search(const char *folder);

// Enters the sandbox, unless the game is trusted or that has been done. A Singe game's save folder must be chosen.
// It reads the game's disc.
bool permits_enforce(Game *game, const Options *options);
