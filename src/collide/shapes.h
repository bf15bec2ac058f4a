// The shapes that can be tested. All of their numbers are finite. Shapes are closed, so touching is a hit, and a width,
// height or radius of zero or less hits nothing.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    double x, y;
} Point;

// Its far edges lie at x + width and y + height, rounded as a script would round them.
typedef struct {
    double x, y, width, height;
} Rect;

typedef struct {
    Point centre;
    double radius;
} Circle;

// The two ends may coincide.
typedef struct {
    Point from, to;
} Segment;

enum { POLYGON_POINT_LIMIT = 100000 };

// From one point up to the limit, the last joined to the first. It may be concave or cross itself: the even-odd rule
// says what is inside. Someone else owns the points.
typedef struct {
    const Point *points;
    size_t count;
} Polygon;

static inline bool rect_has_size(Rect rect) {
    return (rect.width > 0) & (rect.height > 0);
}
