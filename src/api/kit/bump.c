#include "api/kit/bump.h"

#include <lauxlib.h>

#include "api/kit/bump_doors.h"
#include "base/embed.h"
#include "base/memory.h"
#include "bump/sweep.h"
#include "runtime/inspector.h"
#include "script/errors.h"
#include "script/script.h"

EMBED_LUA(module_source, "api/kit/bump/module.lua")
EMBED_LUA(native_source, "api/kit/bump/native.lua")
// These make tables in play, so they stay as source.
EMBED(motion_source, "api/kit/bump/motion.lua")
EMBED(rect_source, "api/kit/bump/rect.lua")
EMBED(world_source, "api/kit/bump/world.lua")

// A script is compiled before it requires anything, so these must be known early for `return world:move(...)` to keep
// its line.
static const char *const FUNCTION_NAMES[] = {
    "newWorld", "add",     "remove",          "update",     "move",         "check",
    "project",  "getRect", "queryRect",       "queryPoint", "querySegment", "querySegmentWithCoords",
    "toCell",   "toWorld", "detectCollision",
};

static void set_part(lua_State *L, const char *field, Text source) {
    script_push_built_in(L, source);
    lua_setfield(L, -2, field);
}

static int make_module(lua_State *L) {
    script_push_built_in(L, module_source());
    lua_newtable(L);
    set_part(L, "motion", motion_source());
    set_part(L, "native", native_source());
    set_part(L, "rect", rect_source());
    set_part(L, "world", world_source());
    lua_pushcfunction(L, script_complain);
    bump_push_core_maker(L);
    lua_pushinteger(L, sizeof(BumpSweep));
    script_push_engine_functions(L);
    lua_call(L, 5, 5);
    int contacts = lua_gettop(L), finders = contacts - 1, methods = contacts - 2, rect = contacts - 3;
    bump_open_rect_doors(L, rect, contacts);
    bump_open_world_doors(L, methods, finders, contacts);
    lua_pop(L, 4);
    return 1;
}

// A game may clear package.loaded and ask again, but the FFI takes a declaration only once.
static int open_module(lua_State *L) {
    script_push_once(L, "bump", make_module);
    return 1;
}

void kit_bundle_bump(lua_State *L) {
    script_bundle(L, "bump", open_module);
    script_push_engine_functions(L);
    for (size_t i = 0; i < COUNT_OF(FUNCTION_NAMES); i++) {
        lua_pushboolean(L, true);
        lua_setfield(L, -2, FUNCTION_NAMES[i]);
    }
    lua_pop(L, 1);
}

void kit_inspect_bump(lua_State *L) {
    static size_t worlds_known;
    if (worlds_known != bump_worlds_opened()) {
        worlds_known = bump_worlds_opened();
        lua_gc(L, LUA_GCCOLLECT, 0);
    }
    inspector_add_source(bump_witness_worlds);
}
