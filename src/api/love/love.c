#include "api/love/love.h"

#include "api/kit/kit.h"
#include "api/love/binding.h"
#include "api/love/event/delivery.h"
#include "api/love/event/queue.h"
#include "api/love/frame.h"
#include "api/love/kit/kit.h"
#include "api/love/loop.h"
#include "api/love/modules.h"
#include "api/love/thread/workers.h"
#include "api/love/window/mode.h"
#include "base/embed.h"
#include "base/memory.h"
#include "files/files.h"
#include "platform/process.h"
#include "runtime/error_screen.h"
#include "runtime/hotkeys.h"
#include "runtime/input.h"
#include "runtime/run.h"
#include "script/collector.h"
#include "script/errors.h"
#include "script/script.h"
#include "script/values.h"

EMBED_LUA(boot_source, "api/love/boot.lua")
EMBED_LUA(hints_source, "api/love/hints.lua")
EMBED_LUA(callbacks_source, "api/love/callbacks.lua")

static struct {
    char *report; // Of the latest error.
    bool shows_report, restarts, has_stuck_thread;
    int status;
} game;

static void keep_report(void) {
    free(game.report);
    game.report = copy_text(failure());
    run_report_error(game.report);
}

// What boot.lua calls `engine`.

static int tell(lua_State *L) {
    warn("%s", luaL_checkstring(L, 1));
    return 0;
}

static int report(lua_State *L) {
    script_explain_error(L, 1);
    keep_report();
    return 0;
}

static int show_report(lua_State *L) {
    (void)L;
    game.shows_report = true;
    return 0;
}

static int end_if_unattended(lua_State *L) {
    bool unattended = !window_system_has_viewer();
    if (unattended) {
        loop_end_after_error();
    }
    lua_pushboolean(L, unattended);
    return 1;
}

static int is_over(lua_State *L) {
    lua_pushboolean(L, loop_is_over());
    return 1;
}

static int is_unwinding(lua_State *L) {
    lua_pushboolean(L, loop_is_unwinding());
    return 1;
}

static int begin_frame(lua_State *L) {
    loop_go_on(L);
    return 0;
}

static int present(lua_State *L) {
    frame_present(L);
    return 0;
}

static int set_gamma_correct(lua_State *L) {
    if (!frame_surface.open) {
        frame_surface.gamma_correct = lua_toboolean(L, 1);
    }
    return 0;
}

static void push_engine(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"warn", tell},
        {"report", report},
        {"note_frames", script_note_frames},
        {"show_report", show_report},
        {"end_if_unattended", end_if_unattended},
        {"is_over", is_over},
        {"is_unwinding", is_unwinding},
        {"begin_frame", begin_frame},
        {"present", present},
        {"set_gamma_correct", set_gamma_correct},
        {0},
    };
    luaL_newlib(L, functions);
    values_set_string(L, "source", files_source());
    lua_newtable(L);
    for (int i = 0; i < run_options()->argument_count; i++) {
        lua_pushstring(L, run_options()->arguments[i]);
        lua_rawseti(L, -2, i + 1);
    }
    lua_setfield(L, -2, "arguments");
}

// Returns the boot script and its two arguments.
static int prepare(lua_State *L) {
    love_modules_offer(L);
    collector_pace(L);
    love_kit_bundle(L);
    script_add_hints(L, hints_source());
    script_push_built_in(L, boot_source());
    push_engine(L);
    script_push_built_in(L, callbacks_source());
    return 3;
}

// As in LÖVE, a game may yield from its main thread, to no effect.
static bool boot(lua_State *L) {
    lua_pushcfunction(L, prepare);
    if (!script_call(L, 0, 3)) {
        return false;
    }
    int outcome = lua_resume(L, 2);
    for (; outcome == LUA_YIELD; outcome = lua_resume(L, 0)) {
        lua_settop(L, 0);
    }
    const char *text = lua_type(L, -1) == LUA_TSTRING ? lua_tostring(L, -1) : "";
    game.restarts = outcome == LUA_OK && strcmp(text, "restart") == 0;
    game.status = (int)lua_tointeger(L, -1);
    return outcome == LUA_OK || fail("%s", text);
}

static void play(void) {
    lua_State *L = script_open(kit_leave_run);
    game.restarts = false;
    if (!boot(L)) {
        keep_report();
        game.shows_report = true;
        game.status = EXIT_GAME_ERROR;
    }
    workers_stop();
    script_close(L);
    game.has_stuck_thread = !workers_stop(); // A finalizer may have started another.
    kit_finish();
    love_modules_stop();
    mode_forget();
    queue_clear();
}

int love_play(void) {
    game = (__typeof__(game)){0};
    hotkeys_need_ctrl(true);
    input_want_everything();
    queue_start();
    workers_start();
    loop_start();
    for (play(); game.restarts; play()) {
        loop_restart();
    }
    int status = run_finish(game.status);
    if (game.shows_report && (!window_system_has_viewer() || mode_open_for_report())) {
        error_screen_show(game.report);
    }
    if (game.has_stuck_thread) {
        process_exit(status);
    }
    delivery_stop();
    queue_stop();
    free(game.report);
    return status;
}
