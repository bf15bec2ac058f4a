#pragma once

#include <lua.h>

// Points require, dofile, io and os at the game's files, and adds the library functions of Lua 5.3.
void libraries_install(lua_State *L);
