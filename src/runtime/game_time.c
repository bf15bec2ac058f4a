#include "runtime/game_time.h"

#include <math.h>

#include "base/numbers.h"
#include "platform/clock.h"

// Both a sixtieth of a second and a microsecond are whole numbers of ticks, so sums of them do not drift.
static const double TICKS_A_SECOND = 60e6;

// A script that reads a stopped clock this often in one frame is waiting for it to move, and would wait for ever.
enum { PATIENT_READS = 1 << 20, CREEP_TICKS = 600 };

static struct {
    bool repeatable;
    int64_t date;
    double started;
    _Atomic int64_t ticks;
} state;

// Each thread's own, so that none can move another's clock.
static _Thread_local struct { int64_t ticks_seen, reads, crept_ticks; } reader;

void game_time_start(int64_t date, bool repeatable) {
    state = (__typeof__(state)){.repeatable = repeatable, .date = date, .started = clock_now()};
    reader = (__typeof__(reader)){0};
}

bool game_time_is_repeatable(void) {
    return state.repeatable;
}

void game_time_advance(double seconds) {
    state.ticks += llround(seconds * TICKS_A_SECOND);
}

double game_time(void) {
    return (double)state.ticks / TICKS_A_SECOND;
}

double game_time_since(double earlier) {
    return round((double)state.ticks - earlier * TICKS_A_SECOND) / TICKS_A_SECOND;
}

double game_clock(void) {
    if (!state.repeatable) {
        return clock_now() - state.started;
    }
    int64_t ticks = state.ticks;
    reader.reads = ticks == reader.ticks_seen ? reader.reads + 1 : 1;
    reader.ticks_seen = ticks;
    if (reader.reads > PATIENT_READS) {
        reader.crept_ticks += CREEP_TICKS;
    }
    return (double)(ticks + reader.crept_ticks) / TICKS_A_SECOND;
}

void game_clock_skip(double seconds) {
    reader.crept_ticks = (int64_t)clamp((double)reader.crept_ticks + ceil(seconds * TICKS_A_SECOND), 0, 0x1p60);
}

int64_t game_date(void) {
    return state.date + (int64_t)(state.repeatable ? game_clock() : clock_roughly_now() - state.started);
}
