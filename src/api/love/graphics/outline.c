#include "api/love/graphics/outline.h"

#include "api/love/graphics/pen.h"
#include "base/memory.h"

enum { MOST_CACHED_SEGMENTS = 512 };

static const float full_turn = 2 * M_PI, quarter_turn = M_PI / 2;

static Vector *passing;
static size_t passing_capacity;

static inline void set_two(Vector *points, Pair pair) {
    memcpy(points, &pair, sizeof pair);
}

static inline Pair two_of(const Vector *points) {
    return (Pair){points[0].x, points[0].y, points[1].x, points[1].y};
}

// LÖVE adds up its angles in single precision, so its steps are slightly uneven. Up to three more points are written.
static inline void trace_arc(Vector *points, int count, Vector centre, float radius, float angle, float step) {
    if (fabsf(angle) > LANES_LARGEST_ANGLE) {
        for (int i = 0; i < count; i++, angle += step) {
            points[i] = (Vector){centre.x + radius * cosf(angle), centre.y + radius * sinf(angle)};
        }
        return;
    }
    for (int i = 0; i < count; i += LANE_COUNT) {
        float second = angle + step, third = second + step, fourth = third + step;
        Lanes sine, cosine;
        lanes_sincos((Lanes){angle, second, third, fourth}, &sine, &cosine);
        Lanes x = centre.x + radius * cosine, y = centre.y + radius * sine;
        set_two(points + i, __builtin_shufflevector(x, y, 0, 4, 1, 5));
        set_two(points + i + 2, __builtin_shufflevector(x, y, 2, 6, 3, 7));
        angle = fourth + step;
    }
}

static void trace_unit_circle(Vector *points, int count, float angle, float step) {
    trace_arc(points, count, (Vector){0, 0}, 1, angle, step);
}

static void trace_whole_circle(Vector *points, int count) {
    trace_unit_circle(points, count, 0, full_turn / count);
}

static void trace_corners(Vector *points, int count) {
    int each = count / 4;
    for (int corner = 0; corner < 4; corner++) {
        trace_unit_circle(points + corner * each, each, corner * quarter_turn, quarter_turn / (each - 1));
    }
}

// Good until the next call, if there are too many points to be worth keeping.
static inline const Vector *cached(Vector **cache, void (*trace)(Vector *, int), int count) {
    if (count > MOST_CACHED_SEGMENTS) {
        RESERVE(passing, passing_capacity, count + LANE_COUNT);
        trace(passing, count);
        return passing;
    }
    if (!cache[count]) {
        cache[count] = allocate((count + LANE_COUNT) * sizeof(Vector));
        trace(cache[count], count);
    }
    return cache[count];
}

void outline_ellipse(Vector *points, int segments, Vector centre, Vector radii) {
    static Vector *circles[MOST_CACHED_SEGMENTS + 1];
    const Vector *unit = cached(circles, trace_whole_circle, segments);
    for (int i = 0; i < segments; i += 2) {
        set_two(points + i, twice(centre) + twice(radii) * two_of(unit + i));
    }
}

void outline_arc(Vector *points, int segments, Vector centre, float radius, float start, float step) {
    trace_arc(points, segments + 1, centre, radius, start, step);
}

void outline_rounded_rectangle(Vector *points, int corner_segments, Vector origin, Vector size, Vector radii) {
    static Vector *corners[MOST_CACHED_SEGMENTS + 1];
    int each = corner_segments + 1;
    const Vector *unit = cached(corners, trace_corners, 4 * each);
    // Clockwise from the top left.
#pragma GCC unroll 4
    for (int corner = 0; corner < 4; corner++) {
        bool is_right = corner == 1 || corner == 2, is_bottom = corner >= 2;
        Vector tip = {is_right ? origin.x + size.x : origin.x, is_bottom ? origin.y + size.y : origin.y};
        Vector inwards = {is_right ? -1 : 1, is_bottom ? -1 : 1};
        for (int i = corner * each; i < (corner + 1) * each; i += 2) {
            set_two(points + i, twice(tip) + twice(radii) * (twice(inwards) - two_of(unit + i)));
        }
    }
}
