#include "audio/lock.h"

#include <math.h>

#include "platform/thread.h"

static Monitor *monitor;

void audio_lock_create(void) {
    if (!monitor) {
        monitor = monitor_create();
    }
}

void audio_lock(void) {
    monitor_enter(monitor);
}

void audio_unlock(void) {
    monitor_leave(monitor);
}

void audio_wait(void) {
    monitor_wait(monitor, INFINITY);
}

void audio_wake(void) {
    monitor_wake_all(monitor);
}
