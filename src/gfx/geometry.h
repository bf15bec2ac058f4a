#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int x, y, width, height;
} Region;

// Four at a time.
typedef float Floats __attribute__((vector_size(4 * sizeof(float))));
typedef int32_t Wholes __attribute__((vector_size(sizeof(Floats))));

// The others become 0.
static inline Floats floats_below_zero(Floats floats) {
    return (Floats)((Wholes)floats & (floats < 0));
}

// Kept from 0 to 1. A NaN becomes 0.
static inline Floats floats_as_fractions(Floats floats) {
    Wholes is_over = floats > 1;
    return (Floats)(((Wholes)floats & (floats > 0) & ~is_over) | ((Wholes)(Floats){1, 1, 1, 1} & is_over));
}

static inline bool wholes_any(Wholes wholes) {
    typedef uint64_t Halves __attribute__((vector_size(sizeof(Wholes))));
    return (((Halves)wholes)[0] | ((Halves)wholes)[1]) != 0;
}

static inline bool floats_any_above(Floats floats, Floats limits) {
    return wholes_any(floats > limits);
}

// Takes (x, y) to (a x + c y + tx, b x + d y + ty).
typedef struct {
    float a, b, c, d, tx, ty;
} Affine;

static inline Affine affine_translation(float x, float y) {
    return (Affine){1, 0, 0, 1, x, y};
}

// The transform that first moves by (x, y) and then does `affine`.
static inline Affine affine_translated(Affine affine, float x, float y) {
    Floats parts = (Floats){affine.a, affine.b, affine.c, affine.d} * (Floats){x, x, y, y};
    Floats moved = parts + __builtin_shufflevector(parts, parts, 2, 3, 0, 1) + (Floats){affine.tx, affine.ty};
    return (Affine){affine.a, affine.b, affine.c, affine.d, moved[0], moved[1]};
}
