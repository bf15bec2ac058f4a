// A line is a ribbon, stretched over ribs that cross it at each point. A smooth one is drawn a little narrower, inside
// a fringe that fades out over one pixel. The triangles are the ones that LÖVE draws, and in the same order.
#include "api/love/graphics/stroke.h"

#include "api/love/graphics/pen.h"
#include "base/memory.h"

#define INLINE __attribute__((always_inline)) static inline

typedef enum { LEFT, RIGHT } Side;

// Two points: x and y on the left of the line, and then on the right.
typedef Lanes Pair;

typedef struct {
    Pair edge, fringe;
} Rib;

typedef struct {
    Vector along;
    float length;
    Vector normal; // To the left edge.
} Segment;

typedef struct {
    float half_width; // Negative for a line so thin that it is all fringe.
    float pixel;
    bool is_smooth;
} Nib;

static Rib *ribs;
static size_t rib_capacity;

INLINE Nib current_nib(void) {
    Nib nib = {
        .half_width = graphics.state.line_width * 0.5f,
        .pixel = 1 / (graphics.place.pixel_scale > 1e-6f ? graphics.place.pixel_scale : 1e-6f),
        .is_smooth = graphics.state.line_style == LINE_SMOOTH,
    };
    nib.half_width -= nib.is_smooth ? nib.pixel * 0.3f : 0;
    return nib;
}

INLINE Pair twice(Vector v) {
    return (Pair){v.x, v.y, v.x, v.y};
}

// Both are given as they point on the left.
INLINE Pair outwards(Vector left, Vector right) {
    return (Pair){left.x, left.y, -right.x, -right.y};
}

INLINE Pair with_x_and_y_swapped(Pair pair) {
    return __builtin_shufflevector(pair, pair, 1, 0, 3, 2);
}

INLINE Spot spot_on(Side side, Pair pair) {
    const Pair zero = {0};
    return side == LEFT ? __builtin_shufflevector(pair, zero, 0, 1, 4, 5)
                        : __builtin_shufflevector(pair, zero, 2, 3, 6, 7);
}

INLINE Pair transformed(Pair pair, Affine at) {
    return pair * twice((Vector){at.a, at.d}) + with_x_and_y_swapped(pair) * twice((Vector){at.c, at.b}) +
           twice((Vector){at.tx, at.ty});
}

INLINE void draw_fringe(Pen *pen, const Rib *from, Side from_side, const Rib *to, Side to_side, Color color) {
    pen_shade(pen, spot_on(to_side, to->edge), spot_on(from_side, from->edge), spot_on(from_side, from->fringe),
              spot_on(to_side, to->fringe), color, color_with_alpha(color, 0));
}

// The fringe goes down the left side and back up the right, crossing at the ends where asked.
INLINE void draw_ribs(Rib *rib, int count, bool crosses_end, bool crosses_start, Nib nib) {
    int last = count - 1;
    Pen pen = pen_for(nib.is_smooth ? 3 * last + crosses_end + crosses_start : last);
    Color color = graphics.state.tint;
    Affine at = graphics.place.affine;
    for (int i = 0; i <= last; i++) {
        rib[i] = (Rib){transformed(rib[i].edge, at), transformed(rib[i].fringe, at)};
    }
    for (int i = 0; i < last; i++) {
        Pair from = rib[i].edge, to = rib[i + 1].edge;
        pen_fill(&pen, spot_on(LEFT, to), spot_on(LEFT, from), spot_on(RIGHT, from), spot_on(RIGHT, to), color);
    }
    if (!nib.is_smooth) {
        return;
    }
    for (int i = 0; i < last; i++) {
        draw_fringe(&pen, &rib[i], LEFT, &rib[i + 1], LEFT, color);
    }
    if (crosses_end) {
        draw_fringe(&pen, &rib[last], LEFT, &rib[last], RIGHT, color);
    }
    for (int i = last; i > 0; i--) {
        draw_fringe(&pen, &rib[i], RIGHT, &rib[i - 1], RIGHT, color);
    }
    if (crosses_start) {
        draw_fringe(&pen, rib, RIGHT, rib, LEFT, color);
    }
}

INLINE Segment segment_between(Vector from, Vector to, Nib nib) {
    Vector along = vector_subtract(to, from);
    float length = vector_length(along);
    return (Segment){along, length, vector_scale((Vector){-along.y, along.x}, nib.half_width / length)};
}

// `reach` leads from the point to the edges.
INLINE Rib rib_at(Vector point, Pair reach, Nib nib) {
    Pair edge = twice(point) + reach, squares = reach * reach;
    return (Rib){edge, edge + reach * (nib.pixel / lanes_sqrt(squares + with_x_and_y_swapped(squares)))};
}

// Within about three degrees.
INLINE bool goes_straight_on(Segment in, Segment out) {
    return fabsf(vector_cross(in.along, out.along)) < 0.05f * in.length * out.length &&
           vector_dot(in.along, out.along) > 0;
}

// To where the two segments' left edges meet.
INLINE Vector miter_between(Segment in, Segment out) {
    float overshoot =
        vector_cross(vector_subtract(out.normal, in.normal), out.along) / vector_cross(in.along, out.along);
    return vector_add(in.normal, vector_scale(in.along, overshoot));
}

// Returns how many ribs there are.
INLINE int lay_ribs(const Vector *points, int count, bool is_loop, bool bevels, Nib nib) {
    RESERVE(ribs, rib_capacity, 2 * count);
    Rib *rib = ribs;
    Segment in = segment_between(points[is_loop ? count - 2 : 0], points[is_loop ? 0 : 1], nib);
    for (int i = 0; i < count; i++) {
        Vector point = points[i];
        Vector next = i + 1 < count ? points[i + 1] : is_loop ? points[1] : vector_add(point, in.along);
        Segment out = segment_between(point, next, nib);
        if (goes_straight_on(in, out)) {
            Vector normal = bevels ? out.normal : in.normal;
            *rib++ = rib_at(point, outwards(normal, normal), nib);
            // A bevel is cut from where the line last turned.
            out.normal = bevels ? in.normal : out.normal;
        } else if (!bevels) {
            Vector miter = miter_between(in, out);
            *rib++ = rib_at(point, outwards(miter, miter), nib);
        } else {
            Vector miter = miter_between(in, out);
            bool turns_left = vector_cross(in.along, out.along) > 0;
            *rib++ = rib_at(point, turns_left ? outwards(miter, in.normal) : outwards(in.normal, miter), nib);
            *rib++ = rib_at(point, turns_left ? outwards(miter, out.normal) : outwards(out.normal, miter), nib);
        }
        in = out;
    }
    return (int)(rib - ribs);
}

// Pushes the fringe a pixel past an open end.
static void extend_fringe(Rib *end, const Rib *neighbour, Nib nib) {
    Pair step = end->fringe - neighbour->fringe;
    end->fringe += twice(vector_with_length((Vector){step[0], step[1]}, nib.pixel));
}

static void stroke_joined(const Vector *points, int count, Nib nib) {
    bool is_loop = points[0].x == points[count - 1].x && points[0].y == points[count - 1].y;
    bool bevels = graphics.state.line_join == JOIN_BEVEL;
    int rib_count = bevels ? lay_ribs(points, count, is_loop, true, nib) : lay_ribs(points, count, is_loop, false, nib);
    if (!is_loop) {
        extend_fringe(&ribs[0], &ribs[1], nib);
        extend_fringe(&ribs[rib_count - 1], &ribs[rib_count - 2], nib);
    }
    // The last rib of a mitred loop is straight, so a fringe across it would cover nothing.
    draw_ribs(ribs, rib_count, !is_loop || bevels, !is_loop, nib);
}

void stroke_segment(Vector from, Vector to) {
    Nib nib = current_nib();
    Vector along = vector_subtract(to, from), way = vector_scale(along, 1 / vector_length(along)),
           left = {-way.y, way.x};
    Pair reach = outwards(left, left) * nib.half_width,
         fade = outwards(left, left) * copysignf(nib.pixel, nib.half_width);
    Pair start = twice(from) + reach, end = twice(to) + reach, beyond = twice(way) * nib.pixel;
    draw_ribs((Rib[]){{start, start + fade - beyond}, {end, end + fade + beyond}}, 2, true, true, nib);
}

void stroke(const Vector *points, int count) {
    if (count > 2 && graphics.state.line_join != JOIN_NONE) {
        stroke_joined(points, count, current_nib());
        return;
    }
    for (int i = 0; i + 1 < count; i++) {
        stroke_segment(points[i], points[i + 1]);
    }
}

void stroke_rectangle(Vector corner, Vector opposite) {
    Vector points[] = {corner, {corner.x, opposite.y}, opposite, {opposite.x, corner.y}, corner};
    if (graphics.state.line_join != JOIN_MITER || !(corner.x < opposite.x && corner.y < opposite.y)) {
        stroke(points, COUNT_OF(points));
        return;
    }
    // Square corners need no working out.
    static const Pair diagonals[] = {{-1, -1, 1, 1}, {-1, 1, 1, -1}, {1, 1, -1, -1}, {1, -1, -1, 1}, {-1, -1, 1, 1}};
    Nib nib = current_nib();
    float fade = copysignf(nib.pixel * (float)M_SQRT1_2, nib.half_width);
    Rib around[COUNT_OF(points)];
#pragma GCC unroll 5
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        around[i].edge = twice(points[i]) + diagonals[i] * nib.half_width;
        around[i].fringe = around[i].edge + diagonals[i] * fade;
    }
    draw_ribs(around, COUNT_OF(around), false, false, nib);
}
