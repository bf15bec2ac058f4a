#include "script/script.h"

#include <lauxlib.h>
#include <luajit.h>
#include <lualib.h>

#include "base/embed.h"
#include "base/failure.h"
#include "base/numbers.h"
#include "platform/installation.h"
#include "platform/process.h"
#include "platform/repeatable.h"
#include "runtime/game_time.h"
#include "runtime/run.h"
#include "runtime/stats.h"
#include "script/errors.h"
#include "script/fence.h"
#include "script/heap.h"

EMBED(setup_source, "script/setup.lua")

static _Thread_local void (*leave_run)(int status);
static lua_State *timed_state; // The main one, under --timeout.

void script_push_built_in(lua_State *L, const char *name, Text source) {
    if (luaL_loadbuffer(L, source.chars, source.length, lua_pushfstring(L, "=[scorch %s]", name)) != 0) {
        lua_error(L);
    }
    lua_remove(L, -2);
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

void script_bundle(lua_State *L, const char *name, lua_CFunction open) {
    luaL_findtable(L, LUA_REGISTRYINDEX, "bundled", 0);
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

// A hook would never fire in a compiled loop, but the profiler's callback does. It may not raise an error, which a
// pcall in the loop could swallow anyway.
static void on_timeout(void *data, lua_State *L, int samples, int vm_state) {
    (void)data, (void)samples, (void)vm_state;
    process_clear_deadline();
    run_fail_as_overdue();
    script_explain_failure(L, "timeout");
    run_report_error(failure());
    leave_run(EXIT_GAME_ERROR);
}

// For a game that is stuck where the profiler cannot reach. Only if that is in a C function is Lua's stack up to date.
static const char *tell_where_stuck(void) {
    static char words[LUA_IDSIZE + 128];
    lua_Debug call;
    bool is_in_c = timed_state && lua_getstack(timed_state, 0, &call) && lua_getinfo(timed_state, "S", &call) &&
                   call.what[0] == 'C';
    run_fail_as_overdue();
    for (int level = 1; is_in_c && lua_getstack(timed_state, level, &call); level++) {
        if (lua_getinfo(timed_state, "Sl", &call) && call.source[0] == '@') {
            snprintf(words, sizeof words, "%d:timeout:  %.60s\nIn %s, line %d.\n", call.currentline, failure(),
                     call.short_src, call.currentline);
            return words;
        }
    }
    snprintf(words, sizeof words, "0:timeout:  %.60s\n", failure());
    return words;
}

// The profiler samples by line, with a period that never comes: only the deadline's signal takes a sample. It is
// started even if there is no deadline, since that makes strings, and --timeout should not change the order of `pairs`.
static void watch_the_time(lua_State *L) {
    luaJIT_profile_start(L, "li2000000000", on_timeout, NULL);
    if (run_options()->timeout > 0) {
        timed_state = L;
        process_set_deadline(run_seconds_left(), tell_where_stuck);
    } else {
        luaJIT_profile_stop(L);
    }
}

static void set_up(lua_State *L, bool is_main) {
    fence_install(L);
    script_push_built_in(L, "setup", setup_source());
    lua_newtable(L);
    luaL_setfuncs(L,
                  (const luaL_Reg[]){
                      {"clock", os_clock}, {"now", date_now}, {"exit", os_exit}, {"check_nesting", check_nesting}, {0}},
                  0);
    lua_pushnumber(L, (double)run_seed());
    lua_setfield(L, -2, "seed");
    lua_pushboolean(L, is_main);
    lua_setfield(L, -2, "is_main");
    luaL_findtable(L, LUA_REGISTRYINDEX, "bundled", 0);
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
    Heap *heap = heap_create(process_address_bits());
    stats_watch_lua(heap_bytes(heap));
    lua_State *L = create_state(heap, leave);
    watch_the_time(L);
    set_up(L, true);
    return L;
}

void script_leave(int status) {
    leave_run(status);
}

lua_State *script_open_for_thread(int number) {
    repeatable_set_thread(number);
    lua_State *L = create_state(heap_create(process_address_bits()), process_exit);
    set_up(L, false);
    return L;
}

void script_close(lua_State *L) {
    void *heap = NULL;
    lua_getallocf(L, &heap);
    bool is_timed = L == timed_state;
    if (is_timed) {
        // Finalizers are the game's code too.
        timed_state = NULL;
        luaJIT_profile_stop(L);
        process_set_deadline(larger(run_seconds_left(), 1), tell_where_stuck);
    }
    lua_close(L);
    if (is_timed) {
        process_clear_deadline();
    }
    heap_destroy(heap);
}
