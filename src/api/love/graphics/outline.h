// The points around curved shapes, placed where LÖVE places them. There must be room for three more than are asked for.
#pragma once

#include "api/love/graphics/graphics.h"
#include "api/love/math/vector.h"

enum { OUTLINE_MOST_POINTS = 1 << 20 };

// How many segments make a whole ellipse look round at the current scale.
static inline int outline_detail(float radius_x, float radius_y) {
    float segments = sqrtf((radius_x + radius_y) / 2 * 20 * graphics.place.pixel_scale);
    return !(segments > 8) ? 8 : segments < OUTLINE_MOST_POINTS ? (int)segments : OUTLINE_MOST_POINTS;
}

// Writes `segments` points.
void outline_ellipse(Vector *points, int segments, Vector centre, Vector radii);
// Writes `segments + 1` points, `step` radians apart.
void outline_arc(Vector *points, int segments, Vector centre, float radius, float start, float step);
// Writes `4 * (corner_segments + 1)` points.
void outline_rounded_rectangle(Vector *points, int corner_segments, Vector origin, Vector size, Vector radii);
