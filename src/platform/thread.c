#include "platform/thread.h"

#include <SDL.h>
#include <math.h>

#include "base/memory.h"
#include "base/numbers.h"

struct Thread {
    SDL_Thread *handle;
    void (*work)(void *);
    void *argument;
};

struct Monitor {
    SDL_mutex *mutex;
    SDL_cond *condition;
};

static int run(void *data) {
    Thread *thread = data;
    thread->work(thread->argument);
    return 0;
}

Thread *thread_start(const char *name, void (*work)(void *), void *argument) {
    Thread *thread = NEW(Thread);
    *thread = (Thread){.work = work, .argument = argument};
    thread->handle = SDL_CreateThread(run, name, thread);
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
    *monitor = (Monitor){SDL_CreateMutex(), SDL_CreateCond()};
    return monitor;
}

void monitor_destroy(Monitor *monitor) {
    SDL_DestroyCond(monitor->condition);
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
    Uint32 milliseconds = (Uint32)clamp(ceil(seconds * 1000), 0, SDL_MUTEX_MAXWAIT);
    return SDL_CondWaitTimeout(monitor->condition, monitor->mutex, milliseconds) == 0;
}

void monitor_wake_all(Monitor *monitor) {
    SDL_CondBroadcast(monitor->condition);
}
