// A line is a ribbon, stretched over ribs that cross it at each point. A smooth one is drawn a little narrower, inside
// a fringe that fades out over one pixel. The triangles are the ones that LÖVE draws, and in the same order.
#include "api/love/graphics/stroke.h"

#include "api/love/graphics/pen.h"
#include "base/memory.h"

enum { LEFT, RIGHT };

typedef struct {
    Vector edge[2], fringe[2];
} Rib;

typedef struct {
    Vector along;
    float length;
    Vector normal; // To the left edge.
} Segment;

typedef struct {
    float half_width, pixel;
    bool is_smooth;
} Nib;

static Rib *ribs;
static size_t rib_capacity;

static inline Segment segment_between(Vector from, Vector to, Nib nib) {
    Vector along = vector_subtract(to, from);
    float length = vector_length(along);
    return (Segment){along, length, vector_scale((Vector){-along.y, along.x}, nib.half_width / length)};
}

static inline Vector fringe_for(Vector reach, Nib nib) {
    return vector_scale(reach, nib.pixel / vector_length(reach));
}

// `left` and `right` both point to the left, and say how far that side's edge is.
static inline Rib rib_at(Vector point, Vector left, Vector right, Nib nib) {
    Rib rib = {.edge = {vector_add(point, left), vector_subtract(point, right)}};
    rib.fringe[LEFT] = vector_add(rib.edge[LEFT], fringe_for(left, nib));
    rib.fringe[RIGHT] = vector_subtract(rib.edge[RIGHT], fringe_for(right, nib));
    return rib;
}

// Within about three degrees.
static inline bool goes_straight_on(Segment in, Segment out) {
    return fabsf(vector_cross(in.along, out.along)) / (in.length * out.length) < 0.05f &&
           vector_dot(in.along, out.along) > 0;
}

// To where the two segments' left edges meet.
static inline Vector miter_between(Segment in, Segment out) {
    float overshoot =
        vector_cross(vector_subtract(out.normal, in.normal), out.along) / vector_cross(in.along, out.along);
    return vector_add(in.normal, vector_scale(in.along, overshoot));
}

// Returns how many ribs there are.
static inline int lay_ribs(const Vector *points, int count, bool is_loop, bool bevels, Nib nib) {
    RESERVE(ribs, rib_capacity, 2 * count);
    Rib *rib = ribs;
    Segment in = segment_between(points[is_loop ? count - 2 : 0], points[is_loop ? 0 : 1], nib);
    for (int i = 0; i < count; i++) {
        Vector point = points[i];
        Vector next = i + 1 < count ? points[i + 1] : is_loop ? points[1] : vector_add(point, in.along);
        Segment out = segment_between(point, next, nib);
        if (goes_straight_on(in, out)) {
            Vector normal = bevels ? out.normal : in.normal;
            *rib++ = rib_at(point, normal, normal, nib);
            // A bevel is cut from where the line last turned.
            out.normal = bevels ? in.normal : out.normal;
        } else if (!bevels) {
            Vector miter = miter_between(in, out);
            *rib++ = rib_at(point, miter, miter, nib);
        } else {
            Vector miter = miter_between(in, out);
            bool turns_left = vector_cross(in.along, out.along) > 0;
            *rib++ = rib_at(point, turns_left ? miter : in.normal, turns_left ? in.normal : miter, nib);
            *rib++ = rib_at(point, turns_left ? miter : out.normal, turns_left ? out.normal : miter, nib);
        }
        in = out;
    }
    return (int)(rib - ribs);
}

// Pushes the fringe a pixel past an open end.
static inline void extend_fringe(Rib *end, const Rib *neighbour, Nib nib) {
    Vector beyond = vector_with_length(vector_subtract(end->fringe[LEFT], neighbour->fringe[LEFT]), nib.pixel);
    end->fringe[LEFT] = vector_add(end->fringe[LEFT], beyond);
    end->fringe[RIGHT] = vector_add(end->fringe[RIGHT], beyond);
}

static inline void transform_rib(Rib *rib, Affine at) {
    for (int side = LEFT; side <= RIGHT; side++) {
        rib->edge[side] = vector_transformed(rib->edge[side], at);
        rib->fringe[side] = vector_transformed(rib->fringe[side], at);
    }
}

static inline void draw_ribbon(Pen *pen, const Rib *from, const Rib *to, Color color) {
    pen_fill(pen, to->edge[LEFT], from->edge[LEFT], from->edge[RIGHT], to->edge[RIGHT], color);
}

static inline void draw_fringe(Pen *pen, const Rib *from, int from_side, const Rib *to, int to_side, Color color) {
    Vertex *corner = pen_quad(pen);
    corner[0] = solid_vertex(to->edge[to_side], color);
    corner[1] = solid_vertex(from->edge[from_side], color);
    corner[2] = solid_vertex(from->fringe[from_side], color_with_alpha(color, 0));
    corner[3] = solid_vertex(to->fringe[to_side], color_with_alpha(color, 0));
}

// The fringe goes down the left side and back up the right, crossing at the ends where asked.
static inline void draw_ribs(Rib *first, int count, bool crosses_end, bool crosses_start, Nib nib) {
    Color color = graphics.state.tint;
    Affine at = graphics.place.affine;
    Rib *last = first + count - 1;
    Pen pen = {.owed = nib.is_smooth ? 3 * (count - 1) + crosses_end + crosses_start : count - 1};
    for (Rib *rib = first; rib <= last; rib++) {
        transform_rib(rib, at);
    }
    for (const Rib *rib = first; rib < last; rib++) {
        draw_ribbon(&pen, rib, rib + 1, color);
    }
    if (!nib.is_smooth) {
        return;
    }
    for (const Rib *rib = first; rib < last; rib++) {
        draw_fringe(&pen, rib, LEFT, rib + 1, LEFT, color);
    }
    if (crosses_end) {
        draw_fringe(&pen, last, LEFT, last, RIGHT, color);
    }
    for (const Rib *rib = last; rib > first; rib--) {
        draw_fringe(&pen, rib, RIGHT, rib - 1, RIGHT, color);
    }
    if (crosses_start) {
        draw_fringe(&pen, first, RIGHT, first, LEFT, color);
    }
}

// Without joins each segment is a line of its own.
static void stroke_segments(const Vector *points, int count, Nib nib) {
    for (int i = 0; i + 1 < count; i++) {
        Vector normal = segment_between(points[i], points[i + 1], nib).normal;
        Rib ends[2] = {rib_at(points[i], normal, normal, nib), rib_at(points[i + 1], normal, normal, nib)};
        extend_fringe(&ends[0], &ends[1], nib);
        extend_fringe(&ends[1], &ends[0], nib);
        draw_ribs(ends, 2, true, true, nib);
    }
}

void stroke(const Vector *points, int count) {
    Nib nib = {
        .half_width = graphics.state.line_width * 0.5f,
        .pixel = 1 / (graphics.place.pixel_scale > 1e-6f ? graphics.place.pixel_scale : 1e-6f),
        .is_smooth = graphics.state.line_style == LINE_SMOOTH,
    };
    nib.half_width -= nib.is_smooth ? nib.pixel * 0.3f : 0;
    if (graphics.state.line_join == JOIN_NONE) {
        stroke_segments(points, count, nib);
        return;
    }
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
