// Game time, and the timers that wait on it. Nothing here calls back: the caller takes due timers one at a time, and
// may start and cancel others in between. It keeps what each timer is for under the timer's slot.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { TIMER_LIMIT = 4000000, NO_TIMER = -1 };

// A 705,600,000th of a second, which divides a millisecond and a frame at any usual rate.
typedef int64_t Ticks;

// Unlike slots, ids are never used again. They are above zero, and a double holds them exactly.
typedef int64_t TimerId;

typedef enum { TIMER_ONCE, TIMER_REPEATING, TIMER_TWEEN } TimerKind;

// Returns the slot, or fails with NO_TIMER. A delay counts from timers_now(), unless it is under a millisecond: then
// it counts from the frame, so that the timer waits for the next one and no chain of timers can hold a frame for ever.
int timer_start(TimerKind kind, double milliseconds);
void timer_cancel(int slot);

// NO_TIMER unless that timer is pending.
int timer_find(TimerId id);
TimerId timer_id(int slot);
TimerKind timer_kind(int slot);
Ticks timer_due(int slot);

// Begins a frame.
void timers_advance(double seconds);
// The first timer due by this frame, by time and then by creation, or NO_TIMER. It stays first until it is fired.
int timers_first_due(void);
// Ends a due timer, or moves a repeating one on by its period.
void timer_fire(int slot);
// The due time of the timer that timers_first_due() last gave, or the frame's time if it gave none.
Ticks timers_now(void);

// Forgets every timer and starts time again.
void timers_reset(void);
