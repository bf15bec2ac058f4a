#pragma once

#include <math.h>
#include <stdbool.h>

#include "base/numbers.h"
#include "collide/bounds.h"

// No coordinate or size is larger, so that their sums and differences are finite.
#define BUMP_LARGEST 1e300

static inline bool bump_in_range(double number) {
    return fabs(number) <= BUMP_LARGEST;
}

// The bounds of a box on its way to a goal.
static inline Bounds bump_bounds(Rect box, double goal_x, double goal_y) {
    return (Bounds){smaller(box.x, goal_x), smaller(box.y, goal_y), larger(box.x, goal_x) + box.width,
                    larger(box.y, goal_y) + box.height};
}

// Touching is not overlapping. All four tests are made, since a branch on each would seldom be predicted.
static inline bool bump_overlaps(Bounds edges, Rect box) {
    return (box.x < edges.right) & (edges.left < box.x + box.width) & (box.y < edges.bottom) &
           (edges.top < box.y + box.height);
}
