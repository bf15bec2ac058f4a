#pragma once

#include <lua.h>

// Gives a strict script everything that it can see: the functions, the constants and the libraries.
void globals_install(lua_State *L, const char *script_path);
