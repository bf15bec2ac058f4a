// The points around curved shapes, placed where LÖVE places them. There must be room for three more than are asked for.
#pragma once

#include "api/love/math/vector.h"

// How many segments make a whole ellipse look round at the current scale.
int outline_detail(float radius_x, float radius_y);

// Writes `segments` points.
void outline_ellipse(Vector *points, int segments, Vector centre, Vector radii);
// Writes `segments + 1` points, `step` radians apart.
void outline_arc(Vector *points, int segments, Vector centre, float radius, float start, float step);
// Writes `4 * (corner_segments + 1)` points.
void outline_rounded_rectangle(Vector *points, int corner_segments, Vector origin, Vector size, Vector radii);

enum { OUTLINE_MOST_POINTS = 1 << 20 };
