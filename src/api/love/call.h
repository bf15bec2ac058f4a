// The door through Lua's C API, by LÖVE's rules: spare arguments are ignored, numbers and strings pass for each other,
// and of a function's forms the first that the arguments fit is taken.
#pragma once

#include <lua.h>

// Its upvalue is an ApiFunction.
int love_call(lua_State *L);
