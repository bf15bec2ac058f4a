#pragma once

#include <stdbool.h>

typedef struct Thread Thread;

// A mutex together with the condition that its holders wait on.
typedef struct Monitor Monitor;

// Something for one thread to wait on, with a monitor held, so that it can be woken without the others.
typedef struct Bell Bell;

Thread *thread_start(const char *name, void (*work)(void *), void *argument);
// Waits for the thread's work to end, and frees it.
void thread_join(Thread *thread);

Monitor *monitor_create(void);
void monitor_destroy(Monitor *monitor);
void monitor_enter(Monitor *monitor);
void monitor_leave(Monitor *monitor);
// Lets go of the monitor until it is woken or the time is up, which gives false. INFINITY waits for ever.
bool monitor_wait(Monitor *monitor, double seconds);
void monitor_wake_all(Monitor *monitor);

Bell *bell_create(void);
void bell_destroy(Bell *bell);
// As monitor_wait, but only bell_ring wakes it.
bool bell_wait(Bell *bell, Monitor *monitor, double seconds);
void bell_ring(Bell *bell);

// Holds a monitor to the end of the block. Nothing in the block may raise a Lua error.
// NOLINTNEXTLINE(bugprone-macro-parentheses): it is a declaration.
#define HOLD(monitor) HOLD_ENTERED(monitor_begin_hold(monitor))
// NOLINTNEXTLINE(bugprone-macro-parentheses): it is a declaration.
#define HOLD_ENTERED(monitor) __attribute__((cleanup(monitor_end_hold), unused)) Monitor *held = (monitor)

static inline Monitor *monitor_begin_hold(Monitor *monitor) {
    monitor_enter(monitor);
    return monitor;
}

static inline void monitor_end_hold(Monitor **monitor) {
    monitor_leave(*monitor);
}
