#include "api/kit/bump_rect.h"

#include "base/memory.h"
#include "bump/contact.h"
#include "script/api.h"
#include "script/script.h"

enum { RECT = 4, POINT = 2 };

static inline bool take_finite(lua_State *L, double *numbers, int count) {
#pragma GCC unroll 8
    for (int i = 0; i < count; i++) {
        StackValue value = stack_at(L, i + 1);
        numbers[i] = stack_number(value);
        if (!stack_is_number(value) || !isfinite(numbers[i])) {
            return false;
        }
    }
    return true;
}

static inline Rect rect_at(const double *numbers) {
    return (Rect){numbers[0], numbers[1], numbers[2], numbers[3]};
}

static int leave_to_lua(lua_State *L) {
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_insert(L, 1);
    lua_call(L, lua_gettop(L) - 1, LUA_MULTRET);
    return lua_gettop(L);
}

static int contains_point(lua_State *L) {
    double numbers[RECT + POINT];
    if (!take_finite(L, numbers, COUNT_OF(numbers))) {
        return leave_to_lua(L);
    }
    Rect box = rect_at(numbers);
    lua_pushboolean(L, bump_contains(&box, numbers[RECT], numbers[RECT + 1]));
    return 1;
}

static int is_intersecting(lua_State *L) {
    double numbers[2 * RECT];
    if (!take_finite(L, numbers, COUNT_OF(numbers))) {
        return leave_to_lua(L);
    }
    Rect box = rect_at(numbers);
    lua_pushboolean(L, bump_overlaps(bump_bounds(box, box.x, box.y), rect_at(numbers + RECT)));
    return 1;
}

static int get_square_distance(lua_State *L) {
    double numbers[2 * RECT];
    if (!take_finite(L, numbers, COUNT_OF(numbers))) {
        return leave_to_lua(L);
    }
    Rect first = rect_at(numbers), second = rect_at(numbers + RECT);
    lua_pushnumber(L, bump_square_distance(&first, &second));
    return 1;
}

static int get_segment_intersection_indices(lua_State *L) {
    double numbers[RECT + 2 * POINT];
    if (lua_gettop(L) > (int)COUNT_OF(numbers) || !take_finite(L, numbers, COUNT_OF(numbers))) {
        return leave_to_lua(L);
    }
    Rect box = rect_at(numbers);
    const double *ends = numbers + RECT;
    BumpCrossing crossing = {.enter = 0, .leave = 1};
    if (!bump_clip(&box, ends[0], ends[1], ends[2], ends[3], &crossing)) {
        lua_pushnil(L);
        return 1;
    }
    const double results[] = {crossing.enter,   crossing.leave,   crossing.enter_x,
                              crossing.enter_y, crossing.leave_x, crossing.leave_y};
    for (size_t i = 0; i < COUNT_OF(results); i++) {
        lua_pushnumber(L, results[i]);
    }
    return COUNT_OF(results);
}

static int lua_function_behind(lua_State *L) {
    lua_getupvalue(L, 1, 1);
    return 1;
}

void kit_open_rect_doors(lua_State *L) {
    static const luaL_Reg doors[] = {
        {"containsPoint", contains_point},
        {"isIntersecting", is_intersecting},
        {"getSquareDistance", get_square_distance},
        {"getSegmentIntersectionIndices", get_segment_intersection_indices},
    };
    api_open_doors(L);
    int rect = lua_gettop(L);
    script_push_engine_functions(L);
    for (size_t i = 0; i < COUNT_OF(doors); i++) {
        lua_getfield(L, rect, doors[i].name);
        lua_pushcclosure(L, doors[i].func, 1);
        lua_pushvalue(L, -1);
        lua_setfield(L, rect, doors[i].name);
        lua_pushboolean(L, true);
        lua_rawset(L, -3);

        api_push_shortcut(L);
        lua_pushvalue(L, rect);
        lua_pushstring(L, doors[i].name);
        lua_pushcfunction(L, lua_function_behind);
        lua_call(L, 3, 0);
    }
    lua_pop(L, 1);
}
