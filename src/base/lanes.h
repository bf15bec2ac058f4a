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

// Within 1e-7, for any angle that a float can hold to the nearest turn.
static inline void lanes_sincos(Lanes angle, Lanes *sine, Lanes *cosine) {
    typedef double Wide __attribute__((vector_size(LANE_COUNT * sizeof(double))));
    typedef int64_t WholeWide __attribute__((vector_size(sizeof(Wide))));
    // Adding this rounds to a whole number, and leaves that number's last bits as the sum's.
    const double rounder = 0x1.8p52;
    Wide wide = __builtin_convertvector(angle, Wide), sum = wide * M_2_PI + rounder;
    WholeLanes quarters = __builtin_convertvector((WholeWide)sum, WholeLanes);
    Lanes x = __builtin_convertvector(wide - (sum - rounder) * M_PI_2, Lanes), square = x * x;
    Lanes odd = x + x * square * (-1 / 6.f + square * (1 / 120.f + square * (-1 / 5040.f + square * (1 / 362880.f))));
    Lanes even =
        1 + square * (-1 / 2.f +
                      square * (1 / 24.f + square * (-1 / 720.f + square * (1 / 40320.f + square * (-1 / 3628800.f)))));
    WholeLanes is_swapped = (quarters & 1) != 0;
    *sine = (Lanes)((WholeLanes)lanes_choose(is_swapped, even, odd) ^ (((quarters & 2) != 0) & INT32_MIN));
    *cosine = (Lanes)((WholeLanes)lanes_choose(is_swapped, odd, even) ^
                      ((((quarters ^ quarters >> 1) & 1) != 0) & INT32_MIN));
}
