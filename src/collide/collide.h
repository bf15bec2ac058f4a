// Whether two still shapes meet. Every answer is exact. The tests that games make for each pair of objects are inline,
// and join their comparisons with & because a mispredicted branch costs more than all of them together.
#pragma once

#include "base/numbers.h"
#include "collide/exact.h"
#include "collide/shapes.h"

static inline bool rects_have_size(Rect a, Rect b) {
    return smaller(smaller(a.width, a.height), smaller(b.width, b.height)) > 0;
}

static inline bool collide_rects(Rect a, Rect b) {
    bool across = larger(a.x, b.x) <= smaller(a.x + a.width, b.x + b.width);
    bool down = larger(a.y, b.y) <= smaller(a.y + a.height, b.y + b.height);
    return rects_have_size(a, b) & across & down;
}

static inline bool collide_point_rect(Point point, Rect rect) {
    return rect_has_size(rect) & (rect.x <= point.x) & (point.x <= rect.x + rect.width) & (rect.y <= point.y) &
           (point.y <= rect.y + rect.height);
}

// Negative if the circles overlap, zero if they touch and positive if they are apart.
static inline int circles_gap_sign(Circle a, Circle b) {
    return excess_sign(offset_between(a.centre, b.centre), sum_of(a.radius, b.radius));
}

static inline bool collide_circles(Circle a, Circle b) {
    return a.radius > 0 && b.radius > 0 && circles_gap_sign(a, b) <= 0;
}

static inline bool collide_point_circle(Point point, Circle circle) {
    return circle.radius > 0 && circles_gap_sign((Circle){point, 0}, circle) <= 0;
}

static inline bool collide_rect_circle(Rect rect, Circle circle) {
    Point nearest = {clamp(circle.centre.x, rect.x, rect.x + rect.width),
                     clamp(circle.centre.y, rect.y, rect.y + rect.height)};
    return rect_has_size(rect) && collide_point_circle(nearest, circle);
}

bool collide_segments(Segment a, Segment b);

// In these two, shapes that only touch do not count.
static inline bool overlap_rects(Rect a, Rect b) {
    return rects_have_size(a, b) & (a.x < b.x + b.width) & (b.x < a.x + a.width) & (a.y < b.y + b.height) &
           (b.y < a.y + a.height);
}

static inline bool overlap_circles(Circle a, Circle b) {
    return a.radius > 0 && b.radius > 0 && circles_gap_sign(a, b) < 0;
}
