#include "platform/thread.h"

#include <SDL.h>
#include <math.h>

#include "base/memory.h"
#include "base/numbers.h"

// Enough for runaway recursion through C functions to meet Lua's limit first. Only what is used takes memory.
enum { STACK_SIZE = 256 << 20 };

struct Thread {
    SDL_Thread *handle;
    void (*work)(void *);
    void *argument;
};

struct Monitor {
    SDL_mutex *mutex;
    Bell *bell;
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
    *monitor = (Monitor){SDL_CreateMutex(), bell_create()};
    return monitor;
}

void monitor_destroy(Monitor *monitor) {
    bell_destroy(monitor->bell);
    SDL_DestroyMutex(monitor->mutex);
    free(monitor);
}

void monitor_enter(Monitor *monitor) {
    SDL_LockMutex(monitor->mutex);
}

void monitor_leave(Monitor *monitor) {
    SDL_UnlockMutex(monitor->mutex);
}

bool monitor_wait(Monitor *monitor, double seconds) {
    return bell_wait(monitor->bell, monitor, seconds);
}

void monitor_wake_all(Monitor *monitor) {
    bell_ring(monitor->bell);
}

Bell *bell_create(void) {
    return (Bell *)SDL_CreateCond();
}

void bell_destroy(Bell *bell) {
    SDL_DestroyCond((SDL_cond *)bell);
}

bool bell_wait(Bell *bell, Monitor *monitor, double seconds) {
    Uint32 milliseconds = (Uint32)clamp(ceil(seconds * 1000), 0, SDL_MUTEX_MAXWAIT);
    return SDL_CondWaitTimeout((SDL_cond *)bell, monitor->mutex, milliseconds) == 0;
}

void bell_ring(Bell *bell) {
    SDL_CondBroadcast((SDL_cond *)bell);
}
