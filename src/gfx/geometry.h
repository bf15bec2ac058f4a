#pragma once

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
    affine.tx += affine.a * x + affine.c * y;
    affine.ty += affine.b * x + affine.d * y;
    return affine;
}
