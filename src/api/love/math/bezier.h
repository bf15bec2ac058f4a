// Bézier curves of any degree, by de Casteljau's construction.
#pragma once

#include "api/love/math/vector.h"

enum { BEZIER_MOST_CONTROL_POINTS = 4096 };

Vector bezier_evaluate(const Vector *controls, int count, double t);
// Replaces the control points with those of the part of the curve from `start` to `end`.
void bezier_trim(Vector *controls, int count, double start, double end);
// Halves the curve `depth` times over. `points` starts with the control points, and has room for the
// `((count - 1) << depth) + 1` that result.
void bezier_subdivide(Vector *points, int count, int depth);
