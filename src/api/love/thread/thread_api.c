#include <math.h>

#include "api/love/binding.h"
#include "api/love/event/queue.h"
#include "api/love/filesystem/file_data.h"
#include "api/love/modules.h"
#include "api/love/thread/channel.h"
#include "api/love/thread/workers.h"
#include "base/memory.h"
#include "script/loader.h"
#include "script/values.h"

typedef struct {
    Object object;
    Data *code;
    bool is_running;   // This and the rest are guarded by workers_lock, or belong to the running thread.
    Variant arguments; // A list, with its length under "n".
    Variant error;
} LuaThread;

static void finish_thread(void *object) {
    LuaThread *thread = object;
    object_release(thread->code);
    variant_free(thread->error);
}

static const ObjectType threadable_type = {.name = "Threadable", .parent = &object_type};
static const ObjectType thread_type = {.name = "Thread", .parent = &threadable_type, .finish = finish_thread};

static bool is_code(Text text) {
    enum { LONGEST_NAME = 1023 };
    return text.length > LONGEST_NAME || memchr(text.chars, '\n', text.length);
}

/// newThread(...)
static int new_thread(lua_State *L) {
    Data *code;
    if (lua_isstring(L, 1) && is_code(love_check_bytes(L, 1))) {
        code = &file_data_create("string", copy_bytes(love_check_bytes(L, 1)))->data;
    } else {
        code = love_is_data(L, 1) ? love_take_data(L, 1) : love_check(L, 1, &data_type);
    }
    LuaThread *thread = NEW_OBJECT(LuaThread, &thread_type);
    thread->code = code;
    love_push_new(L, thread);
    return 1;
}

static void switch_jit(lua_State *L, const char *state) {
    lua_getglobal(L, "jit");
    lua_getfield(L, -1, state);
    lua_call(L, 0, 0);
    lua_pop(L, 1);
}

// None of this runs twice, so it is not worth the room that a first trace would claim.
static void open_modules(lua_State *L) {
    switch_jit(L, "off");
    love_modules_offer(L);
    for (const char *const *name = (const char *[]){"love.data", "love.filesystem", "love.thread", NULL}; *name;
         name++) {
        lua_getglobal(L, "require");
        lua_pushstring(L, *name);
        lua_call(L, 1, 0);
    }
    switch_jit(L, "on");
}

static int call_code(lua_State *L) {
    const LuaThread *thread = lua_touserdata(L, 1);
    open_modules(L);
    variant_push(L, thread->arguments);
    int list = lua_gettop(L);
    lua_getfield(L, list, "n");
    int count = (int)lua_tointeger(L, -1);
    const char *name = file_data_name(thread->code);
    if (!script_compile_plain(L, name ? name : "[string \"Thread code\"]", data_text(thread->code))) {
        return 1;
    }
    luaL_checkstack(L, count, "too many arguments");
    for (int i = 1; i <= count; i++) {
        lua_rawgeti(L, list, i);
    }
    lua_call(L, count, 0);
    return 0;
}

static int add_traceback(lua_State *L) {
    const char *message = lua_tostring(L, 1);
    luaL_traceback(L, L, message ? message : lua_pushfstring(L, "(error object is a %s value)", luaL_typename(L, 1)),
                   1);
    return 1;
}

static void set_error(LuaThread *thread, Variant error) {
    HOLD(workers_lock);
    variant_free(thread->error);
    thread->error = error;
}

static void work(lua_State *L, void *thread) {
    lua_pushcfunction(L, add_traceback);
    lua_pushcfunction(L, call_code);
    lua_pushlightuserdata(L, thread);
    lua_pcall(L, 1, 1, 1); // Leaves an error, a syntax error or nil.
    if (lua_isstring(L, -1)) {
        set_error(thread, variant_of_text(love_check_bytes(L, -1)));
    }
}

static void end_run(void *job) {
    LuaThread *thread = job;
    variant_free(thread->arguments);
    if (thread->error.kind != VARIANT_NIL) {
        POST("threaderror", variant_of_object(thread), variant_copy(thread->error));
    }
    monitor_enter(workers_lock);
    thread->is_running = false;
    workers_notify(thread);
    monitor_leave(workers_lock);
    object_release(thread);
}

static Variant check_arguments(lua_State *L) {
    int count = lua_gettop(L) - 1;
    lua_createtable(L, count, 1);
    for (int i = 1; i <= count; i++) {
        variant_free(love_check_variant(L, i + 1, "boolean, number, string, love type, or flat table expected"));
        lua_pushvalue(L, i + 1);
        lua_rawseti(L, -2, i);
    }
    values_set_number(L, "n", count);
    return love_check_variant(L, count + 2, "");
}

/// Thread:start(...)
static int start_thread(lua_State *L) {
    LuaThread *thread = love_check(L, 1, &thread_type);
    Variant arguments = check_arguments(L);
    monitor_enter(workers_lock);
    bool was_running = thread->is_running;
    // The new thread takes the lock before it does anything else.
    bool started = !was_running && workers_add(work, end_run, thread);
    if (started) {
        object_retain(thread);
        thread->is_running = true;
        thread->arguments = arguments;
        set_error(thread, (Variant){0});
    }
    monitor_leave(workers_lock);
    if (!started) {
        variant_free(arguments);
    }
    lua_pushboolean(L, started);
    return started || was_running ? 1 : love_raise(L);
}

/// Thread:isRunning() -> running: boolean
static bool is_running(const LuaThread *thread) {
    HOLD(workers_lock);
    return thread->is_running;
}

static bool has_ended(const void *thread) {
    return !is_running(thread);
}

/// Thread:wait()
static void wait_for_thread(lua_State *L, const LuaThread *thread) {
    monitor_enter(workers_lock);
    Wait wait = workers_wait(thread, has_ended, thread, INFINITY);
    monitor_leave(workers_lock);
    workers_conclude(L, wait);
}

/// Thread:getError() -> error: any
static void get_error(lua_State *L, const LuaThread *thread) {
    // Games ask in every frame, and there is seldom one.
    if (thread->error.kind == VARIANT_NIL) {
        lua_pushnil(L);
        return;
    }
    monitor_enter(workers_lock);
    Variant error = variant_copy(thread->error);
    monitor_leave(workers_lock);
    variant_push(L, error);
    variant_free(error);
}

static void stop(void) {
    HOLD(workers_lock);
    channels_forget();
}

LOVE_MODULE("thread", .stop = stop)

#include "api/love/thread/thread_api.bindings.h"
