// Real time. Games read runtime/game_time.h instead, which can be replayed.
#pragma once

// Seconds since some moment in the past; never goes backwards.
double clock_now(void);
// Up to a hundredth of a second behind that, and several times as quick to read.
double clock_roughly_now(void);
void clock_sleep(double seconds);
