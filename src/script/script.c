#include "script/script.h"

#include <lauxlib.h>
#include <lualib.h>

#include "base/embed.h"
#include "kit/save.h"
#include "platform/installation.h"
#include "platform/pages.h"
#include "platform/process.h"
#include "platform/repeatable.h"
#include "runtime/game_time.h"
#include "runtime/run.h"
#include "runtime/stats.h"
#include "script/fence.h"
#include "script/heap.h"
#include "script/recording.h"
#include "script/timeout.h"
#include "script/values.h"

EMBED_LUA(setup_source, "script/setup.lua")

static _Thread_local void (*leave_run)(int status);

void script_push_built_in(lua_State *L, Text code) {
    if (luaL_loadbuffer(L, code.chars, code.length, "=[scorch built-in]") != 0) { // EMBED_LUA keeps a name of its own.
        lua_error(L);
    }
}

void script_push_once(lua_State *L, const char *key, lua_CFunction make) {
    lua_getfield(L, LUA_REGISTRYINDEX, key);
    if (lua_isnil(L, -1)) {
        lua_pop(L, 1);
        lua_pushcfunction(L, make);
        lua_call(L, 0, 1);
        lua_pushvalue(L, -1);
        lua_setfield(L, LUA_REGISTRYINDEX, key);
    }
}

void script_push_engine_functions(lua_State *L) {
    luaL_findtable(L, LUA_REGISTRYINDEX, "engine functions", 0);
}

void script_push_bundled(lua_State *L) {
    luaL_findtable(L, LUA_REGISTRYINDEX, "bundled", 0);
}

void script_bundle(lua_State *L, const char *name, lua_CFunction open) {
    script_push_bundled(L);
    lua_pushcfunction(L, open);
    lua_setfield(L, -2, name);
    lua_pop(L, 1);
}

static int os_clock(lua_State *L) {
    lua_pushnumber(L, game_clock());
    return 1;
}

static int date_now(lua_State *L) {
    lua_pushnumber(L, (double)game_date());
    return 1;
}

// LuaJIT sets no limit on coroutines that resume one another, though each level takes some of the C stack.
static int check_nesting(lua_State *L) {
    enum { MOST_BYTES = 1 << 19 };
    static _Thread_local uintptr_t shallowest;
    uintptr_t here = (uintptr_t)__builtin_frame_address(0);
    shallowest = here > shallowest ? here : shallowest;
    if (shallowest - here > MOST_BYTES) {
        lua_pushliteral(L, "stack overflow");
        return lua_error(L);
    }
    return 0;
}

static int os_exit(lua_State *L) {
    leave_run(lua_isboolean(L, 1) ? !lua_toboolean(L, 1) : luaL_optint(L, 1, 0));
    return 0;
}

static void set_up(lua_State *L, bool is_main) {
    fence_install(L);
    script_push_built_in(L, setup_source());
    lua_newtable(L);
    luaL_setfuncs(L,
                  (const luaL_Reg[]){
                      {"clock", os_clock}, {"now", date_now}, {"exit", os_exit}, {"check_nesting", check_nesting}, {0}},
                  0);
    values_set_number(L, "seed", (double)run_seed());
    values_set_boolean(L, "is_main", is_main);
    values_set_boolean(L, "is_repeatable", game_time_is_repeatable());
    script_push_bundled(L);
    lua_setfield(L, -2, "bundled");
    script_push_engine_functions(L);
    lua_setfield(L, -2, "functions");
    lua_call(L, 1, 1);
    lua_setfield(L, LUA_REGISTRYINDEX, "pristine");
}

static void find_modules_in(lua_State *L, const char *folder) {
    lua_getglobal(L, "package");
    lua_pushfstring(L, "%s/?.lua", folder);
    lua_setfield(L, -2, "path");
    lua_pushfstring(L, "%s/?.so", folder);
    lua_setfield(L, -2, "cpath");
    lua_pop(L, 1);
}

static lua_State *create_state(Heap *heap, void (*leave)(int status)) {
    lua_State *L = lua_newstate(heap_resize, heap);
    // LUA_PATH and its like are not to decide what a game loads.
    lua_pushboolean(L, true);
    lua_setfield(L, LUA_REGISTRYINDEX, "LUA_NOENV");
    luaL_openlibs(L);
    if (installation_modules()) {
        find_modules_in(L, installation_modules());
    }
    leave_run = leave;
    return L;
}

lua_State *script_open(void (*leave)(int status)) {
    Heap *heap = heap_create(pages_address_bits());
    stats_watch_lua(heap_bytes(heap));
    lua_State *L = create_state(heap, leave);
    timeout_start(L);
    set_up(L, true);
    return L;
}

void script_leave(int status) {
    leave_run(status);
}

// The rest of the run is the main thread's to finish, and it cannot be made to.
static void leave_from_thread(int status) {
    save_flush();
    process_exit(status);
}

lua_State *script_open_for_thread(int number) {
    repeatable_set_thread(number);
    lua_State *L = create_state(heap_create(pages_address_bits()), leave_from_thread);
    set_up(L, false);
    return L;
}

void script_close(lua_State *L) {
    void *heap = NULL;
    lua_getallocf(L, &heap);
    recording_stop();
    timeout_close_state(L);
    heap_destroy(heap);
}
