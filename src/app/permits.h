// What a game may touch, given what it is and what the command line names.
#pragma once

#include "app/game.h"

// Enters the sandbox, unless the game is trusted or that has been done. A Singe game's save folder must be chosen.
bool permits_enforce(const Game *game, const Options *options);
