// Arithmetic whose sign is never wrong, for any finite doubles. Every question in this folder comes down to the sign of
// a polynomial in differences of coordinates. Floating point answers it when the result stands clear of the rounding
// error, and integers answer it otherwise.
#pragma once

#include <float.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>

#include "collide/shapes.h"

// plus - minus, not yet rounded.
typedef struct {
    double plus, minus;
} Difference;

typedef struct {
    Difference x, y;
} Offset;

enum { EXACT_DEGREE_LIMIT = 4 };

// A small whole number times the first few factors.
typedef struct {
    int coefficient;
    Difference factors[EXACT_DEGREE_LIMIT];
} Term;

_Static_assert(LDBL_MAX_EXP > 2 * EXACT_DEGREE_LIMIT * DBL_MAX_EXP, "A long double must hold any term.");

// The sum of terms that have `degree` factors each. Its sign is exact and its value is good to 15 digits.
long double exact_sum(const Term *terms, size_t count, int degree);

long double exact_dot(Offset a, Offset b);
long double exact_cross(Offset a, Offset b);

// |offset|² - reach²
long double exact_excess(Offset offset, Difference reach);

static inline Offset offset_between(Point from, Point to) {
    return (Offset){{to.x, from.x}, {to.y, from.y}};
}

static inline Difference sum_of(double a, double b) {
    return (Difference){a, -b};
}

// Rounding never changes the sign of a difference, but may make it infinite.
static inline double rounded(Difference difference) {
    return difference.plus - difference.minus;
}

static inline int sign_of(long double value) {
    return (value > 0) - (value < 0);
}

// Whether two short sums of products, each worked out in doubles, are too far apart for rounding to have put them in
// the wrong order. DBL_MIN covers what underflow loses; after an overflow the comparison is false.
static inline bool clearly_differ(double a, double b) {
    return fabs(a - b) > 4 * DBL_EPSILON * (fabs(a) + fabs(b)) + DBL_MIN;
}

// The signs of exact_cross and exact_excess, at the speed of doubles.
static inline int cross_sign(Offset a, Offset b) {
    double left = rounded(a.x) * rounded(b.y);
    double right = rounded(a.y) * rounded(b.x);
    return clearly_differ(left, right) ? (left > right) - (left < right) : sign_of(exact_cross(a, b));
}

static inline int excess_sign(Offset offset, Difference reach) {
    double distance = rounded(offset.x) * rounded(offset.x) + rounded(offset.y) * rounded(offset.y);
    double limit = rounded(reach) * rounded(reach);
    return clearly_differ(distance, limit) ? (distance > limit ? 1 : -1) : sign_of(exact_excess(offset, reach));
}

// 1 or -1 for the two sides of the line through a segment; 0 on the line, or if the segment is a point.
static inline int side_of(Segment line, Point point) {
    return cross_sign(offset_between(line.from, line.to), offset_between(line.from, point));
}
