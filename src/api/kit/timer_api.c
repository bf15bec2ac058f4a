#include "api/kit/schedule.h"
#include "script/api.h"

/// timerAfter(ms, fn: function) -> id
/// Calls a function once, after some milliseconds of game time.
/// > timerAfter(1000, function() debugPrint("Go!") end)
static Outcome timer_after(lua_State *L, double milliseconds, int callback, double *id) {
    return schedule_timer(L, TIMER_ONCE, milliseconds, callback, id);
}

/// timerEvery(ms, fn: function) -> id
/// Calls a function again and again, some milliseconds of game time apart.
/// > local ticker = timerEvery(500, function() debugPrint("Tick") end)
static Outcome timer_every(lua_State *L, double milliseconds, int callback, double *id) {
    return schedule_timer(L, TIMER_REPEATING, milliseconds, callback, id);
}

/// timerCancel(id) -> cancelled: boolean
/// Stops a timer, and gives false if it had already finished.
/// > timerCancel(timerAfter(1000, singeQuit))
static Outcome timer_cancel_by_id(lua_State *L, double id, bool *cancelled) {
    return schedule_cancel(L, id, false, cancelled);
}

#include "api/kit/timer_api.bindings.h"
