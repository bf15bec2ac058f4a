#include "api/love/math/bezier.h"

#include <string.h>

Vector bezier_evaluate(const Vector *controls, int count, double t) {
    Vector points[BEZIER_MOST_CONTROL_POINTS];
    float early = 1 - t, late = t;
    const Vector *level = controls;
    for (int left = count - 1; left > 0; left--, level = points) {
        for (int i = 0; i < left; i++) {
            points[i] = vector_add(vector_scale(level[i], early), vector_scale(level[i + 1], late));
        }
    }
    return level[0];
}

static Vector between(Vector from, Vector to, float t) {
    return vector_add(from, vector_scale(vector_subtract(to, from), t));
}

// Each round leaves behind one control point of the part that is kept: first the part before `end`, and of that the
// part after `start`.
void bezier_trim(Vector *controls, int count, double start, double end) {
    for (int round = 1; round < count; round++) {
        for (int i = count - 1; i >= round; i--) {
            controls[i] = between(controls[i - 1], controls[i], end);
        }
    }
    for (int left = count - 1; left > 0; left--) {
        for (int i = 0; i < left; i++) {
            controls[i] = between(controls[i], controls[i + 1], start / end);
        }
    }
}

void bezier_subdivide(Vector *points, int count, int depth) {
    if (depth <= 0) {
        return;
    }
    // The second half is built where it will end up, while the first is written over the original.
    Vector *second = points + ((count - 1) << (depth - 1));
    memmove(second, points, count * sizeof *points);
    for (int round = 1; round < count; round++) {
        for (int i = 0; i < count - round; i++) {
            second[i] = vector_scale(vector_add(second[i], second[i + 1]), 0.5f);
        }
        points[round] = second[0];
    }
    bezier_subdivide(points, count, depth - 1);
    bezier_subdivide(second, count, depth - 1);
}
