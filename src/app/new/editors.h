// The files that tell editors and the Lua Language Server about a game, and about Scorch's functions.
#pragma once

#include <stdbool.h>

// Writes those for a LÖVE game, or else for a strict Singe game, into a new game's folder.
bool editors_set_up(const char *folder, bool for_love);
