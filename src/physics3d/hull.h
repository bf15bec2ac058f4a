#pragma once

#include "physics3d/physics.h"

// The convex hull of some points, by Qhull. Of a very round one it keeps the corners that stand out most. The caller
// frees both arrays.
bool hull_around(const Vec3 *points, size_t count, Triangles *hull);
