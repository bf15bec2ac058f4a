#include <math.h>

#include "api/love/binding.h"
#include "api/love/loop.h"
#include "api/love/thread/workers.h"
#include "runtime/game_time.h"

static struct {
    double dt, average;
    double counted_seconds; // Towards the next average, which is taken each second.
    int counted_steps;
} timer;

/// getTime() -> seconds
static double timer_get_time(void) {
    return game_clock();
}

/// step() -> dt
static double timer_step(lua_State *L) {
    if (!loop_is_on_this_thread()) {
        return timer.dt;
    }
    timer.dt = loop_step(L);
    timer.counted_seconds += timer.dt;
    timer.counted_steps++;
    if (loop_has_fixed_steps() || timer.counted_seconds > 1) {
        timer.average = timer.counted_seconds / timer.counted_steps;
        timer.counted_seconds = timer.counted_steps = 0;
    }
    return timer.dt;
}

/// getDelta() -> dt
static double timer_get_delta(void) {
    return timer.dt;
}

/// getAverageDelta() -> dt
static double timer_get_average_delta(void) {
    return timer.average;
}

/// getFPS() -> rate
static double timer_get_fps(void) {
    return timer.average > 0 ? round(1 / timer.average) : 0;
}

/// sleep(seconds)
static void timer_sleep(lua_State *L, double seconds) {
    if (loop_is_on_this_thread()) {
        loop_sleep(seconds);
    } else {
        workers_sleep(L, seconds);
    }
}

static void timer_stop(void) {
    timer = (__typeof__(timer)){0};
}

LOVE_MODULE("timer", .stop = timer_stop)

#include "api/love/timer/timer_api.bindings.h"
