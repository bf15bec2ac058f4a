// The clocks that a script can read.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// `date` is in seconds since 1970. In a repeatable run no clock follows real time.
void game_time_start(int64_t date, bool repeatable);
bool game_time_is_repeatable(void);
void game_time_advance(double seconds);

// The sum of the frames' lengths, in seconds. It stands still within a frame.
double game_time(void);
// Its growth since it was `earlier`, with no error from rounding.
double game_time_since(double earlier);
// Seconds since the start: real ones, or game time in a repeatable run.
double game_clock(void);
// For a script that is waiting on a stopped clock: moves on the one that this thread reads. A negative time
// takes back that much of earlier skips.
void game_clock_skip(double seconds);
int64_t game_date(void);
