#include "platform/thread.h"

#include <SDL.h>
#include <pthread.h>
#include <time.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "platform/clock.h"

// Enough for runaway recursion through C functions to meet Lua's limit first. Only what is used takes memory.
enum { STACK_SIZE = 256 << 20 };

struct Thread {
    SDL_Thread *handle;
    void (*work)(void *);
    void *argument;
};

struct Bell {
    pthread_cond_t condition;
};

struct Monitor {
    pthread_mutex_t mutex;
    Bell bell;
};

static int run(void *data) {
    Thread *thread = data;
    thread->work(thread->argument);
    return 0;
}

Thread *thread_start(const char *name, void (*work)(void *), void *argument) {
    Thread *thread = NEW(Thread);
    *thread = (Thread){.work = work, .argument = argument};
    thread->handle = SDL_CreateThreadWithStackSize(run, name, STACK_SIZE, thread);
    if (!thread->handle) {
        fail("Could not start a thread: %s.", SDL_GetError());
        free(thread);
        return NULL;
    }
    return thread;
}

void thread_join(Thread *thread) {
    SDL_WaitThread(thread->handle, NULL);
    free(thread);
}

Monitor *monitor_create(void) {
    Monitor *monitor = NEW(Monitor);
    *monitor = (Monitor){PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP, {PTHREAD_COND_INITIALIZER}};
    return monitor;
}

void monitor_destroy(Monitor *monitor) {
    pthread_cond_destroy(&monitor->bell.condition);
    pthread_mutex_destroy(&monitor->mutex);
    free(monitor);
}

void monitor_enter(Monitor *monitor) {
    pthread_mutex_lock(&monitor->mutex);
}

void monitor_leave(Monitor *monitor) {
    pthread_mutex_unlock(&monitor->mutex);
}

bool monitor_wait(Monitor *monitor, double seconds) {
    return bell_wait(&monitor->bell, monitor, seconds);
}

void monitor_wake_all(Monitor *monitor) {
    bell_ring(&monitor->bell);
}

Bell *bell_create(void) {
    Bell *bell = NEW(Bell);
    *bell = (Bell){PTHREAD_COND_INITIALIZER};
    return bell;
}

void bell_destroy(Bell *bell) {
    pthread_cond_destroy(&bell->condition);
    free(bell);
}

bool bell_wait(Bell *bell, Monitor *monitor, double seconds) {
    double due = clock_now() + clamp(seconds, 0, 1e9);
    time_t whole = (time_t)due;
    return pthread_cond_clockwait(&bell->condition, &monitor->mutex, CLOCK_MONOTONIC,
                                  &(struct timespec){whole, (long)((due - (double)whole) * 1e9)}) == 0;
}

void bell_ring(Bell *bell) {
    pthread_cond_broadcast(&bell->condition);
}
