#include "script/fence.h"

#include <inttypes.h>
#include <lauxlib.h>

#include "base/embed.h"
#include "base/memory.h"
#include "files/save_folder.h"
#include "platform/disk.h"
#include "platform/process.h"
#include "script/errors.h"
#include "script/script.h"

EMBED_LUA(fence_source, "script/fence.lua")

static FileStandIn *find_stand_in;

void fence_set_stand_in(FileStandIn *find) {
    find_stand_in = find;
}

// Nothing, or why not.
static int push_verdict(lua_State *L, bool allowed) {
    if (allowed) {
        return 0;
    }
    script_note_denial(L);
    lua_pushstring(L, failure());
    return 1;
}

// That a file is missing is the more useful news.
static bool may_read_or_is_missing(const char *path) {
    return sandbox_check_path(path, MAY_READ) || disk_surely_missing(path);
}

// place(path, use): the path to use, and why it may not be.
static int place(lua_State *L) {
    FileUse use = luaL_checkoption(L, 2, NULL, (const char *[]){"read", "replace", "change", NULL});
    const char *path = luaL_checkstring(L, 1);
    lua_settop(L, 1);
    Permit held = sandbox_permit_for(path);
    char *stand_in = find_stand_in && sandbox_is_on() ? find_stand_in(path, use, held) : NULL;
    if (stand_in && strcmp(stand_in, path) != 0) {
        lua_pushstring(L, stand_in);
        path = lua_tostring(L, -1);
        held = sandbox_permit_for(path);
    }
    free(stand_in);
    if (held & (use == FILE_USE_READ ? MAY_READ : MAY_WRITE)) {
        return 1;
    }
    return 1 +
           push_verdict(L, use == FILE_USE_READ ? may_read_or_is_missing(path) : sandbox_check_path(path, MAY_WRITE));
}

static int refuse_path(lua_State *L) {
    return push_verdict(L, sandbox_check_path(luaL_checkstring(L, 1), lua_toboolean(L, 2) ? MAY_WRITE : MAY_READ));
}

static int refuse_if_there(lua_State *L) {
    return push_verdict(L, may_read_or_is_missing(luaL_checkstring(L, 1)));
}

static int refuse_network(lua_State *L) {
    return push_verdict(L, sandbox_check_network());
}

static int refuse(lua_State *L) {
    return push_verdict(L, sandbox_check_trust(luaL_checkstring(L, 1)));
}

static int temporary_name(lua_State *L) {
    char *path = format_text("%s/temporary-%" PRIx64, save_folder(), process_random_bits());
    lua_pushstring(L, sandbox_is_on() && save_folder_make() && disk_replace(path, "", 0) ? path : NULL);
    free(path);
    return 1;
}

void fence_install(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"place", place},
        {"refuse", refuse},
        {"refuse_path", refuse_path},
        {"refuse_if_there", refuse_if_there},
        {"refuse_network", refuse_network},
        {"temporary_name", temporary_name},
        {0},
    };
    script_push_built_in(L, fence_source());
    luaL_newlib(L, functions);
    lua_call(L, 1, 0);
}
