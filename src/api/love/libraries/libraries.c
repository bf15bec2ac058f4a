#include "api/love/libraries/libraries.h"

#include <lauxlib.h>
#include <time.h>

#include "api/love/libraries/enet.h"
#include "base/embed.h"
#include "runtime/game_time.h"
#include "script/script.h"

EMBED_LUA(libraries_source, "api/love/libraries/libraries.lua")
EMBED_LUA(https_source, "api/love/libraries/https.lua")

static int open_https(lua_State *L) {
    script_push_built_in(L, https_source());
    lua_call(L, 0, 1);
    return 1;
}

static int processor_clock(lua_State *L) {
    lua_pushnumber(L, (double)clock() / CLOCKS_PER_SEC);
    return 1;
}

// LÖVE leaves os.clock as Lua has it, which only a run that must repeat cannot.
static void restore_os_clock(lua_State *L) {
    if (!game_time_is_repeatable()) {
        lua_getglobal(L, "os");
        lua_pushcfunction(L, processor_clock);
        lua_setfield(L, -2, "clock");
        lua_pop(L, 1);
    }
}

void love_libraries_offer(lua_State *L) {
    script_bundle(L, "enet", love_open_enet);
    script_bundle(L, "https", open_https);
    script_push_built_in(L, libraries_source());
    script_push_bundled(L);
    lua_pushboolean(L, game_time_is_repeatable());
    lua_call(L, 2, 0);
    restore_os_clock(L);
}
