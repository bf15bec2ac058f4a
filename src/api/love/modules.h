// Gathers the declared functions into love's modules and into its types' tables of methods.
#pragma once

#include <lua.h>

#include "api/love/object.h"

// Makes the global `love`, with no modules yet, and lets `require("love.NAME")` add each. For any thread's state.
void love_modules_offer(lua_State *L);
// Once every Lua state is closed.
void love_modules_stop(void);

// Pushes a type's metatable, which is also its table of methods. It is kept in the registry under the type's name.
void love_push_metatable(lua_State *L, const ObjectType *type);
