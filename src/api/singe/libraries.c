#include "api/singe/libraries.h"

#include <lauxlib.h>
#include <string.h>

#include "base/embed.h"
#include "base/memory.h"
#include "files/files.h"
#include "files/private_copy.h"
#include "files/save_folder.h"
#include "script/errors.h"
#include "script/loader.h"
#include "script/script.h"
#include "script/values.h"

EMBED_LUA(drafts_source, "api/singe/drafts.lua")
EMBED_LUA(libraries_source, "api/singe/libraries.lua")

// compile(name): the chunk; or nil, a message, and whether that is a syntax error.
static int compile(lua_State *L) {
    LoadResult result = script_load(L, lua_tostring(L, 1));
    if (result != LOAD_SYNTAX_ERROR) {
        return result == LOAD_DONE ? 1 : values_push_failure(L);
    }
    lua_pushnil(L);
    lua_insert(L, -2);
    lua_pushboolean(L, true);
    return 3;
}

static int is_file(lua_State *L) {
    lua_pushboolean(L, files_kind(lua_tostring(L, 1)) == PATH_FILE);
    return 1;
}

static int read_file(lua_State *L) {
    Bytes contents;
    return files_read(lua_tostring(L, 1), &contents) ? values_push_new_bytes(L, contents) : values_push_failure(L);
}

// locate(name): the real path of a file, or of anything at all that is named by its real path; or nil.
static int locate(lua_State *L) {
    const char *name = lua_tostring(L, 1);
    PathKind kind = PATH_MISSING;
    char *path = files_locate_with_kind(name, &kind);
    lua_pushstring(L, kind == PATH_FILE || (path && strcmp(path, name) == 0) ? path : NULL);
    free(path);
    return 1;
}

static int locate_for_writing(lua_State *L) {
    char *path = private_copy_locate(lua_tostring(L, 1), lua_toboolean(L, 2));
    return path ? values_push_new_text(L, path) : values_push_failure(L);
}

// draft_for(path): nil for what is not the save folder's to replace, such as a device.
static int draft_for(lua_State *L) {
    const char *path = lua_tostring(L, 1);
    PathKind kind = disk_kind(path);
    bool is_ours =
        strncmp(path, save_folder(), strlen(save_folder())) == 0 && (kind == PATH_MISSING || kind == PATH_FILE);
    return values_push_new_text(L, is_ours ? disk_draft_for(path) : NULL);
}

// publish(file, draft, path): true; or nil and a message.
static int publish(lua_State *L) {
    FILE *file = *(FILE **)lua_touserdata(L, 1);
    if (!disk_publish_draft(file, lua_tostring(L, 2), lua_tostring(L, 3))) {
        return values_push_failure(L);
    }
    lua_pushboolean(L, true);
    return 1;
}

void libraries_install(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"compile", compile},     {"raise", script_complain}, {"is_file", is_file},
        {"read", read_file},      {"locate", locate},         {"locate_for_writing", locate_for_writing},
        {"draft_for", draft_for}, {"publish", publish},       {0},
    };
    script_push_built_in(L, libraries_source());
    lua_newtable(L);
    luaL_setfuncs(L, functions, 0);
    script_push_built_in(L, drafts_source());
    lua_pushvalue(L, -2);
    lua_call(L, 1, 1);
    script_push_engine_functions(L);
    lua_call(L, 3, 0);
}
