// Whatever a save may hold goes to Lua, to a file and to Lua again, and is still the same.
#include <lauxlib.h>
#include <math.h>

#include "api/kit/packing.h"
#include "fuzz.h"
#include "kit/save_format.h"

// Pops two values.
static bool are_same(lua_State *L) {
    int a = lua_gettop(L) - 1, b = a + 1, surplus = 0;
    bool same = lua_type(L, a) == lua_type(L, b);
    if (same && lua_type(L, a) == LUA_TNUMBER) {
        double x = lua_tonumber(L, a), y = lua_tonumber(L, b);
        same = isnan(x) ? isnan(y) : x == y && !signbit(x) == !signbit(y);
    } else if (same && lua_istable(L, a)) {
        luaL_checkstack(L, LUA_MINSTACK, NULL);
        for (lua_pushnil(L); lua_next(L, b); lua_pop(L, 1)) {
            surplus++;
        }
        for (lua_pushnil(L); same && lua_next(L, a); surplus--) {
            lua_pushvalue(L, -2);
            lua_rawget(L, b);
            same = are_same(L);
        }
    } else {
        same = lua_rawequal(L, a, b);
    }
    lua_settop(L, a - 1);
    return same && surplus == 0;
}

// Pushes a table of all the values, and gives them as saveSet would pack them.
static SaveMap *pass_through_lua(lua_State *L, SaveMap *values) {
    SaveMap *repacked = json_object();
    lua_newtable(L);
    const char *key;
    size_t length;
    json_t *packed;
    json_object_keylen_foreach(values, key, length, packed) {
        lua_pushlstring(L, key, length);
        unpack_value(L, &(const char *){json_string_value(packed)});
        Packer packer = {0};
        EXPECT(pack_value(L, lua_gettop(L), lua_gettop(L) - 1, &packer));
        json_object_setn_new_nocheck(repacked, key, length, json_stringn_nocheck(packer.chars, packer.length));
        free(packer.chars);
        lua_rawset(L, -3);
    }
    json_decref(values);
    return repacked;
}

void fuzz_save(Text input) {
    SaveMap *values = NULL;
    if (save_format_read(input, &values) != SAVE_GOOD) {
        EXPECT(!values);
        return;
    }
    values = pass_through_lua(fuzz_lua, values);
    Bytes written = save_format_write(values);
    json_decref(values);
    EXPECT(save_format_read(text_in(written), &values) == SAVE_GOOD);
    json_decref(pass_through_lua(fuzz_lua, values));
    EXPECT(are_same(fuzz_lua));
    free(written.data);
}
