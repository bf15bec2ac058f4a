#include "script/bytecode/bytecode.h"

#include <lauxlib.h>

#include "base/memory.h"
#include "script/bytecode/translate.h"

// Compiled programs come nowhere near this many bytes of source to a byte of bytecode.
enum { MOST_GROWTH = 64, ALLOWANCE = 1 << 16 };

// The environment of the function that asks.
static int globals(lua_State *L) {
    lua_Debug caller;
    lua_getstack(L, 1, &caller);
    lua_getinfo(L, "f", &caller);
    lua_getfenv(L, -1);
    return 1;
}

// As in Hypseus, a bound that is no number counts as 0.
static int start_loop(lua_State *L) {
    lua_pushnumber(L, lua_tonumber(L, 1) - lua_tonumber(L, 3));
    lua_pushnumber(L, lua_tonumber(L, 2));
    lua_pushnumber(L, lua_tonumber(L, 3));
    return 3;
}

static int new_list(lua_State *L) {
    lua_createtable(L, (int)lua_tointeger(L, 1), 0);
    return 1;
}

// Pushes a list with just the room for `before` items and then the arguments from `first` on, which are put in it.
static void push_list(lua_State *L, int before, int first) {
    int count = lua_gettop(L) - first + 1;
    lua_createtable(L, before + count, 0);
    for (int i = 0; i < count; i++) {
        lua_pushvalue(L, first + i);
        lua_rawseti(L, -2, before + 1 + i);
    }
}

// Given a table under construction, how many items it has, and more items, gives the finished table.
static int extended(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    int before = (int)lua_tointeger(L, 2), end = before + lua_gettop(L) - 2;
    push_list(L, before, 3);
    for (lua_pushnil(L); lua_next(L, 1); lua_pop(L, 1)) {
        double key = lua_type(L, -2) == LUA_TNUMBER ? lua_tonumber(L, -2) : 0;
        if (key <= before || key > end || key != (int)key) {
            lua_pushvalue(L, -2);
            lua_pushvalue(L, -2);
            lua_rawset(L, -5);
        }
    }
    return 1;
}

// Lua 5.0's `arg`, which 5.1 still gives to a function that does not use `...`.
static int arg_table(lua_State *L) {
    push_list(L, 0, 1);
    lua_pushinteger(L, lua_gettop(L) - 1);
    lua_setfield(L, -2, "n");
    return 1;
}

static const luaL_Reg HELPERS[] = {
    {"globals", globals},   {"start_loop", start_loop}, {"new_list", new_list},
    {"extended", extended}, {"arg_table", arg_table},   {0},
};

// Replaces `vm`, on top of the stack, with the function that the source gives.
static bool compile(lua_State *L, const char *name, Text source) {
    char *chunk_name = format_text("@%s", name);
    bool compiled = luaL_loadbufferx(L, source.chars, source.length, chunk_name, "t") == 0;
    free(chunk_name);
    lua_insert(L, -2);
    if (!compiled) {
        lua_pop(L, 1);
    }
    return (compiled && lua_pcall(L, 1, 1, 0) == 0) || fail("LuaJIT refuses its translation: %s", lua_tostring(L, -1));
}

static bool translate(lua_State *L, const char *name, const Prototype *main_function, size_t file_size) {
    char *source = NULL;
    size_t length = 0;
    Output output = {L, open_memstream(&source, &length), (long)file_size * MOST_GROWTH + ALLOWANCE, false};
    lua_newtable(L);
    luaL_register(L, NULL, HELPERS);
    fputs("local vm,vm_upvalues=...;return ", output.source);
    translate_function(&output, main_function);
    fclose(output.source);
    bool loaded = !output.failed && compile(L, name, (Text){source, length});
    free(source);
    if (!loaded) {
        lua_pop(L, 1);
    }
    return loaded;
}

bool bytecode_is_lua51(Text file) {
    return file.length >= 4 && memcmp(file.chars, "\033Lua", 4) == 0;
}

bool bytecode_load(lua_State *L, const char *name, Text file) {
    Prototype main_function;
    bool loaded = prototype_read(file, &main_function) && translate(L, name, &main_function, file.length);
    prototype_release(&main_function);
    return loaded || fail("The compiled script '%s' cannot be loaded.\n%s", name, failure());
}
