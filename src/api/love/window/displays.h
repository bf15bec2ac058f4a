// The displays as a game knows them: as they were when love.window was loaded, or as a recording has them.
#pragma once

#include "platform/window.h"

enum { MOST_DISPLAYS = 16, MOST_DISPLAY_SIZES = 128 };

typedef struct {
    char name[128];
    Size desktop;
    int hertz;
    Size sizes[MOST_DISPLAY_SIZES];
    int size_count;
} Display;

void displays_survey(void);
// At least 1.
int displays_count(void);
// NULL if there is no such display.
const Display *displays_at(int index);
