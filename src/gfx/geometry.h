#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/lanes.h"

typedef struct {
    int x, y, width, height;
} Region;

// Takes (x, y) to (a x + c y + tx, b x + d y + ty).
typedef struct {
    float a, b, c, d, tx, ty;
} Affine;

static inline Affine affine_translation(float x, float y) {
    return (Affine){1, 0, 0, 1, x, y};
}

// The transform that first moves by (x, y) and then does `affine`.
static inline Affine affine_translated(Affine affine, float x, float y) {
    Lanes parts = (Lanes){affine.a, affine.b, affine.c, affine.d} * (Lanes){x, x, y, y};
    Lanes moved = parts + __builtin_shufflevector(parts, parts, 2, 3, 0, 1) + (Lanes){affine.tx, affine.ty};
    return (Affine){affine.a, affine.b, affine.c, affine.d, moved[0], moved[1]};
}
