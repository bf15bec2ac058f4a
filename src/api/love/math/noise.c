#include "api/love/math/noise.h"

#include <math.h>
#include <stdint.h>

#include "base/lanes.h"

// Ken Perlin's permutation, which gives each point of the lattice its gradient.
static const uint8_t shuffled[256] = {
    151, 160, 137, 91,  90,  15,  131, 13,  201, 95,  96,  53,  194, 233, 7,   225, 140, 36,  103, 30,  69,  142,
    8,   99,  37,  240, 21,  10,  23,  190, 6,   148, 247, 120, 234, 75,  0,   26,  197, 62,  94,  252, 219, 203,
    117, 35,  11,  32,  57,  177, 33,  88,  237, 149, 56,  87,  174, 20,  125, 136, 171, 168, 68,  175, 74,  165,
    71,  134, 139, 48,  27,  166, 77,  146, 158, 231, 83,  111, 229, 122, 60,  211, 133, 230, 220, 105, 92,  41,
    55,  46,  245, 40,  244, 102, 143, 54,  65,  25,  63,  161, 1,   216, 80,  73,  209, 76,  132, 187, 208, 89,
    18,  169, 200, 196, 135, 130, 116, 188, 159, 86,  164, 100, 109, 198, 173, 186, 3,   64,  52,  217, 226, 250,
    124, 123, 5,   202, 38,  147, 118, 126, 255, 82,  85,  212, 207, 206, 59,  227, 47,  16,  58,  17,  182, 189,
    28,  42,  223, 183, 170, 213, 119, 248, 152, 2,   44,  154, 163, 70,  221, 153, 101, 155, 167, 43,  172, 9,
    129, 22,  39,  253, 19,  98,  108, 110, 79,  113, 224, 232, 178, 185, 112, 104, 218, 246, 97,  228, 251, 34,
    242, 193, 238, 210, 144, 12,  191, 179, 162, 241, 81,  51,  145, 235, 249, 14,  239, 107, 49,  192, 214, 31,
    181, 199, 106, 157, 184, 84,  204, 176, 115, 121, 50,  45,  127, 4,   150, 254, 138, 236, 205, 93,  222, 114,
    67,  29,  24,  72,  243, 141, 128, 195, 78,  66,  215, 61,  156, 180,
};

// Picking from tables keeps the branches, which no processor could predict, out of the gradients.
static const float gradients_1d[16] = {1, 2, 3, 4, 5, 6, 7, 8, -1, -2, -3, -4, -5, -6, -7, -8};
static const float gradients_2d[8][2] = {{1, 2}, {-1, 2}, {1, -2}, {-1, -2}, {2, 1}, {2, -1}, {-2, 1}, {-2, -1}};
static const float gradients_3d[16][4] = {
    {1, 1, 0}, {-1, 1, 0}, {1, -1, 0}, {-1, -1, 0}, {1, 0, 1}, {-1, 0, 1}, {1, 0, -1}, {-1, 0, -1},
    {0, 1, 1}, {0, -1, 1}, {0, 1, -1}, {0, -1, -1}, {1, 1, 0}, {0, -1, 1}, {-1, 1, 0}, {0, -1, -1},
};
static const float gradients_4d[32][4] = {
    {1, 1, 1, 0},    {-1, 1, 1, 0},   {1, -1, 1, 0},   {-1, -1, 1, 0},  {1, 1, -1, 0},  {-1, 1, -1, 0}, {1, -1, -1, 0},
    {-1, -1, -1, 0}, {1, 1, 0, 1},    {-1, 1, 0, 1},   {1, -1, 0, 1},   {-1, -1, 0, 1}, {1, 1, 0, -1},  {-1, 1, 0, -1},
    {1, -1, 0, -1},  {-1, -1, 0, -1}, {1, 0, 1, 1},    {-1, 0, 1, 1},   {1, 0, -1, 1},  {-1, 0, -1, 1}, {1, 0, 1, -1},
    {-1, 0, 1, -1},  {1, 0, -1, -1},  {-1, 0, -1, -1}, {0, 1, 1, 1},    {0, -1, 1, 1},  {0, 1, -1, 1},  {0, -1, -1, 1},
    {0, 1, 1, -1},   {0, -1, 1, -1},  {0, 1, -1, -1},  {0, -1, -1, -1},
};

// A whole number that is not positive counts as the end of the cell before it. Cells wrap around.
static inline int32_t cell_of(float x) {
    int32_t whole = fabsf(x) < 0x1p31f ? (int32_t)x : INT32_MIN;
    return (int32_t)((uint32_t)whole - !(x > 0));
}

static inline unsigned hash(unsigned cell, unsigned earlier) {
    return shuffled[(cell + earlier) & 255];
}

static inline float fourth_power(float x) {
    return (x * x) * (x * x);
}

static inline float influence_1d(unsigned hashed, float x) {
    return fourth_power(1 - x * x) * (gradients_1d[hashed & 15] * x);
}

float noise_1d(float x) {
    int32_t cell = cell_of(x);
    float offset = x - (float)cell;
    return 0.395f * (influence_1d(hash(cell, 0), offset) + influence_1d(hash(cell, 1), offset - 1));
}

static inline const float *gradient_2d(unsigned column, unsigned row) {
    return gradients_2d[hash(column, hash(row, 0)) & 7];
}

float noise_2d(float x, float y) {
    // These turn a lattice of triangles into one of squares, and back.
    const double skew = 0.366025403, unskew = 0.211324865;
    float shift = (x + y) * skew;
    int32_t column = cell_of(x + shift), row = cell_of(y + shift);
    float back = (float)(int32_t)((uint32_t)column + (uint32_t)row) * unskew;
    x -= (float)column - back;
    y -= (float)row - back;
    unsigned right = x > y, down = !right;
    // A lane for each corner of the triangle.
    const float *first = gradient_2d(column, row), *second = gradient_2d(column + right, row + down),
                *third = gradient_2d(column + 1u, row + 1u);
    Lanes across = {x, x - (float)right + unskew, x - 1 + 2 * unskew};
    Lanes along = {y, y - (float)down + unskew, y - 1 + 2 * unskew};
    Lanes slope = (Lanes){first[0], second[0], third[0]} * across + (Lanes){first[1], second[1], third[1]} * along;
    Lanes nearness = 0.5f - across * across - along * along;
    nearness = (nearness + lanes_abs(nearness)) * 0.5f; // Zero if negative.
    Lanes influence = (nearness * nearness) * (nearness * nearness) * slope;
    return 45.23f * (influence[0] + influence[1] + influence[2]);
}

// Blends the gradients at the corners of a cell. Bit N of a corner's number says whether it is the far one on axis N.
static inline __attribute__((always_inline)) float perlin(const float *point, int axes, const float (*gradients)[4],
                                                          unsigned gradient_count) {
    unsigned hashes[16] = {0};
    float offset[4], values[16];
#pragma GCC unroll 4
    for (int axis = axes - 1; axis >= 0; axis--) {
        int32_t cell = cell_of(point[axis]);
        offset[axis] = point[axis] - (float)cell;
#pragma GCC unroll 8
        for (int corner = 0, end = 1 << axes; corner < end; corner += 2 << axis) {
            hashes[corner + (1 << axis)] = hash(cell + 1u, hashes[corner]);
            hashes[corner] = hash(cell, hashes[corner]);
        }
    }
#pragma GCC unroll 16
    for (int corner = 0, end = 1 << axes; corner < end; corner++) {
        const float *gradient = gradients[hashes[corner] % gradient_count];
        values[corner] = gradient[0] * (offset[0] - (float)(corner & 1));
#pragma GCC unroll 3
        for (int axis = 1; axis < axes; axis++) {
            values[corner] += gradient[axis] * (offset[axis] - (float)(corner >> axis & 1));
        }
    }
#pragma GCC unroll 4
    for (int axis = axes - 1; axis >= 0; axis--) {
        float t = offset[axis], fade = t * t * t * (t * (t * 6 - 15) + 10);
#pragma GCC unroll 8
        for (int corner = 0, end = 1 << axis; corner < end; corner++) {
            values[corner] += fade * (values[corner + (1 << axis)] - values[corner]);
        }
    }
    return values[0];
}

float noise_3d(float x, float y, float z) {
    return 0.936f * perlin((const float[]){x, y, z}, 3, gradients_3d, 16);
}

float noise_4d(float x, float y, float z, float w) {
    return 0.87f * perlin((const float[]){x, y, z, w}, 4, gradients_4d, 32);
}
