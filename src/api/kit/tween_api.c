#include <lauxlib.h>
#include <math.h>

#include "api/kit/schedule.h"
#include "script/api.h"

enum { MOST_FIELDS = 1000 };

/// tweenValue(from, to, ms, easing: string, fn: function, done: function = nil) -> id
/// Calls `fn` in every frame with a number that moves from one value to another, and then calls `done`. Gives an id for
/// tweenCancel.
/// > local shown = 0
/// > local function count(value) shown = value end
/// > tweenValue(0, 250, 500, "quadOut", count, function()
/// >     print(shown) --> 250
/// > end)
static Outcome tween_value(lua_State *L, double from, double to, double milliseconds, Text easing_name, int callback,
                           int done, double *id) {
    Easing easing;
    int first = lua_gettop(L);
    lua_pushnil(L);
    lua_pushnumber(L, from);
    lua_pushnumber(L, to);
    return easing_find(easing_name, &easing) && schedule_tween(L, milliseconds, easing, callback, done, first, id);
}

static bool check_field(lua_State *L, int key, int value, const char *holder) {
    bool is_number = lua_type(L, value) == LUA_TNUMBER;
    if (is_number && isfinite(lua_tonumber(L, value))) {
        return true;
    }
    const char *found = is_number             ? "NaN or infinite"
                        : lua_isnil(L, value) ? "nil"
                                              : lua_pushfstring(L, "a %s", luaL_typename(L, value));
    lua_pushvalue(L, key);
    return fail("The field '%.40s' of the %s must be a number, but it is %s.%s", lua_tostring(L, -1), holder, found,
                lua_istable(L, value) ? "\nTo move the numbers in an inner table, give that table to tweenTo." : "");
}

// Pushes a key, its present value and its target for each field.
static bool push_tracks(lua_State *L, int table, int targets) {
    lua_pushnil(L);
    for (int count = 1; lua_next(L, targets); count++) {
        int key = lua_gettop(L) - 1;
        if (count > MOST_FIELDS) {
            return fail("One tween can move at most %d fields.", MOST_FIELDS);
        }
        if (!lua_isstring(L, key)) {
            return fail("The keys of the targets must be names or numbers, but one is a %s.", luaL_typename(L, key));
        }
        luaL_checkstack(L, LUA_MINSTACK, NULL);
        lua_pushvalue(L, key);
        lua_gettable(L, table);
        lua_insert(L, key + 1);
        if (!check_field(L, key, key + 1, "table") || !check_field(L, key, key + 2, "targets")) {
            return false;
        }
        lua_pushvalue(L, key);
    }
    return true;
}

/// tweenTo(table: table, targets: table, ms, easing: string = "linear", done: function = nil) -> id
/// Moves fields of a table from their present values to those in `targets`, and then calls `done`. If an earlier tween
/// is moving one of them, this one takes it over. Gives an id for tweenCancel.
/// > local title = { x = 0, y = -20 }
/// > tweenTo(title, { x = 100, y = 40 }, 800, "bounceOut", function()
/// >     print(title.x, title.y) --> 100  40
/// > end)
static Outcome tween_to(lua_State *L, int table, int targets, double milliseconds, Text easing_name, int done,
                        double *id) {
    Easing easing;
    int first = lua_gettop(L);
    return easing_find(easing_name, &easing) && push_tracks(L, table, targets) &&
           schedule_tween(L, milliseconds, easing, table, done, first, id);
}

/// tweenCancel(id) -> cancelled: boolean
/// Stops a tween where it is, without calling its `done`. Gives false if it had already finished.
/// > local door = { x = 0 }
/// > local opening = tweenTo(door, { x = 100 }, 800)
/// > print(tweenCancel(opening), door.x) --> true  0
static Outcome tween_cancel(lua_State *L, double id, bool *cancelled) {
    return schedule_cancel(L, id, true, cancelled);
}

#include "api/kit/tween_api.bindings.h"
