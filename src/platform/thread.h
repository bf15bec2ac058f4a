#pragma once

#include <stdbool.h>

typedef struct Thread Thread;

// A mutex together with the condition that its holders wait on.
typedef struct Monitor Monitor;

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
