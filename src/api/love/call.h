// The door through Lua's C API, by LÖVE's rules: spare arguments are ignored, numbers and strings pass for each other,
// and of a function's forms the first that the arguments fit is taken.
#pragma once

#include "script/api.h"

// Its upvalue is an ApiFunction.
int love_call(lua_State *L);

// For the shortcuts. Each says whether the argument fits, and leaves the stack as it was.
bool love_to_numbers(lua_State *L, int index, Numbers *numbers);

static inline bool love_to_tuple(lua_State *L, int index, Tuple *tuple) {
    bool fits = lua_istable(L, index);
    for (int i = 0; fits && i < 4; i++) {
        lua_rawgeti(L, index, i + 1);
        int type = lua_type(L, -1);
        fits = type == LUA_TNUMBER || (type == LUA_TNIL && i >= 2);
        tuple->at[i] = type == LUA_TNUMBER ? lua_tonumber(L, -1) : LEFT_OUT;
        lua_pop(L, 1);
    }
    return fits;
}
