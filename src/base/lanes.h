// Four numbers that are worked on at once. C's operators apply to each, and a comparison gives a mask.
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

enum { LANE_COUNT = 4 };

typedef float Lanes __attribute__((vector_size(16)));
typedef int32_t WholeLanes __attribute__((vector_size(16)));

// Two doubles, in the same way.
typedef double Duo __attribute__((vector_size(16)));
typedef int64_t DuoMask __attribute__((vector_size(16)));

static inline bool duo_both(DuoMask mask) {
    return (mask[0] & mask[1]) < 0;
}

static inline Lanes lanes_of(float value) {
    return (Lanes){value, value, value, value};
}

static inline Lanes lanes_choose(WholeLanes mask, Lanes yes, Lanes no) {
    return (Lanes)((mask & (WholeLanes)yes) | (~mask & (WholeLanes)no));
}

static inline Lanes lanes_abs(Lanes x) {
    return (Lanes)((WholeLanes)x & INT32_MAX);
}

// A NaN becomes `low`.
static inline Lanes lanes_clamp(Lanes x, float low, float high) {
    x = lanes_choose(x > low, x, lanes_of(low));
    return lanes_choose(x < high, x, lanes_of(high));
}

// The others become 0.
static inline Lanes lanes_below_zero(Lanes x) {
    return (Lanes)((WholeLanes)x & (x < 0));
}

static inline bool lanes_any(WholeLanes mask) {
    return (((DuoMask)mask)[0] | ((DuoMask)mask)[1]) != 0;
}

static inline Lanes lanes_sqrt(Lanes x) {
    return (Lanes){sqrtf(x[0]), sqrtf(x[1]), sqrtf(x[2]), sqrtf(x[3])};
}

// Each must be in the range of an int.
static inline WholeLanes lanes_truncate(Lanes x) {
    return __builtin_convertvector(x, WholeLanes);
}

// A few turns more would do no harm.
enum { LANES_LARGEST_ANGLE = 8000 };

// Within 1e-7 up to that angle, and less exact beyond.
static inline void lanes_sincos(Lanes angle, Lanes *sine, Lanes *cosine) {
    // Adding this rounds to a whole number, and leaves that number's last bits as the sum's.
    const float rounder = 0x1.8p23f;
    Lanes sum = angle * (float)M_2_PI + rounder, turned = sum - rounder;
    WholeLanes quarters = (WholeLanes)sum;
    // The quarter turns come off in three parts, of which the first two multiply exactly.
    const float first = 0x1.92p0f, second = 0x1.fb4p-12f, third = (float)(M_PI_2 - first - second);
    Lanes x = angle - turned * first - turned * second - turned * third, square = x * x;
    // Each series is summed in two halves, which need not wait for each other.
    Lanes fourth = square * square;
    Lanes odd = x + x * square * (-1 / 6.f + square * (1 / 120.f) + fourth * (-1 / 5040.f + square * (1 / 362880.f)));
    Lanes even = 1 + (fourth * (1 / 24.f + square * (-1 / 720.f) + fourth * (1 / 40600.f)) - square / 2);
    WholeLanes is_swapped = (quarters & 1) != 0;
    *sine = (Lanes)((WholeLanes)lanes_choose(is_swapped, even, odd) ^ (((quarters & 2) != 0) & INT32_MIN));
    *cosine = (Lanes)((WholeLanes)lanes_choose(is_swapped, odd, even) ^
                      ((((quarters ^ quarters >> 1) & 1) != 0) & INT32_MIN));
}
