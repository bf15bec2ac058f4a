// Vectors on Lua's stack, where they are two numbers in pixels.
#pragma once

#include <lauxlib.h>

#include "api/love/physics/units.h"

static inline PhysicsVector check_vector(lua_State *L, int index) {
    double x = luaL_checknumber(L, index);
    return vector_down(x, luaL_checknumber(L, index + 1));
}

// Returns how many numbers that makes.
static inline int push_vectors(lua_State *L, const PhysicsVector *vectors, int count) {
    for (int i = 0; i < count; i++) {
        lua_pushnumber(L, scale_up(vectors[i].x, LENGTH));
        lua_pushnumber(L, scale_up(vectors[i].y, LENGTH));
    }
    return 2 * count;
}
