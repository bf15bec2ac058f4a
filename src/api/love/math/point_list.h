// Scripts give and take points as flat lists: x, y, x, y.
#pragma once

#include "api/love/binding.h"
#include "api/love/math/vector.h"

// `points` must have room for half as many as there are numbers.
static inline void points_of_numbers(Numbers numbers, Vector *points) {
    // Arguments have just been written one by one, and would be slow to read in pairs.
    const volatile double *values = numbers.values;
    for (size_t i = 0; i < numbers.count / 2; i++) {
        points[i] = (Vector){values[2 * i], values[2 * i + 1]};
    }
}

// Fails if a y is missing, or there are more points than `most`.
static inline bool check_point_list(Numbers numbers, size_t most) {
    if (numbers.count % 2 != 0) {
        return fail("Number of vertex components must be a multiple of two");
    }
    return numbers.count / 2 <= most || fail("Too many vertices: the limit is %zu.", most);
}

static inline void push_point_list(lua_State *L, const Vector *points, int count) {
    lua_createtable(L, 2 * count, 0);
    for (int i = 0; i < count; i++) {
        lua_pushnumber(L, points[i].x);
        lua_rawseti(L, -2, 2 * i + 1);
        lua_pushnumber(L, points[i].y);
        lua_rawseti(L, -2, 2 * i + 2);
    }
}
