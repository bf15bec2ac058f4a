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

static inline Lanes lanes_sqrt(Lanes x) {
    return (Lanes){sqrtf(x[0]), sqrtf(x[1]), sqrtf(x[2]), sqrtf(x[3])};
}

// Each must be in the range of an int.
static inline WholeLanes lanes_truncate(Lanes x) {
    return __builtin_convertvector(x, WholeLanes);
}

// Within 1e-6, for angles of up to a few thousand turns.
static inline void lanes_sincos(Lanes angle, Lanes *sine, Lanes *cosine) {
    // Adding this rounds to a whole number, and leaves that number's last bit as the sum's.
    const float rounder = 0x1.8p23f;
    Lanes sum = angle * (float)M_1_PI + rounder, half_turns = sum - rounder;
    WholeLanes flip = (((WholeLanes)sum & 1) != 0) & INT32_MIN;
    // Pi comes off in two parts, of which the first multiplies exactly.
    Lanes x = angle - half_turns * 3.140625f - half_turns * (float)(M_PI - 3.140625), square = x * x;
    Lanes odd =
        1 +
        square * (-1 / 6.f +
                  square * (1 / 120.f + square * (-1 / 5040.f + square * (1 / 362880.f + square * (-1 / 39916800.f)))));
    Lanes even =
        1 + square * (-1 / 2.f +
                      square * (1 / 24.f + square * (-1 / 720.f + square * (1 / 40320.f + square * (-1 / 3628800.f)))));
    *sine = (Lanes)((WholeLanes)(x * odd) ^ flip);
    *cosine = (Lanes)((WholeLanes)even ^ flip);
}
