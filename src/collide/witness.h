// The shapes that a game has tested since the list was last cleared, for the inspector to draw. Whoever makes a test
// reports its shapes, behind one branch:
//
//     if (witnessing) {
//         witness(shape_of_rect(box), hit);
//     }
#pragma once

#include "collide/shapes.h"

// Shapes that come once the list holds this many, or this many polygon points in all, are left out.
enum { WITNESS_SHAPE_LIMIT = 1 << 18, WITNESS_POINT_LIMIT = 1 << 20 };

typedef enum { SHAPE_POINT, SHAPE_RECT, SHAPE_CIRCLE, SHAPE_SEGMENT, SHAPE_POLYGON, SHAPE_MASK } ShapeKind;

// A rectangle or a circle is kept as it was given, even if its size is zero or negative.
typedef struct {
    ShapeKind kind;
    union {
        Point point;
        Rect rect; // For a mask too: the bounds of its solid pixels.
        Circle circle;
        Segment segment;
        Polygon polygon;
    };
    Point motion; // The whole move of a shape that was swept; otherwise zero.
} Shape;

typedef struct {
    Shape shape;
    bool hit; // In any of its tests.
} Witnessed;

extern bool witnessing;

// Each distinct shape is kept once, however often it is tested. A polygon's points are copied.
void witness(Shape shape, bool hit);

// Reports both shapes of a test, and returns `hit`.
bool witness_pair(Shape a, Shape b, bool hit);

// The result of `test`. A macro, so that the shapes are not even put together unless they are wanted.
#define WITNESSED(a, b, test) (__builtin_expect(witnessing, 0) ? witness_pair(a, b, test) : (test))

// The list is in order of first report. An entry's polygon points last until the list is added to or cleared.
size_t witness_count(void);
Witnessed witness_at(size_t index);

// Whether a limit has left a shape out.
bool witness_overflowed(void);

void witness_clear(void);

static inline Shape shape_of_point(Point point) {
    return (Shape){.kind = SHAPE_POINT, .point = point};
}

static inline Shape shape_of_rect(Rect rect) {
    return (Shape){.kind = SHAPE_RECT, .rect = rect};
}

static inline Shape shape_of_circle(Circle circle) {
    return (Shape){.kind = SHAPE_CIRCLE, .circle = circle};
}

static inline Shape shape_of_segment(Segment segment) {
    return (Shape){.kind = SHAPE_SEGMENT, .segment = segment};
}

static inline Shape shape_of_polygon(Polygon polygon) {
    return (Shape){.kind = SHAPE_POLYGON, .polygon = polygon};
}

static inline Shape shape_of_mask(Rect bounds) {
    return (Shape){.kind = SHAPE_MASK, .rect = bounds};
}

static inline Shape shape_moving(Shape shape, Point motion) {
    shape.motion = motion;
    return shape;
}
