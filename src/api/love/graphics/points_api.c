#include "api/love/binding.h"
#include "api/love/graphics/pen.h"
#include "api/love/graphics/vertices.h"
#include "api/love/math/point_list.h"
#include "base/memory.h"

enum { MOST_POINTS = 1 << 24 };

// With their own colours, and not yet transformed.
static Vertex *points;
static size_t point_capacity;

// Squares in the batch stand in for the GPU's own points, unless something could tell them apart.
__attribute__((always_inline)) static inline bool draw_points(const Vertex *list, int count) {
    if (!may_join_batch(NULL) || graphics.state.wireframe) {
        return draw_vertices(PRIMITIVE_POINTS, list, count, NULL, graphics.place.affine);
    }
    Affine at = graphics.place.affine;
    Color tint = graphics.state.tint;
    float reach = larger(graphics.state.point_size, 1 / graphics.dpi_scale) / 2;
    Pen pen = pen_for(count);
    for (const Vertex *point = list; point < list + count; point++) {
        Spot centre = spot_of((Vector){point->x, point->y}, at), falling = {reach, reach}, rising = {reach, -reach};
        pen_fill(&pen, centre - falling, centre - rising, centre + falling, centre + rising,
                 color_product(point->color, tint));
    }
    return true;
}

/// points(x, y, x2: nil, y2: nil)
static Outcome draw_point(float x, float y) {
    return draw_points(&(Vertex){x, y, .color = COLOR_WHITE}, 1);
}

/// points(vertices: numbers)
static Outcome draw_plain_points(Numbers vertices) {
    if (!check_point_list(vertices, MOST_POINTS)) {
        return OUTCOME_FAILED;
    }
    RESERVE(points, point_capacity, vertices.count / 2 + 1);
    for (size_t i = 0; i < vertices.count / 2; i++) {
        points[i] = (Vertex){vertices.values[2 * i], vertices.values[2 * i + 1], .color = COLOR_WHITE};
    }
    return draw_points(points, (int)vertices.count / 2);
}

// {x, y, red, green, blue, alpha}, on top of the stack.
static Vertex pop_point(lua_State *L) {
    int point = lua_gettop(L);
    luaL_checktype(L, point, LUA_TTABLE);
    for (int i = 1; i <= 6; i++) {
        lua_rawgeti(L, point, i);
    }
    Vector place = {luaL_checknumber(L, point + 1), luaL_checknumber(L, point + 2)};
    Rgba own;
    for (int i = RED; i <= ALPHA; i++) {
        own.channel[i] = luaL_optnumber(L, point + 3 + i, 1);
    }
    lua_settop(L, point - 1);
    return (Vertex){place.x, place.y, .color = color_of_rgba(own)};
}

/// points(...)
static int draw_coloured_points(lua_State *L) {
    if (!lua_istable(L, 1)) {
        love_check_numbers(L, 1);
    }
    luaL_checktype(L, 1, LUA_TTABLE);
    size_t count = lua_objlen(L, 1);
    if (!check_point_list((Numbers){.count = 2 * count}, MOST_POINTS)) {
        return love_raise(L);
    }
    RESERVE(points, point_capacity, count + 1);
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(L, 1, (int)i + 1);
        points[i] = pop_point(L);
    }
    return draw_points(points, (int)count) ? 0 : love_raise(L);
}

#include "api/love/graphics/points_api.bindings.h"
