#include "runtime/pace.h"

#include "platform/clock.h"

// A game that cannot keep up still shows a picture now and then, and after a stall it does not race to make up the
// time.
enum { MOST_SKIPPED = 3, MOST_PERIODS_BEHIND = 6 };

bool pace_may_present(Pace *pace) {
    bool behind = pace->due > 0 && clock_now() > pace->due + 2 * pace->period;
    pace->skipped = behind && pace->skipped < MOST_SKIPPED ? pace->skipped + 1 : 0;
    return pace->skipped == 0;
}

void pace_wait(Pace *pace) {
    double now = clock_now();
    pace->due = (now > pace->due + MOST_PERIODS_BEHIND * pace->period ? now : pace->due) + pace->period;
    clock_sleep(pace->due - now);
}
