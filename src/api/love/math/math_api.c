#include "api/love/binding.h"
#include "api/love/data/compression.h"
#include "api/love/math/noise.h"
#include "api/love/math/point_list.h"
#include "api/love/math/polygon.h"
#include "base/memory.h"
#include "gfx/color.h"
#include "script/values.h"

enum { MOST_TRIANGULATED_POINTS = 1 << 16, MOST_CONVEX_POINTS = 1 << 24 };

/// noise(x, y = nil, z = nil, w = nil) -> value
static float math_noise(double x, double y, double z, double w) {
    float value = y == LEFT_OUT   ? noise_1d(x)
                  : z == LEFT_OUT ? noise_2d(x, y)
                  : w == LEFT_OUT ? noise_3d(x, y, z)
                                  : noise_4d(x, y, z, w);
    return value * 0.5f + 0.5f;
}

/// isConvex(vertices: numbers) -> convex: boolean
static Outcome is_convex(Numbers vertices, bool *convex) {
    if (!check_point_list(vertices, MOST_CONVEX_POINTS)) {
        return OUTCOME_FAILED;
    }
    Vector *points = allocate(vertices.count / 2 * sizeof *points);
    points_of_numbers(vertices, points);
    *convex = polygon_is_convex(points, (int)vertices.count / 2);
    free(points);
    return OUTCOME_DONE;
}

/// triangulate(vertices: numbers) -> triangles: table
static Outcome triangulate(lua_State *L, Numbers vertices) {
    if (!check_point_list(vertices, MOST_TRIANGULATED_POINTS)) {
        return OUTCOME_FAILED;
    }
    int count = (int)vertices.count / 2;
    if (count < 3) {
        return fail("Need at least 3 vertices to triangulate");
    }
    Vector *points = allocate(4 * sizeof *points * count), (*triangles)[3] = (Vector(*)[3])(points + count);
    points_of_numbers(vertices, points);
    bool done = polygon_triangulate(points, count, triangles);
    lua_createtable(L, count - 2, 0);
    for (int i = 0; done && i < count - 2; i++) {
        push_point_list(L, triangles[i], 3);
        lua_rawseti(L, -2, i + 1);
    }
    free(points);
    return done || fail("Cannot triangulate polygon.");
}

// math.lua takes these two for itself, to give compiled code one channel at a time.

/// _toLinear(channel) -> linear
static float gamma_to_linear(double channel) {
    return color_to_linear(clamp(channel, 0, 1));
}

/// _toGamma(channel) -> gamma
static float linear_to_gamma(double channel) {
    return color_to_gamma(clamp(channel, 0, 1));
}

// The colour may be in a table. Its alpha stays as it is.
/// gammaToLinear(...) with gamma_to_linear
/// linearToGamma(...) with linear_to_gamma
static int convert_color(lua_State *L, float (*convert)(double)) {
    if (lua_istable(L, 1)) {
        lua_settop(L, 1);
        for (int i = 1; i <= 4; i++) {
            lua_pushinteger(L, i);
            lua_gettable(L, 1);
        }
        lua_remove(L, 1);
    }
    int count = smaller_int(lua_gettop(L), 4);
    for (int i = 1; i <= count; i++) {
        if (i < 4 && lua_toboolean(L, i)) {
            lua_pushnumber(L, convert(luaL_checknumber(L, i)));
        } else {
            lua_pushvalue(L, i);
        }
    }
    return count;
}

/// compress(...)
static int math_compress(lua_State *L) {
    Compression format = love_opt_enum(L, 2, &compression_enum, COMPRESSION_LZ4);
    int level = love_opt_integer(L, 3, -1);
    Bytes packed;
    if (!compression_pack(format, love_check_bytes(L, 1), level, &packed)) {
        return love_raise(L);
    }
    love_push_new(L, compressed_data_create(format, packed));
    return 1;
}

/// decompress(...)
static int math_decompress(lua_State *L) {
    const CompressedData *own = love_is(L, 1, &compressed_data_type) ? love_check(L, 1, &data_type) : NULL;
    Compression format = own ? own->format : (Compression)love_check_enum(L, 2, &compression_enum);
    Bytes plain;
    if (!compression_unpack(format, love_check_bytes(L, 1), &plain)) {
        return love_raise(L);
    }
    return values_push_new_bytes(L, plain);
}

#include "api/love/math/math_api.bindings.h"
