#pragma once

#include <stdbool.h>

#include "api/love/math/vector.h"

bool polygon_is_convex(const Vector *points, int count);
// Cuts a polygon of at least three points into `count - 2` triangles, the ones that LÖVE finds and in its order.
// Returns false if the polygon crosses itself in a way that leaves no corner to cut off.
bool polygon_triangulate(const Vector *points, int count, Vector (*triangles)[3]);
