// Points in single precision, which is what LÖVE's geometry works in.
#pragma once

#include <math.h>

#include "gfx/geometry.h"

typedef struct {
    float x, y;
} Vector;

static inline Vector vector_add(Vector a, Vector b) {
    return (Vector){a.x + b.x, a.y + b.y};
}

static inline Vector vector_subtract(Vector a, Vector b) {
    return (Vector){a.x - b.x, a.y - b.y};
}

static inline Vector vector_scale(Vector v, float factor) {
    return (Vector){v.x * factor, v.y * factor};
}

static inline float vector_dot(Vector a, Vector b) {
    return a.x * b.x + a.y * b.y;
}

static inline float vector_cross(Vector a, Vector b) {
    return a.x * b.y - a.y * b.x;
}

static inline float vector_length(Vector v) {
    return sqrtf(vector_dot(v, v));
}

// The zero vector stays as it is.
static inline Vector vector_with_length(Vector v, float length) {
    float present = vector_length(v);
    return present > 0 ? vector_scale(v, length / present) : v;
}

static inline Vector vector_transformed(Vector v, Affine at) {
    return (Vector){at.a * v.x + at.c * v.y + at.tx, at.b * v.x + at.d * v.y + at.ty};
}
