// Real time. Games read runtime/game_time.h instead, which can be replayed.
#pragma once

// Seconds since some moment in the past; never goes backwards.
double clock_now(void);
void clock_sleep(double seconds);
