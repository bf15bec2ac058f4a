// The threads that run a game's Lua, and all their waiting. Knowing who waits for what lets a headless game keep pace
// with its threads, a wait that could never end be refused, and a game quit while its threads are at work.
#pragma once

#include <lua.h>
#include <stdbool.h>

#include "platform/thread.h"

// Guards all that threads wait for. Valid once workers_start has been called, on the main thread.
extern Monitor *workers_lock;

void workers_start(void);
// Gives the threads a moment to finish, and then dismisses them. False if one is stuck where it cannot be reached, in
// compiled code or in a library, and so may still be using anything that it holds.
bool workers_stop(void);

// On a new thread with a new state, calls `work`. Once that has returned or been dismissed, and the state is closed,
// calls `finish`.
bool workers_add(void (*work)(lua_State *L, void *job), void (*finish)(void *job), void *job);
// Tells the calling thread from the others.
const void *workers_self(void);

typedef enum { WAIT_READY, WAIT_TIMED_OUT, WAIT_HOPELESS, WAIT_DISMISSED } Wait;

// With the lock held once, waits for a test of `subject` to pass. `seconds` may be infinite.
Wait workers_wait(const void *subject, bool (*is_ready)(const void *context), const void *context, double seconds);
// With the lock held, has those who wait on `subject` test it again.
void workers_notify(const void *subject);
// With the lock let go, and not through the FFI: raises the error of a hopeless wait, ends a dismissed thread, or tells
// whether the wait was a success.
bool workers_conclude(lua_State *L, Wait wait);

// As lua_pcall with all results. Afterwards calls `undo`, even if the thread is dismissed on the way.
int workers_call(lua_State *L, int argument_count, void (*undo)(void *job), void *job);

// For what only the main thread may do, such as telling the window system. That one does it at once. For another it
// is done, with the lock held, when the main thread next waits or moves its clock on, and once however often it was
// asked.
void workers_ask_main(void (*chore)(void));
// On another thread, with the lock held once, waits until nothing that was asked is left to do, or the time is up.
void workers_wait_for_main(double seconds);

// love.timer.sleep, on any thread but the main one.
void workers_sleep(lua_State *L, double seconds);
// For the main thread to call when it moves its clock on. If that clock is not real time, the threads' timeouts follow
// it; and a headless game waits here, for a bounded time, until its threads have nothing left to do.
void workers_keep_pace(double seconds);
