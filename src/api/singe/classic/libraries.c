#include "api/singe/classic/libraries.h"

#include <lauxlib.h>
#include <nettle/base16.h>
#include <nettle/md5.h>

#include "api/singe/classic/twister.h"
#include "api/singe/libraries.h"
#include "base/embed.h"
#include "files/files.h"
#include "script/script.h"
#include "script/values.h"

EMBED_LUA(classic_libraries_source, "api/singe/classic/libraries.lua")

// list(folder): its names, sorted.
static int list(lua_State *L) {
    return values_push_new_names(L, files_list(luaL_checkstring(L, 1)));
}

// examine(name): its mode as lfs has it, or nil; its size; and when it was changed.
static int examine(lua_State *L) {
    static const char *const modes[] = {[PATH_FILE] = "file", [PATH_FOLDER] = "directory", [PATH_OTHER] = "other"};
    FileInfo info = files_info(luaL_checkstring(L, 1));
    lua_pushstring(L, modes[info.kind]);
    lua_pushnumber(L, (double)info.size);
    lua_pushnumber(L, (double)info.modified);
    return 3;
}

static int md5_sum(lua_State *L) {
    size_t length = 0;
    const char *message = luaL_checklstring(L, 1, &length);
    struct md5_ctx hash;
    uint8_t digest[MD5_DIGEST_SIZE];
    md5_init(&hash);
    md5_update(&hash, length, (const uint8_t *)message);
    md5_digest(&hash, sizeof digest, digest);
    lua_pushlstring(L, (const char *)digest, sizeof digest);
    return 1;
}

static int md5_hexsum(lua_State *L) {
    char digits[2 * MD5_DIGEST_SIZE];
    md5_sum(L);
    base16_encode_update(digits, MD5_DIGEST_SIZE, (const uint8_t *)lua_tostring(L, -1));
    lua_pushlstring(L, digits, sizeof digits);
    return 1;
}

void classic_libraries_install(lua_State *L) {
    libraries_install(L);
    twister_install(L);
    script_push_built_in(L, classic_libraries_source());
    lua_newtable(L);
    luaL_setfuncs(
        L,
        (const luaL_Reg[]){{"list", list}, {"examine", examine}, {"md5_sum", md5_sum}, {"md5_hexsum", md5_hexsum}, {0}},
        0);
    lua_call(L, 1, 0);
}
