// The matrices behind Transform and love.graphics. They round as LÖVE's do, so that an edge lands on the same pixel.
#pragma once

#include <math.h>
#include <stdbool.h>

#include "gfx/geometry.h"

// 4 by 4, in OpenGL's order: column[3] is the translation.
typedef struct {
    float column[4][4];
} Matrix;

// The nine numbers with which LÖVE places a drawing: position, angle, scale, origin and shear.
static inline Affine affine_placement(float x, float y, float angle, float sx, float sy, float ox, float oy, float kx,
                                      float ky) {
    float cosine = 1, sine = 0;
    if (angle != 0) {
        sincosf(angle, &sine, &cosine);
    }
    Affine at = {
        .a = cosine * sx - ky * sine * sy,
        .b = sine * sx + ky * cosine * sy,
        .c = kx * cosine * sx - sine * sy,
        .d = kx * sine * sx + cosine * sy,
    };
    at.tx = x - ox * at.a - oy * at.c;
    at.ty = y - ox * at.b - oy * at.d;
    return at;
}

static inline Matrix matrix_of_affine(Affine at) {
    // A column at a time, as it will be read.
    union {
        Lanes columns[4];
        Matrix matrix;
    } made = {{{at.a, at.b, 0, 0}, {at.c, at.d, 0, 0}, {0, 0, 1, 0}, {at.tx, at.ty, 0, 1}}};
    return made.matrix;
}

static inline Matrix matrix_identity(void) {
    return matrix_of_affine(affine_translation(0, 0));
}

// What the matrix does to x and y where z is 0. That is all it does, if matrix_is_affine.
static inline Affine affine_of_matrix(const Matrix *matrix) {
    const float(*column)[4] = matrix->column;
    return (Affine){column[0][0], column[0][1], column[1][0], column[1][1], column[3][0], column[3][1]};
}

bool matrix_is_affine(const Matrix *matrix);
// Does `inner` first, and then `outer`.
Matrix matrix_product(const Matrix *outer, const Matrix *inner);
// A matrix that has no inverse gives infinities and NaNs.
Matrix matrix_inverse(const Matrix *matrix);
