#include "audio/lock.h"

#include "platform/thread.h"

static Monitor *monitor;
static _Thread_local int depth;
static bool fresh;

void audio_lock_create(void) {
    if (!monitor) {
        monitor = monitor_create();
    }
}

void audio_lock(void) {
    if (depth++ == 0) {
        monitor_enter(monitor);
        fresh = true;
    }
}

void audio_unlock(void) {
    if (--depth == 0) {
        monitor_leave(monitor);
    }
}

bool audio_lock_is_fresh(void) {
    bool was_fresh = fresh;
    fresh = false;
    return was_fresh;
}

bool audio_wait(double seconds) {
    bool woken = monitor_wait(monitor, seconds);
    fresh = true;
    return woken;
}

void audio_wake(void) {
    monitor_wake_all(monitor);
}
