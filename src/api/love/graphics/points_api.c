#include "api/love/binding.h"
#include "api/love/graphics/pen.h"
#include "api/love/graphics/vertices.h"
#include "api/love/math/point_list.h"
#include "base/memory.h"

enum { MOST_POINTS = 1 << 24, MOST_SQUARES = 256 };

// With their own colours, and not yet transformed.
static Vertex *points;
static size_t point_capacity;

// Squares in the batch stand in for a few of the GPU's own points, unless something could tell them apart.
static inline bool may_be_squares(size_t count) {
    return count <= MOST_SQUARES && may_join_batch(NULL) && !graphics.state.wireframe;
}

static inline float square_reach(void) {
    float size = graphics.state.point_size;
    return (size * graphics.dpi_scale >= 1 ? size : 1 / graphics.dpi_scale) / 2;
}

static inline void write_square(Vertex corners[4], Spot centre, float reach, Color color) {
    Spot falling = {reach, reach}, rising = {reach, -reach};
    pen_fill(corners, centre - falling, centre - rising, centre + falling, centre + rising, color);
}

static bool draw_points(const Vertex *list, int count) {
    Affine at = graphics.place.affine;
    if (!may_be_squares(count)) {
        return draw_vertices(PRIMITIVE_POINTS, list, count, NULL, at);
    }
    Vertex *corners = pen_quads(count);
    for (int i = 0; i < count; i++) {
        write_square(corners + 4 * i, spot_of((Vector){list[i].x, list[i].y}, at), square_reach(),
                     color_product(list[i].color, graphics.state.tint));
    }
    return true;
}

__attribute__((always_inline)) static inline bool draw_in_one_color(const double *xy, size_t count) {
    if (!may_be_squares(count)) {
        RESERVE(points, point_capacity, count + 1);
        for (size_t i = 0; i < count; i++) {
            vertex_write(&points[i], (Lanes){xy[2 * i], xy[2 * i + 1]}, COLOR_WHITE);
        }
        return draw_points(points, (int)count);
    }
    Vertex *corners = pen_quads((int)count);
    Affine at = graphics.place.affine;
    Color tint = graphics.state.tint;
    float reach = square_reach();
    for (size_t i = 0; i < count; i++) {
        write_square(corners + 4 * i, spot_of((Vector){xy[2 * i], xy[2 * i + 1]}, at), reach, tint);
    }
    return true;
}

/// points(x, y, x2: nil, y2: nil)
static Outcome draw_point(double x, double y) {
    return draw_in_one_color((const double[]){x, y}, 1);
}

/// points(vertices: numbers)
static Outcome draw_plain_points(Numbers vertices) {
    return check_point_list(vertices, MOST_POINTS) && draw_in_one_color(vertices.values, vertices.count / 2);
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
