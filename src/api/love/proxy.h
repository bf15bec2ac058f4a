#pragma once

#include <lua.h>

// Once for each Lua state, before any object is pushed.
void proxies_start(lua_State *L);
// Sets what every object can do in the table on top of the stack.
void proxy_add_methods(lua_State *L, const char *name_of_type);
