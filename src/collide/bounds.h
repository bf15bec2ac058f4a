// An upright box given by its edges. Unlike a Rect, it still holds its edges when it has no area.
#pragma once

#include <float.h>

#include "base/numbers.h"
#include "collide/shapes.h"

typedef struct {
    double left, top, right, bottom;
} Bounds;

static inline Bounds bounds_of_point(Point point) {
    return (Bounds){point.x, point.y, point.x, point.y};
}

// An edge that overflows is put at the largest double.
static inline Bounds bounds_of_rect(Rect rect) {
    return (Bounds){rect.x, rect.y, smaller(rect.x + rect.width, DBL_MAX), smaller(rect.y + rect.height, DBL_MAX)};
}

static inline Bounds bounds_joined(Bounds a, Bounds b) {
    return (Bounds){smaller(a.left, b.left), smaller(a.top, b.top), larger(a.right, b.right),
                    larger(a.bottom, b.bottom)};
}

static inline Bounds bounds_of_segment(Segment segment) {
    return bounds_joined(bounds_of_point(segment.from), bounds_of_point(segment.to));
}

static inline bool bounds_meet(Bounds a, Bounds b) {
    return (a.left <= b.right) & (b.left <= a.right) & (a.top <= b.bottom) & (b.top <= a.bottom);
}
