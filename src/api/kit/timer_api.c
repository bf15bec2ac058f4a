#include "api/kit/schedule.h"
#include "script/api.h"

/// timerAfter(ms, fn: function) -> id
/// Calls a function once, after some milliseconds. Gives an id for timerCancel.
/// > timerAfter(1000, function() print("Go!") end)
/// > print("Ready")
/// > --> Ready
/// > --> Go!
static Outcome timer_after(lua_State *L, double milliseconds, int callback, double *id) {
    return schedule_timer(L, TIMER_ONCE, milliseconds, callback, id);
}

/// timerEvery(ms, fn: function) -> id
/// Calls a function again and again, some milliseconds apart, until you pass its id to timerCancel.
/// > local left = 3
/// > local ticker
/// > ticker = timerEvery(500, function()
/// >     print(left)
/// >     left = left - 1
/// >     if left == 0 then timerCancel(ticker) end
/// > end)
/// > --> 3
/// > --> 2
/// > --> 1
static Outcome timer_every(lua_State *L, double milliseconds, int callback, double *id) {
    return schedule_timer(L, TIMER_REPEATING, milliseconds, callback, id);
}

/// timerCancel(id) -> cancelled: boolean
/// Stops a timer. Gives false if it had already finished, which does no harm.
/// > local fuse = timerAfter(1000, function() print("Bang") end)
/// > print(timerCancel(fuse)) --> true
/// > print(timerCancel(fuse)) --> false
static Outcome timer_cancel_by_id(lua_State *L, double id, bool *cancelled) {
    return schedule_cancel(L, id, false, cancelled);
}

#include "api/kit/timer_api.bindings.h"
