#pragma once

#include <lua.h>

// Makes the global `random`, whose `new` gives a Mersenne Twister with the methods value, seed and clone.
void twister_install(lua_State *L);
