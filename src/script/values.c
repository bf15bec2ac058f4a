#include "script/values.h"

#include <stdlib.h>

#include "base/failure.h"

int values_push_failure(lua_State *L) {
    lua_pushnil(L);
    lua_pushstring(L, failure());
    return 2;
}

int values_push_new_text(lua_State *L, char *text) {
    lua_pushstring(L, text);
    free(text);
    return 1;
}

int values_push_new_bytes(lua_State *L, Bytes bytes) {
    lua_pushlstring(L, (const char *)bytes.data, bytes.size);
    free(bytes.data);
    return 1;
}

int values_push_new_names(lua_State *L, Names names) {
    lua_createtable(L, (int)names.count, 0);
    for (size_t i = 0; i < names.count; i++) {
        lua_pushstring(L, names.items[i]);
        lua_rawseti(L, -2, (int)i + 1);
    }
    names_free(&names);
    return 1;
}

void values_set_boolean(lua_State *L, const char *field, bool value) {
    lua_pushboolean(L, value);
    lua_setfield(L, -2, field);
}

void values_set_number(lua_State *L, const char *field, double value) {
    lua_pushnumber(L, value);
    lua_setfield(L, -2, field);
}

void values_set_string(lua_State *L, const char *field, const char *value) {
    lua_pushstring(L, value);
    lua_setfield(L, -2, field);
}
