#pragma once

#include <lua.h>

// Gives a script the libraries that Hypseus preloads, and makes Lua's own as lenient as they are there.
void classic_libraries_install(lua_State *L);
