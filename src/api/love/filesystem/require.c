#include "api/love/filesystem/require.h"

#include <lauxlib.h>

#include "api/love/binding.h"
#include "base/memory.h"
#include "files/files.h"
#include "platform/thread.h"
#include "script/loader.h"

static Monitor *guard;
static char *paths[2];

void require_start(void) {
    guard = guard ? guard : monitor_create();
    require_set_path(MODULES_IN_LUA, "?.lua;?/init.lua");
    require_set_path(MODULES_IN_C, "??");
}

char *require_path(ModuleKind kind) {
    HOLD(guard);
    return copy_text(paths[kind]);
}

void require_set_path(ModuleKind kind, const char *path) {
    HOLD(guard);
    free(paths[kind]);
    paths[kind] = copy_text(path);
}

bool require_load(lua_State *L, const char *name) {
    Bytes contents;
    if (!files_read(name, &contents)) {
        return false;
    }
    bool compiled = script_compile_plain(L, name, text_of_bytes(contents));
    free(contents.data);
    return compiled || luaL_error(L, "Syntax error: %s\n", lua_tostring(L, -1));
}

// Offers `open` each file in which the module named by the first argument may be, until it pushes a function. If none
// does, pushes the complaint, which is a format for the module's path.
static int search(lua_State *L, ModuleKind kind, bool (*open)(lua_State *L, const char *name), const char *complaint) {
    const char *module = luaL_gsub(L, luaL_checkstring(L, 1), ".", "/");
    char *path = require_path(kind);
    const char *names = luaL_gsub(L, path, "??", kind == MODULES_IN_C ? "?.so" : "??");
    free(path);
    names = luaL_gsub(L, names, "?", module);
    for (int top = lua_gettop(L); *names; names += strspn(names, ";"), lua_settop(L, top)) {
        size_t length = strcspn(names, ";");
        lua_pushlstring(L, names, length);
        names += length;
        if (files_kind(lua_tostring(L, -1)) == PATH_FILE && open(L, lua_tostring(L, -1))) {
            return 1;
        }
    }
    lua_pushfstring(L, complaint, module);
    return 1;
}

static bool open_script(lua_State *L, const char *name) {
    return require_load(L, name) || love_raise(L);
}

static int search_for_script(lua_State *L) {
    return search(L, MODULES_IN_LUA, open_script, "\n\tno '%s' in LOVE game directories.");
}

// The searcher's upvalue is package.loadlib.
static bool open_library(lua_State *L, const char *name) {
    static const char *const prefixes[] = {"loveopen_", "luaopen_"};
    char *path = files_locate(name);
    bool opened = false;
    for (size_t i = 0; path && !opened && i < COUNT_OF(prefixes); i++) {
        luaL_gsub(L, lua_pushfstring(L, "%s%s", prefixes[i], lua_tostring(L, 1)), ".", "_");
        lua_pushvalue(L, lua_upvalueindex(1));
        lua_pushstring(L, path);
        lua_pushvalue(L, -3);
        lua_call(L, 2, 1);
        opened = lua_isfunction(L, -1);
    }
    free(path);
    return opened;
}

static int search_for_library(lua_State *L) {
    return search(L, MODULES_IN_C, open_library, "\n\tno file '%s' in LOVE paths.");
}

// Pops a function into second place in the list below it.
static void insert_searcher(lua_State *L) {
    for (int i = (int)lua_objlen(L, -2); i >= 2; i--) {
        lua_rawgeti(L, -2, i);
        lua_rawseti(L, -3, i + 1);
    }
    lua_rawseti(L, -2, 2);
}

void require_install(lua_State *L) {
    luaL_findtable(L, LUA_REGISTRYINDEX, "_LOADED.package", 0);
    luaL_findtable(L, -1, "loaders", 0);
    lua_getfield(L, -2, "loadlib");
    lua_pushcclosure(L, search_for_library, 1);
    insert_searcher(L);
    lua_pushcfunction(L, search_for_script);
    insert_searcher(L);
    lua_pop(L, 2);
}
