// The part of a Mesh or a SpriteBatch that is drawn.
#pragma once

#include "api/love/binding.h"

typedef struct {
    int first, count; // A count of 0 stands for everything.
} DrawRange;

static inline bool draw_range_set(DrawRange *range, double start, double count) {
    if (start == LEFT_OUT) {
        *range = (DrawRange){0};
        return true;
    }
    if (api_integer(start) < 1 || api_integer(count) < 1) {
        return fail("Invalid draw range.");
    }
    *range = (DrawRange){api_integer(start) - 1, api_integer(count)};
    return true;
}

static inline Outcome draw_range_get(DrawRange range, int *start, int *count) {
    *start = range.first + 1;
    *count = range.count;
    return range.count > 0 ? OUTCOME_DONE : OUTCOME_NOTHING;
}

// Never empty: as in LÖVE, a range that starts past the end is the last one. `total` must be positive.
static inline DrawRange draw_range_within(DrawRange range, int total) {
    int first = smaller_int(range.first, total - 1);
    return (DrawRange){first, smaller_int(range.count > 0 ? range.count : total, total - first)};
}
