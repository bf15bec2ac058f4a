#include "api/love/libraries/libraries.h"

#include <lauxlib.h>

#include "api/love/libraries/enet.h"
#include "base/embed.h"
#include "runtime/game_time.h"
#include "script/script.h"

EMBED(libraries_source, "api/love/libraries/libraries.lua")
EMBED(https_source, "api/love/libraries/https.lua")

static int open_https(lua_State *L) {
    script_push_built_in(L, "https", https_source());
    lua_call(L, 0, 1);
    return 1;
}

void love_libraries_offer(lua_State *L) {
    script_bundle(L, "enet", love_open_enet);
    script_bundle(L, "https", open_https);
    script_push_built_in(L, "libraries", libraries_source());
    lua_getfield(L, LUA_REGISTRYINDEX, "bundled");
    lua_pushboolean(L, game_time_is_repeatable());
    lua_call(L, 2, 0);
}
