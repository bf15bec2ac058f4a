#include "platform/clock.h"

#include <time.h>

#include "base/numbers.h"

static double seconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double clock_now(void) {
    return seconds_on(CLOCK_MONOTONIC);
}

double clock_roughly_now(void) {
    return seconds_on(CLOCK_MONOTONIC_COARSE);
}

void clock_sleep(double seconds) {
    if (seconds > 0) {
        seconds = smaller(seconds, 1e9);
        time_t whole = (time_t)seconds;
        nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
    }
}
