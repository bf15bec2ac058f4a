// `require "bump"`: the API of bump.lua 3.1 over the world in src/bump.
#pragma once

#include <lua.h>

// Offers the module, which is not compiled until a game asks for it. Call this before the game's scripts are loaded.
void kit_bundle_bump(lua_State *L);

// Has the inspector outline every live world. It runs the collector after a world is made, so that the one it replaced
// is not shown.
void kit_inspect_bump(lua_State *L);
