#pragma once

#include <stdbool.h>

#include "base/bytes.h"

typedef enum { EASE_IN, EASE_OUT, EASE_IN_OUT } EaseDirection;

typedef struct {
    double (*curve)(double); // Eases in.
    EaseDirection direction;
} Easing;

// The names are "linear", "quadIn", "quadOut", "quadInOut" and so on, with a zero byte after. A failure suggests one.
bool easing_find(Text name, Easing *easing);

// How far along its way a tween is when `time`, from 0 to 1, has passed. Back and elastic overshoot.
static inline double ease(Easing easing, double time) {
    if (easing.direction == EASE_IN) {
        return easing.curve(time);
    }
    if (easing.direction == EASE_OUT) {
        return 1 - easing.curve(1 - time);
    }
    return time < 0.5 ? easing.curve(2 * time) / 2 : 1 - easing.curve(2 - 2 * time) / 2;
}
