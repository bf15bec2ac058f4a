#include "api/singe/singe.h"

#include <lauxlib.h>

#include "api/kit/kit.h"
#include "api/singe/backdrop.h"
#include "api/singe/callbacks.h"
#include "api/singe/channels.h"
#include "api/singe/controls.h"
#include "api/singe/dialect.h"
#include "api/singe/jukebox.h"
#include "api/singe/overlay.h"
#include "api/singe/space/space.h"
#include "base/memory.h"
#include "base/path.h"
#include "runtime/error_screen.h"
#include "runtime/freshness.h"
#include "runtime/game_time.h"
#include "runtime/pace.h"
#include "runtime/run.h"
#include "runtime/screen.h"
#include "runtime/stats.h"
#include "script/errors.h"
#include "script/loader.h"
#include "script/script.h"

static const double FRAME_SECONDS = 1.0 / 60;

// By then a game that runs any Lua at all has been stopped in it, with its line.
static const double OVERDUE_SECONDS = 0.25;

static SingeGame game;
static bool unreadable;

static bool load_disc(void) {
    return (game.disc.count > 0 || framefile_read(game.disc_name, &game.disc)) && backdrop_load(game.disc);
}

static int load_game(lua_State *L) {
    if (game.disc_name && !load_disc()) {
        unreadable = true;
        return 0;
    }
    game.dialect->start(L, game.path);
    switch (script_load(L, game.script)) {
    case LOAD_UNREADABLE:
        unreadable = true;
        return 0;
    case LOAD_SYNTAX_ERROR:
        return lua_error(L);
    case LOAD_DONE:
        lua_call(L, 0, 0);
    }
    callbacks_check_spelling(L);
    return 0;
}

static void update(lua_State *L, double seconds) {
    backdrop_advance(run_frame() > 1 ? seconds : 0);
    if (game.dialect->update(L, seconds)) {
        overlay_show();
    } else {
        overlay_keep();
    }
    backdrop_show();
}

static bool looks_different(void) {
    backdrop_note_looks();
    overlay_note_looks();
    screen_note_looks();
    return freshness_wants_picture();
}

static int play_frames(lua_State *L) {
    bool in_real_time = !run_options()->headless;
    bool is_unsynced = run_options()->no_vsync && !game_time_is_repeatable() && game.dialect->unsynced_period > 0;
    Pace pace = {.period = is_unsynced ? game.dialect->unsynced_period : FRAME_SECONDS};
    while (run_begin_frame()) {
        if (run_seconds_left() < -OVERDUE_SECONDS) {
            run_fail_as_overdue();
            return script_raise(L, "timeout");
        }
        update(L, pace.period);
        if (!in_real_time || (pace_may_present(&pace) && looks_different())) {
            screen_present();
        }
        stats_end_script();
        run_pass_time(pace.period);
        if (in_real_time && !run_is_ending()) {
            pace_wait(&pace);
        }
    }
    if (run_frame() == 0) {
        overlay_show();
        backdrop_show();
    }
    callback_run(L, ON_SHUTDOWN, 0, NULL);
    return 0;
}

static int play(lua_State *L) {
    bool orderly = script_protect(L, load_game) && (unreadable || script_protect(L, play_frames));
    if (unreadable) {
        warn("%s", failure());
        return run_finish(EXIT_BAD_COMMAND);
    }
    if (orderly) {
        return run_finish(0);
    }
    char *report = copy_text(failure());
    run_report_error(report);
    int status = run_finish(EXIT_GAME_ERROR);
    error_screen_show(report);
    free(report);
    return status;
}

int singe_play(SingeGame given) {
    game = given;
    unreadable = false;
    callback_call = lua_call;
    char *title = path_stem(game.script);
    bool opened = screen_open(title, OVERLAY_FIRST_SIZE);
    free(title);
    if (!opened) {
        framefile_release(&game.disc);
        warn("%s", failure());
        return run_finish(EXIT_BAD_COMMAND);
    }
    overlay_start();
    backdrop_start();
    controls_start();
    space_start();
    channels_start();
    jukebox_start(FULL_MUSIC_VOLUME / 2);
    lua_State *L = script_open(kit_leave_run);
    int status = play(L);
    script_close(L);
    kit_finish();
    game.dialect->stop();
    space_stop();
    backdrop_stop();
    overlay_stop();
    return status;
}
