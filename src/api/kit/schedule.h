// Joins timers and tweens to the functions that they call and the fields that they move. Values are given by their
// places on the stack, where 0 means none.
#pragma once

#include <lua.h>

#include "kit/tween.h"

// These give the new id, or fail.
bool schedule_timer(lua_State *L, TimerKind kind, double milliseconds, int callback, double *id);
// Above `first`, the stack holds a key, a starting number and a target for each track. `subject` is the table that
// has those keys, or a function to call with each value.
bool schedule_tween(lua_State *L, double milliseconds, Easing easing, int subject, int done, int first, double *id);
// Fails if the id is that of a pending tween and `is_tween` is false, or the other way about.
bool schedule_cancel(lua_State *L, double id, bool is_tween, bool *was_pending);

void schedule_update(lua_State *L, double seconds);
void schedule_start(lua_State *L);
void schedule_stop(void);
