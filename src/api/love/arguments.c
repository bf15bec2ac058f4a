// Reads single arguments as LÖVE does, with its errors.
#include "api/love/binding.h"
#include "base/memory.h"

int love_raise(lua_State *L) {
    return luaL_error(L, "%s", failure());
}

int love_return_new(lua_State *L, void *object) {
    love_push_new(L, object);
    return object ? 1 : love_raise(L);
}

int love_type_error(lua_State *L, int index, const char *wanted) {
    const Proxy *proxy = love_to_proxy(L, index);
    const char *given = proxy ? proxy->type->name : luaL_typename(L, index);
    return luaL_argerror(L, index, lua_pushfstring(L, "%s expected, got %s", wanted, given));
}

void love_refuse_object(lua_State *L, int index, const ObjectType *type) {
    const Proxy *proxy = love_to_proxy(L, index);
    if (!proxy || !love_is(L, index, type)) {
        love_type_error(L, index, type->name);
    } else if (!proxy->object) {
        luaL_error(L, "Cannot use object after it has been released.");
    } else {
        for (type = proxy->type; !type->when_gone; type = type->parent) {
        }
        luaL_error(L, "%s", type->when_gone);
    }
    __builtin_unreachable();
}

bool love_check_boolean(lua_State *L, int index) {
    luaL_checktype(L, index, LUA_TBOOLEAN);
    return lua_toboolean(L, index);
}

bool love_opt_boolean(lua_State *L, int index, bool fallback) {
    return lua_isboolean(L, index) ? lua_toboolean(L, index) : fallback;
}

int love_push_any(lua_State *L, int first, bool (*test)(lua_State *L, int index)) {
    bool is_table = lua_istable(L, first), any = false;
    int count = is_table ? (int)lua_objlen(L, first) : lua_gettop(L) - first + 1;
    for (int i = 0; i < count; i++) {
        if (is_table) {
            lua_settop(L, first);
            lua_rawgeti(L, first, i + 1);
        }
        any |= test(L, is_table ? -1 : first + i);
    }
    lua_pushboolean(L, any);
    return 1;
}

void love_push_enum_table(lua_State *L, const Enum *choices) {
    // Keyed by name, because an address would differ from run to run, and so would the registry's growth.
    lua_getfield(L, LUA_REGISTRYINDEX, choices->what);
    if (lua_istable(L, -1)) {
        lua_rawgeti(L, -1, -1);
        bool is_this_one = lua_touserdata(L, -1) == choices;
        lua_pop(L, 1);
        if (is_this_one) {
            return;
        }
    }
    lua_pop(L, 1);
    lua_createtable(L, choices->count, choices->count);
    for (int value = 0; value < choices->count; value++) {
        if (choices->names[value]) {
            lua_pushstring(L, choices->names[value]);
            lua_rawseti(L, -2, value);
            lua_pushinteger(L, value);
            lua_setfield(L, -2, choices->names[value]);
        }
    }
    lua_pushlightuserdata(L, (void *)choices);
    lua_rawseti(L, -2, -1);
    lua_pushvalue(L, -1);
    lua_setfield(L, LUA_REGISTRYINDEX, choices->what);
}

static int search_enum(lua_State *L, const char *name, const Enum *choices) {
    enum { FEW = 12 };
    if (choices->count > FEW) {
        love_push_enum_table(L, choices);
        lua_getfield(L, -1, name);
        int value = lua_isnil(L, -1) ? -1 : (int)lua_tointeger(L, -1);
        lua_pop(L, 2);
        return value;
    }
    return enum_value(choices, name);
}

// Lua has one copy of each string, so its address makes a good guess at what it meant last time.
int love_to_enum(lua_State *L, int index, const Enum *choices) {
    static _Thread_local unsigned short guesses[512];
    const char *name = lua_tostring(L, index);
    if (!name) {
        return -1;
    }
    unsigned short *guess = &guesses[(uintptr_t)name / 16 % COUNT_OF(guesses)];
    if (*guess < choices->count && enum_is_named(choices, *guess, name)) {
        return *guess;
    }
    int value = search_enum(L, name, choices);
    *guess = (unsigned short)value;
    return value;
}

int love_check_enum(lua_State *L, int index, const Enum *choices) {
    enum { MOST_LISTED = 48 };
    const char *name = luaL_checkstring(L, index);
    int value = love_to_enum(L, index, choices);
    if (value >= 0) {
        return value;
    }
    if (choices->is_unlisted || choices->count > MOST_LISTED) {
        return luaL_error(L, "Invalid %s: %s", choices->what, name);
    }
    fail("Invalid %s '%.200s', expected one of:", choices->what, name);
    for (int listed = 0; ++value < choices->count;) {
        if (choices->names[value]) {
            fail("%s%s '%s'", failure(), listed++ ? "," : "", choices->names[value]);
        }
    }
    return love_raise(L);
}

int love_opt_enum(lua_State *L, int index, const Enum *choices, int fallback) {
    return lua_isnoneornil(L, index) ? fallback : love_check_enum(L, index, choices);
}
