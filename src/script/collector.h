#pragma once

#include <lua.h>

// Spaces the collector's cycles out while they come thick and fast, until the game sets a pause of its own.
void collector_pace(lua_State *L);
