#include "api/love/graphics/fields.h"

Rgba fields_check_color(lua_State *L, int index) {
    bool is_table = lua_istable(L, index);
    for (int i = 1; is_table && i <= 4; i++) {
        lua_rawgeti(L, index, i);
    }
    int first = is_table ? -4 : index;
    Rgba color;
    color.channel[RED] = luaL_checknumber(L, first + RED);
    color.channel[GREEN] = luaL_checknumber(L, first + GREEN);
    color.channel[BLUE] = luaL_checknumber(L, first + BLUE);
    color.channel[ALPHA] = luaL_optnumber(L, first + ALPHA, 1);
    if (is_table) {
        lua_pop(L, 4);
    }
    return color;
}

void fields_check_names(lua_State *L, int index, const Enum *names) {
    luaL_checktype(L, index, LUA_TTABLE);
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        if (lua_type(L, -2) != LUA_TSTRING) {
            love_type_error(L, -2, "string");
        }
        if (love_to_enum(L, -2, names) < 0) {
            luaL_error(L, "Invalid %s: %s", names->what, lua_tostring(L, -2));
        }
    }
}

bool fields_boolean(lua_State *L, int index, const char *name, bool fallback) {
    lua_getfield(L, index, name);
    bool value = lua_isnil(L, -1) ? fallback : lua_toboolean(L, -1);
    lua_pop(L, 1);
    return value;
}

double fields_number(lua_State *L, int index, const char *name, double fallback) {
    lua_getfield(L, index, name);
    double value = lua_isnumber(L, -1) ? lua_tonumber(L, -1) : fallback;
    lua_pop(L, 1);
    return value;
}

int fields_enum(lua_State *L, int index, const char *name, const Enum *choices, int fallback) {
    lua_getfield(L, index, name);
    int value = love_opt_enum(L, lua_gettop(L), choices, fallback);
    lua_pop(L, 1);
    return value;
}

void fields_begin(lua_State *L, int index, int count) {
    if (lua_istable(L, index)) {
        lua_pushvalue(L, index);
    } else {
        lua_createtable(L, 0, count);
    }
}
