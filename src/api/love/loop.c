// Frames are what --frames and input files count, and end at a present. Game time moves only in ticks, which a
// recording keeps: one to a frame when steps are fixed, and otherwise one for each love.timer.step. A loop that goes
// round without presenting has to be given ticks too, or it would wait for ever for time to pass or input to come.
#include "api/love/loop.h"

#include <lauxlib.h>
#include <math.h>

#include "api/kit/kit.h"
#include "api/love/event/queue.h"
#include "api/love/frame.h"
#include "api/love/thread/workers.h"
#include "base/numbers.h"
#include "platform/clock.h"
#include "runtime/game_time.h"
#include "runtime/input.h"
#include "runtime/inspector.h"
#include "runtime/run.h"
#include "runtime/screen.h"
#include "script/script.h"

static const double FIXED_STEP = 1.0 / 60;

// A game that makes more of these calls without a present is taken to be going round in a loop.
enum { PATIENT_PUMPS = 100, PATIENT_RETURNS = 1, PATIENT_STEPS = 3, PATIENT_SLEEPS = 3 };
// So many rounds with nothing shown count as a frame.
enum { ROUNDS_IN_A_FRAME = 60 };
// How far a game may go on once the run is over: within love.quit, and by catching the error that should unwind it.
enum { MOST_CALLS_WHILE_QUITTING = 10000, MOST_UNWINDINGS = 100, DEEPEST_SEARCH = 200 };

static _Thread_local bool is_main_thread;

static struct {
    bool fixed;
    double ticked_at;  // By the real clock.
    double stepped_at; // By the game's.
    double last_tick;
    bool has_presented, has_pumped, last_frame;
    bool over, quit_heard;
    int calls_while_quitting, unwindings;
} loop;

static struct {
    bool begun, stepped, kit_updated;
    int rounds;
} frame;

// Since the last present, or the last time that the loop came round.
static struct {
    int pumps, steps, sleeps;
    bool waited; // Whether a step or a sleep has followed the last pump.
    int returns; // The pumps that came after that.
} lap;

static bool gathered; // Since the last tick.

void loop_start(void) {
    const Options *options = run_options();
    is_main_thread = true;
    loop = (__typeof__(loop)){.fixed = (options->headless || options->input) && !input_has_steps(),
                              .ticked_at = clock_now()};
    loop_restart();
}

bool loop_is_on_this_thread(void) {
    return is_main_thread;
}

bool loop_has_fixed_steps(void) {
    return loop.fixed;
}

// Time.

// In whole microseconds, which are short to write down. A pause in the inspector is not the game's time.
static double measure_step(void) {
    double seconds = floor(larger(clock_now() - loop.ticked_at, 0) * 1e6) / 1e6;
    loop.ticked_at += seconds;
    return smaller(seconds, inspector_is_on() ? 4 * FIXED_STEP : LONGEST_STEP);
}

static void keep_pace(double seconds) {
    double now = clock_now();
    loop.ticked_at = larger(loop.ticked_at + seconds, now - 6 * FIXED_STEP);
    clock_sleep(loop.ticked_at - now);
}

static void tick(void) {
    bool headless = run_options()->headless;
    double seconds = FIXED_STEP;
    if (!loop.fixed && !input_take_step(&seconds) && !headless) {
        seconds = measure_step();
    } else if (!headless) {
        keep_pace(seconds);
    }
    if (!loop.fixed && !loop.over) {
        input_note_step(seconds);
    }
    workers_keep_pace(0); // So that they all see time move at the same point in each run.
    run_pass_time(seconds);
    workers_keep_pace(seconds);
    loop.last_tick = seconds;
    gathered = false;
}

static void begin_lap(void) {
    lap = (__typeof__(lap)){0};
}

static void end_frame(void) {
    frame = (__typeof__(frame)){0};
    loop.over |= loop.last_frame;
    begin_lap();
}

void loop_restart(void) {
    loop.has_presented = loop.last_frame = false;
    end_frame();
}

static void come_round(void) {
    tick();
    begin_lap();
    if (!frame_surface.open || ++frame.rounds >= ROUNDS_IN_A_FRAME) {
        end_frame();
    }
}

// The end of a run.

static bool push_love_quit(lua_State *L) {
    luaL_findtable(L, LUA_REGISTRYINDEX, "_LOADED.love", 0);
    lua_getfield(L, -1, "quit");
    lua_remove(L, -2);
    return lua_toboolean(L, -1);
}

static bool is_in_progress(lua_State *L, int function) {
    bool found = false;
    lua_Debug call;
    for (int level = 0; !found && level < DEEPEST_SEARCH && lua_getstack(L, level, &call); level++) {
        lua_getinfo(L, "f", &call);
        found = lua_rawequal(L, -1, function);
        lua_pop(L, 1);
    }
    return found;
}

// Returns only to let love.quit finish, which may well show a last picture or fade a sound.
static void unwind(lua_State *L) {
    bool has_quit = push_love_quit(L);
    if (has_quit && is_in_progress(L, lua_gettop(L)) && ++loop.calls_while_quitting < MOST_CALLS_WHILE_QUITTING) {
        lua_pop(L, 1);
        return;
    }
    if (has_quit && !loop.quit_heard) {
        loop.quit_heard = true;
        lua_call(L, 0, 0);
    }
    if (++loop.unwindings > MOST_UNWINDINGS) {
        script_leave(loop.last_frame ? EXIT_GAME_ERROR : 0);
    }
    luaL_error(L, "The run is over.");
}

void loop_end_after_error(void) {
    loop.last_frame = loop.quit_heard = true;
    loop.over = false;
    frame.begun = frame.kit_updated = true;
    frame.rounds = 0;
    begin_lap();
}

bool loop_is_over(void) {
    return loop.over;
}

bool loop_is_unwinding(void) {
    return loop.unwindings > 0;
}

// The fixed points.

static void begin_frame(void) {
    if (!frame.begun && !loop.over) {
        loop.over = !run_begin_frame();
        frame.begun = gathered = true;
    }
}

void loop_go_on(lua_State *L) {
    begin_frame();
    if (loop.over) {
        unwind(L);
    }
}

static void update_kit(lua_State *L, double seconds) {
    if (!frame.kit_updated) {
        frame.kit_updated = true;
        kit_update(L, seconds);
    }
}

bool loop_pump(lua_State *L) {
    lap.returns += lap.pumps > 0 && lap.waited;
    bool presents = frame_surface.open && frame.rounds == 0;
    if (lap.returns > (presents ? PATIENT_RETURNS : 0) || lap.pumps >= PATIENT_PUMPS) {
        come_round();
    }
    begin_frame();
    lap.pumps++;
    loop.has_pumped = true;
    lap.waited = false;
    if (!gathered && !loop.over) {
        loop.over = !run_gather_again();
        gathered = true;
    }
    if (loop.over && !loop.quit_heard) {
        loop.quit_heard = queue_post("quit", NULL, 0);
    } else if (loop.over) {
        unwind(L);
    }
    return !loop.over;
}

double loop_step(lua_State *L) {
    bool has_come_round = lap.steps >= PATIENT_STEPS;
    if (has_come_round) {
        come_round();
    }
    begin_frame();
    // A loop that steps before it pumps is about to hear `quit`, which ends it more gently than unwinding.
    if (loop.over && loop.has_pumped && !loop.quit_heard && !has_come_round) {
        lap.steps++;
        return FIXED_STEP;
    }
    loop_go_on(L);
    if (!loop.fixed && !has_come_round) {
        tick();
    }
    double dt = larger(game_time_since(loop.stepped_at), loop.fixed ? FIXED_STEP : 0);
    loop.stepped_at = game_time();
    lap.steps++;
    lap.waited = frame.stepped = true;
    // The step that follows love.load only throws the time of loading away.
    if (lap.pumps > 0 || loop.has_presented) {
        update_kit(L, dt);
    }
    return dt;
}

void loop_sleep(double seconds) {
    if (!run_options()->headless) {
        clock_sleep(seconds);
    }
    lap.waited = true;
    if (lap.sleeps < PATIENT_SLEEPS) {
        lap.sleeps++;
    } else if (loop.fixed) {
        game_clock_skip(larger(seconds, 0));
        workers_keep_pace(clamp(seconds, 0, 1e9));
    } else {
        tick();
    }
}

void loop_wait(lua_State *L) {
    loop_go_on(L);
    // A thread may be what it is waiting for, so even headless it does not spin.
    clock_sleep(run_options()->headless ? 0.001 : 0.005);
    tick();
    end_frame();
}

void frame_present(lua_State *L) {
    loop_go_on(L);
    update_kit(L, loop.fixed ? FIXED_STEP : loop.last_tick);
    if (frame_surface.open) {
        screen_present();
    }
    if (loop.fixed || !frame.stepped) {
        tick();
    }
    loop.has_presented = true;
    end_frame();
}
