// Keeps a game to a fixed number of updates a second, whatever the display's own rate.
#pragma once

#include <stdbool.h>

typedef struct {
    double period;
    double due; // When the next update should begin; 0 before the first.
    int skipped;
} Pace;

// Call after an update. False if the game is so far behind that it should not spend time on showing this one.
bool pace_may_present(Pace *pace);
// Sleeps until the next update is due.
void pace_wait(Pace *pace);
