#include "runtime/game_time.h"

#include <math.h>

#include "platform/clock.h"

// Both a sixtieth of a second and a microsecond are whole numbers of ticks, so sums of them do not drift.
static const double TICKS_A_SECOND = 60e6;

// A script that reads a stopped clock this often in one frame is waiting for it to move, and would wait for ever.
enum { PATIENT_READS = 1 << 20, CREEP_TICKS = 600 };

static struct {
    bool repeatable;
    int64_t date;
    double started;
    int64_t ticks, crept_ticks;
    int64_t reads;
} state;

void game_time_start(int64_t date, bool repeatable) {
    state = (__typeof__(state)){.repeatable = repeatable, .date = date, .started = clock_now()};
}

bool game_time_is_repeatable(void) {
    return state.repeatable;
}

void game_time_advance(double seconds) {
    state.ticks += llround(seconds * TICKS_A_SECOND);
    state.reads = 0;
}

double game_time(void) {
    return (double)state.ticks / TICKS_A_SECOND;
}

double game_clock(void) {
    if (!state.repeatable) {
        return clock_now() - state.started;
    }
    if (++state.reads > PATIENT_READS) {
        state.crept_ticks += CREEP_TICKS;
    }
    return (double)(state.ticks + state.crept_ticks) / TICKS_A_SECOND;
}

int64_t game_date(void) {
    return state.date + (int64_t)game_clock();
}
