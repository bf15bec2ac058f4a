// `require "bump"`: the API of bump.lua 3.1 over the world in src/bump.
#pragma once

#include <lua.h>

// Offers the module, which is not compiled until a game asks for it. Call this before the game's scripts are loaded.
void kit_bundle_bump(lua_State *L);

// Reports every item of every live world to the witness list. Call it once a frame, only while `witnessing`, and where
// an error may be raised: it runs the collector after a world is made, so that the one it replaced is not shown.
void kit_witness_bump(lua_State *L);
