#include "api/love/binding.h"
#include "api/love/graphics/outline.h"
#include "api/love/graphics/pen.h"
#include "api/love/graphics/stroke.h"
#include "api/love/math/point_list.h"
#include "base/memory.h"

typedef enum { DRAW_LINE, DRAW_FILL } DrawMode;
typedef enum { ARC_OPEN, ARC_CLOSED, ARC_PIE } ArcMode;

static const Enum draw_mode_enum = ENUM("draw mode", "line", "fill");
static const Enum arc_mode_enum = ENUM("arc mode", "open", "closed", "pie");

static const float full_turn = 2 * M_PI;

// Good until the next call. There are a few to spare: for a centre, for closing a loop, and for working on several at
// once.
static inline Vector *room_for(size_t count) {
    static Vector *points;
    static size_t capacity;
    enum { SPARE = 16 };
    if (count + SPARE > capacity) {
        // Cleared, since rubbish in the spare ones may look like denormals, which are slow to work on.
        free(points);
        capacity = 2 * (count + SPARE);
        points = allocate(capacity * sizeof *points);
    }
    return points;
}

// `count` is from 3 to BATCH_VERTICES - 1. There must be room for one more.
static inline void fill_fan(Vector hub, const Vector *rim, int count) {
    Lattice lattice = pen_lattice(count + 1, 3 * (count - 1));
    Affine at = graphics.place.affine;
    Color color = graphics.state.tint;
    vertex_write(lattice.vertices, spot_of(hub, at), color);
    Vertex *vertex = lattice.vertices + 1;
    for (int i = 0; i < count; i += 2, vertex += 2) {
        Pair two = pair_transformed(two_at(rim + i), at);
        vertex_write(vertex, spot_in_pair(0, two), color);
        vertex_write(vertex + 1, spot_in_pair(1, two), color);
    }
    indices_repeat(lattice.indices, quad_indices(0, 1, 2, 3) + lattice.first, quad_indices(0, 2, 2, 2), count / 2);
}

STACK_INLINE void fill_quad(Vector a, Vector b, Vector c, Vector d) {
    Vertex *corners = pen_quads(1);
    Affine at = graphics.place.affine;
    pen_fill(corners, spot_of(a, at), spot_of(b, at), spot_of(c, at), spot_of(d, at), graphics.state.tint);
}

static void fill_large(const Vector *points, int count) {
    const Vector *rim = points + 1, *last = points + count - 1;
    while (last - rim > 2) {
        int piece = smaller_int((int)(last - rim) + 1, BATCH_QUADS);
        fill_fan(points[0], rim, piece);
        rim += piece - 1;
    }
    if (rim < last) {
        fill_quad(points[0], rim[0], rim[1], *last);
    }
}

// A fan from the first point.
STACK_INLINE void fill(const Vector *points, int count) {
    if (count == 3 || count == 4) {
        fill_quad(points[0], points[1], points[2], points[count - 1]);
    } else {
        fill_large(points, count);
    }
}

// `points` must have room for one more.
STACK_INLINE void draw_loop(DrawMode mode, Vector *points, int count) {
    if (mode == DRAW_FILL) {
        fill(points, count);
    } else {
        points[count] = points[0];
        stroke(points, count + 1);
    }
}

static inline bool check_segments(double segments) {
    return segments == LEFT_OUT || api_integer(segments) <= OUTLINE_MOST_POINTS ||
           fail("Too many segments: the limit is %d.", OUTLINE_MOST_POINTS);
}

static void draw_rounded_rectangle(DrawMode mode, Vector origin, Vector size, Vector radii, double segments) {
    int detail = segments != LEFT_OUT
                     ? api_integer(segments)
                     : outline_detail(smaller(radii.x, fabsf(size.x / 2)), smaller(radii.y, fabsf(size.y / 2)));
    int corner_segments = larger_int(detail / 4, 1) + 1, count = 4 * (corner_segments + 1);
    // A sliver of each side is kept straight, since a line cannot join two points that coincide.
    radii.x = size.x >= 0.02f ? smaller(radii.x, size.x / 2 - 0.01f) : radii.x;
    radii.y = size.y >= 0.02f ? smaller(radii.y, size.y / 2 - 0.01f) : radii.y;
    Vector *points = room_for(count);
    outline_rounded_rectangle(points, corner_segments, origin, size, radii);
    draw_loop(mode, points, count);
}

/// rectangle(mode: DrawMode, x, y, width, height, rx: nil)
static void draw_plain_rectangle(DrawMode mode, float x, float y, float width, float height) {
    Vector first = {x, y}, opposite = {x + width, y + height};
    if (mode == DRAW_LINE) {
        stroke_rectangle(first, opposite);
        return;
    }
    fill_quad(first, (Vector){x, opposite.y}, opposite, (Vector){opposite.x, y});
}

/// rectangle(mode: DrawMode, x, y, width, height, rx, ry = rx, segments = nil)
static Outcome draw_rectangle(DrawMode mode, float x, float y, float width, float height, float rx, float ry,
                              double segments) {
    if (!check_segments(segments)) {
        return OUTCOME_FAILED;
    }
    if (rx > 0 && ry > 0) {
        draw_rounded_rectangle(mode, (Vector){x, y}, (Vector){width, height}, (Vector){rx, ry}, segments);
    } else {
        draw_plain_rectangle(mode, x, y, width, height);
    }
    return OUTCOME_DONE;
}

/// ellipse(mode: DrawMode, x, y, rx, ry = rx, segments = nil)
static Outcome draw_ellipse(DrawMode mode, float x, float y, float rx, float ry, double segments) {
    if (!check_segments(segments)) {
        return OUTCOME_FAILED;
    }
    int count = segments == LEFT_OUT ? outline_detail(rx, ry) : larger_int(api_integer(segments), 1);
    Vector *points = room_for(count);
    points[0] = (Vector){x, y};
    outline_ellipse(points + 1, count, points[0], (Vector){rx, ry});
    points[count + 1] = points[1];
    if (mode == DRAW_FILL) {
        fill(points, count + 2);
    } else {
        stroke(points + 1, count + 1);
    }
    return OUTCOME_DONE;
}

/// circle(mode: DrawMode, x, y, radius, segments = nil)
static Outcome draw_circle(DrawMode mode, float x, float y, float radius, double segments) {
    return draw_ellipse(mode, x, y, radius, radius, segments);
}

/// arc(mode: DrawMode, kind: ArcMode, x, y, radius, start, end, segments = nil)
static Outcome draw_arc(DrawMode mode, ArcMode kind, float x, float y, float radius, float start, float end,
                        double segments) {
    if (!check_segments(segments)) {
        return OUTCOME_FAILED;
    }
    float sweep = fabsf(start - end), share = sweep < full_turn ? sweep / full_turn : 1;
    int count =
        segments == LEFT_OUT ? (int)((float)outline_detail(radius, radius) * share + 0.5f) : api_integer(segments);
    float step = (end - start) / (float)count;
    if (count <= 0 || step == 0) {
        return OUTCOME_DONE;
    }
    if (sweep >= full_turn) {
        return draw_circle(mode, x, y, radius, count);
    }
    Vector *points = room_for(count);
    points[0] = (Vector){x, y};
    outline_arc(points + 1, count, points[0], radius, start, step);
    // The chord of a very short arc would meet it in long spikes.
    if (mode == DRAW_LINE && (kind == ARC_OPEN || (kind == ARC_CLOSED && sweep < (float)(4 * M_PI / 180)))) {
        stroke(points + 1, count + 1);
    } else if (kind == ARC_PIE) {
        draw_loop(mode, points, count + 2);
    } else {
        draw_loop(mode, points + 1, count + 1);
    }
    return OUTCOME_DONE;
}

/// arc(mode: DrawMode, x, y, radius, start, end, segments = nil)
static Outcome draw_pie(DrawMode mode, float x, float y, float radius, float start, float end, double segments) {
    return draw_arc(mode, ARC_PIE, x, y, radius, start, end, segments);
}

/// polygon(mode: DrawMode, vertices: numbers)
static Outcome draw_polygon(DrawMode mode, Numbers vertices) {
    if (!check_point_list(vertices, OUTLINE_MOST_POINTS)) {
        return OUTCOME_FAILED;
    }
    if (vertices.count < 6) {
        return fail("Need at least three vertices to draw a polygon");
    }
    Vector *points = room_for(vertices.count / 2);
    points_of_numbers(vertices, points);
    draw_loop(mode, points, (int)vertices.count / 2);
    return OUTCOME_DONE;
}

/// line(x1, y1, x2, y2, x3: nil, y3: nil)
static void draw_segment(float x1, float y1, float x2, float y2) {
    stroke_segment((Vector){x1, y1}, (Vector){x2, y2});
}

/// line(vertices: numbers)
static Outcome draw_line(Numbers vertices) {
    if (!check_point_list(vertices, OUTLINE_MOST_POINTS)) {
        return vertices.count % 2 != 0 && fail("Number of vertex components must be a multiple of two.");
    }
    if (vertices.count < 4) {
        return fail("Need at least two vertices to draw a line.");
    }
    Vector *points = room_for(vertices.count / 2);
    points_of_numbers(vertices, points);
    stroke(points, (int)vertices.count / 2);
    return OUTCOME_DONE;
}

#include "api/love/graphics/shape_api.bindings.h"
