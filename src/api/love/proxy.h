#pragma once

#include <lua.h>

// Sets what every object can do in the table on top of the stack.
void proxy_add_methods(lua_State *L);
