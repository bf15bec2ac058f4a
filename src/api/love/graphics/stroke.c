// A line is a ribbon, stretched over ribs that cross it at each point. A smooth one is drawn a little narrower, inside
// a fringe that fades out over one pixel. The triangles are the ones that LÖVE draws, in its order wherever that shows.
#include "api/love/graphics/stroke.h"

#include "api/love/graphics/pen.h"
#include "base/memory.h"

#define INLINE __attribute__((always_inline)) static inline

// The vertices of a rib. A rough line has only the first two.
enum { LEFT, RIGHT, LEFT_FRINGE, RIGHT_FRINGE, SMOOTH_VERTICES, ROUGH_VERTICES = 2 };

// What may be drawn, in the order in which it is: the fringe goes down the left side and back up the right.
enum { RIBBON = 1, LEFT_SIDE = 2, END = 4, RIGHT_SIDE = 8, START = 16, ALL_BUT_ENDS = RIBBON | LEFT_SIDE | RIGHT_SIDE };

enum { MOST_RIBS_AT_ONCE = BATCH_VERTICES / SMOOTH_VERTICES / 2 };

// Each has the point on the left of the line, and then the one on the right.
typedef struct {
    Pair edge, fringe;
} Rib;

// These two hold one for each of four points in a row.

typedef struct {
    Lanes x, y;
} Vectors;

typedef struct {
    Vectors along;
    Lanes length;
    Vectors normal; // To the left edge.
} Segments;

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

// Both are given as they point on the left.
INLINE Pair outwards(Vector left, Vector right) {
    return (Pair){left.x, left.y, -right.x, -right.y};
}

// The fringe along one edge of the ribbon, from one of its vertices to another.
INLINE QuadIndices fringe_between(int from, int to) {
    return quad_indices(to, from, from + LEFT_FRINGE, to + LEFT_FRINGE);
}

// Draws those parts, of at most MOST_RIBS_AT_ONCE ribs.
INLINE void draw_parts(const Rib *rib, int count, unsigned parts, bool is_smooth) {
    int spans = count - 1, each = is_smooth ? SMOOTH_VERTICES : ROUGH_VERTICES;
    int along = !!(parts & RIBBON) + !!(parts & LEFT_SIDE) + !!(parts & RIGHT_SIDE);
    Lattice lattice = pen_lattice(each * count, INDICES_A_QUAD * (along * spans + !!(parts & END) + !!(parts & START)));
    Color color = graphics.state.tint, clear = color_with_alpha(color, 0);
    Affine at = graphics.place.affine;
    for (Vertex *vertex = lattice.vertices, *end = vertex + each * count; vertex < end; vertex += each, rib++) {
        Pair edge = pair_transformed(rib->edge, at), fringe = pair_transformed(rib->fringe, at);
        vertex_write(vertex + LEFT, spot_in_pair(LEFT, edge), color);
        vertex_write(vertex + RIGHT, spot_in_pair(RIGHT, edge), color);
        if (is_smooth) {
            vertex_write(vertex + LEFT_FRINGE, spot_in_pair(LEFT, fringe), clear);
            vertex_write(vertex + RIGHT_FRINGE, spot_in_pair(RIGHT, fringe), clear);
        }
    }
    QuadIndices step = quad_indices(each, each, each, each);
    Index first = lattice.first, last = (Index)(first + each * spans), *next = lattice.indices;
    next = indices_repeat(next, quad_indices(each + LEFT, LEFT, RIGHT, each + RIGHT) + first, step,
                          parts & RIBBON ? spans : 0);
    next = indices_repeat(next, fringe_between(LEFT, each + LEFT) + first, step, parts & LEFT_SIDE ? spans : 0);
    next = indices_repeat(next, fringe_between(LEFT, RIGHT) + last, step, parts & END ? 1 : 0);
    next = indices_repeat(next, fringe_between(RIGHT, RIGHT - each) + last, -step, parts & RIGHT_SIDE ? spans : 0);
    indices_repeat(next, fringe_between(RIGHT, LEFT) + first, step, parts & START ? 1 : 0);
}

// `ends` are those that the fringe crosses.
INLINE void draw_ribs(const Rib *rib, int count, unsigned ends, Nib nib) {
    if (nib.is_smooth) {
        draw_parts(rib, count, ALL_BUT_ENDS | ends, true);
    } else {
        draw_parts(rib, count, RIBBON, false);
    }
}

// A line that is too long for the batch goes piece by piece. It is all of one colour, so the order of its parts shows
// only where the last to be drawn wins, or the first. Then each part has a pass to itself.
static void draw_in_pieces(int count, unsigned ends, Nib nib) {
    enum { SPANS = MOST_RIBS_AT_ONCE - 1 };
    const GraphicsState *state = &graphics.state;
    bool order_shows = state->blend_mode == MODE_REPLACE || state->blend_mode == MODE_NONE || state->depth_writes;
    int pieces = (count - 1 + SPANS - 1) / SPANS;
    for (unsigned left = nib.is_smooth ? ALL_BUT_ENDS | ends : RIBBON, pass = 0; left != 0; left &= ~pass) {
        pass = order_shows ? left & -left : left;
        for (int i = 0; i < pieces; i++) {
            int piece = pass == RIGHT_SIDE ? pieces - 1 - i : i;
            unsigned parts = pass & (ALL_BUT_ENDS | (piece == 0 ? START : 0) | (piece == pieces - 1 ? END : 0));
            if (parts != 0) {
                draw_parts(ribs + piece * SPANS, smaller_int(count - piece * SPANS, SPANS + 1), parts, nib.is_smooth);
            }
        }
    }
}

INLINE Vectors four_from(const Vector *points) {
    Pair first = two_at(points), last = two_at(points + 2);
    return (Vectors){__builtin_shufflevector(first, last, 0, 2, 4, 6),
                     __builtin_shufflevector(first, last, 1, 3, 5, 7)};
}

INLINE Vectors four_of(Vector v) {
    return (Vectors){lanes_of(v.x), lanes_of(v.y)};
}

INLINE Vector in_lane(Vectors v, int lane) {
    return (Vector){v.x[lane], v.y[lane]};
}

INLINE Vectors difference(Vectors a, Vectors b) {
    return (Vectors){a.x - b.x, a.y - b.y};
}

INLINE Lanes dot(Vectors a, Vectors b) {
    return a.x * b.x + a.y * b.y;
}

INLINE Lanes cross(Vectors a, Vectors b) {
    return a.x * b.y - a.y * b.x;
}

INLINE Segments segments_along(Vectors along, Nib nib) {
    Lanes length = lanes_sqrt(dot(along, along)), scale = nib.half_width / length;
    return (Segments){along, length, {-along.y * scale, along.x * scale}};
}

// Within about three degrees.
INLINE WholeLanes go_straight_on(Segments in, Segments out) {
    return (lanes_abs(cross(in.along, out.along)) < 0.05f * in.length * out.length) & (dot(in.along, out.along) > 0);
}

// To where the two segments' left edges meet.
INLINE Vectors miters_between(Segments in, Segments out) {
    Lanes overshoot = cross(difference(out.normal, in.normal), out.along) / cross(in.along, out.along);
    return (Vectors){in.normal.x + in.along.x * overshoot, in.normal.y + in.along.y * overshoot};
}

// The last of `before`, and then the first three of `now`.
INLINE Lanes one_back(Lanes before, Lanes now) {
    return __builtin_shufflevector(__builtin_shufflevector(before, now, 3, 3, 4, 4), now, 0, 2, 5, 6);
}

// Gives each of four points its left and right.
INLINE void pair_up(Vectors left, Vectors right, Pair pairs[LANE_COUNT]) {
    Pair lefts = __builtin_shufflevector(left.x, left.y, 0, 4, 1, 5);
    Pair rights = __builtin_shufflevector(right.x, right.y, 0, 4, 1, 5);
    pairs[0] = __builtin_shufflevector(lefts, rights, 0, 1, 4, 5);
    pairs[1] = __builtin_shufflevector(lefts, rights, 2, 3, 6, 7);
    lefts = __builtin_shufflevector(left.x, left.y, 2, 6, 3, 7);
    rights = __builtin_shufflevector(right.x, right.y, 2, 6, 3, 7);
    pairs[2] = __builtin_shufflevector(lefts, rights, 0, 1, 4, 5);
    pairs[3] = __builtin_shufflevector(lefts, rights, 2, 3, 6, 7);
}

// These two return how many ribs they have laid. `arrival` leads to the first point, and one more follows the last.

static int lay_mitred_ribs(const Vector *points, int count, Vector arrival, Nib nib) {
    Vectors before = four_of(arrival);
    Rib *rib = ribs;
    for (int i = 0; i < count; i += LANE_COUNT) {
        Vectors at = four_from(points + i), along = difference(four_from(points + i + 1), at);
        Segments in = segments_along((Vectors){one_back(before.x, along.x), one_back(before.y, along.y)}, nib);
        Segments out = segments_along(along, nib);
        WholeLanes is_straight = go_straight_on(in, out);
        Vectors miter = miters_between(in, out);
        Vectors reach = {lanes_choose(is_straight, in.normal.x, miter.x),
                         lanes_choose(is_straight, in.normal.y, miter.y)};
        Lanes scale = nib.pixel / lanes_sqrt(dot(reach, reach));
        Vectors fade = {reach.x * scale, reach.y * scale};
        Vectors left = {at.x + reach.x, at.y + reach.y}, right = difference(at, reach);
        Pair edges[LANE_COUNT], fringes[LANE_COUNT];
        pair_up(left, right, edges);
        pair_up((Vectors){left.x + fade.x, left.y + fade.y}, difference(right, fade), fringes);
#pragma GCC unroll 4
        for (int lane = 0; lane < LANE_COUNT; lane++) {
            *rib++ = (Rib){edges[lane], fringes[lane]};
        }
        before = along;
    }
    return count;
}

// `reach` leads from the point to the edges.
INLINE Rib rib_at(Vector point, Pair reach, Nib nib) {
    Pair edge = twice(point) + reach, squares = reach * reach;
    return (Rib){edge, edge + reach * (nib.pixel / lanes_sqrt(squares + with_x_and_y_swapped(squares)))};
}

// A bevel is cut from where the line last turned, so these go one point at a time.
static int lay_bevelled_ribs(const Vector *points, int count, Vector arrival, Nib nib) {
    Segments in = segments_along(four_of(arrival), nib);
    Rib *rib = ribs;
    for (int i = 0; i < count; i++) {
        Segments out = segments_along(four_of(vector_subtract(points[i + 1], points[i])), nib);
        Vector coming = in_lane(in.normal, 0), going = in_lane(out.normal, 0);
        if (go_straight_on(in, out)[0]) {
            *rib++ = rib_at(points[i], outwards(going, going), nib);
            out.normal = in.normal;
        } else {
            Vector miter = in_lane(miters_between(in, out), 0);
            bool turns_left = cross(in.along, out.along)[0] > 0;
            *rib++ = rib_at(points[i], turns_left ? outwards(miter, coming) : outwards(coming, miter), nib);
            *rib++ = rib_at(points[i], turns_left ? outwards(miter, going) : outwards(going, miter), nib);
        }
        in = out;
    }
    return (int)(rib - ribs);
}

// Pushes the fringe a pixel past an open end.
INLINE void extend_fringe(Rib *end, const Rib *neighbour, Nib nib) {
    Pair step = end->fringe - neighbour->fringe;
    end->fringe += twice(vector_with_length((Vector){step[0], step[1]}, nib.pixel));
}

static void stroke_joined(Vector *points, int count, Nib nib) {
    Vector first = points[0], last = points[count - 1], departure = vector_subtract(last, points[count - 2]);
    bool is_loop = first.x == last.x && first.y == last.y, bevels = graphics.state.line_join == JOIN_BEVEL;
    Vector arrival = is_loop ? departure : vector_subtract(points[1], first);
    points[count] = is_loop ? points[1] : vector_add(last, departure);
    RESERVE(ribs, rib_capacity, 2 * count + LANE_COUNT);
    int rib_count = (bevels ? lay_bevelled_ribs : lay_mitred_ribs)(points, count, arrival, nib);
    if (!is_loop) {
        extend_fringe(&ribs[0], &ribs[1], nib);
        extend_fringe(&ribs[rib_count - 1], &ribs[rib_count - 2], nib);
    }
    // The last rib of a mitred loop is straight, so a fringe across it would cover nothing.
    unsigned ends = !is_loop ? START | END : bevels ? END : 0;
    if (rib_count <= MOST_RIBS_AT_ONCE) {
        draw_ribs(ribs, rib_count, ends, nib);
    } else {
        draw_in_pieces(rib_count, ends, nib);
    }
}

void stroke_segment(Vector from, Vector to) {
    Nib nib = current_nib();
    Vector along = vector_subtract(to, from), way = vector_scale(along, 1 / vector_length(along)),
           left = {-way.y, way.x};
    Pair reach = outwards(left, left) * nib.half_width,
         fade = outwards(left, left) * copysignf(nib.pixel, nib.half_width);
    Pair start = twice(from) + reach, end = twice(to) + reach, beyond = twice(way) * nib.pixel;
    draw_ribs((Rib[]){{start, start + fade - beyond}, {end, end + fade + beyond}}, 2, START | END, nib);
}

void stroke(Vector *points, int count) {
    if (count > 2 && graphics.state.line_join != JOIN_NONE) {
        stroke_joined(points, count, current_nib());
        return;
    }
    for (int i = 0; i + 1 < count; i++) {
        stroke_segment(points[i], points[i + 1]);
    }
}

void stroke_rectangle(Vector corner, Vector opposite) {
    enum { COUNT = 5 };
    const Vector points[COUNT] = {corner, {corner.x, opposite.y}, opposite, {opposite.x, corner.y}, corner};
    if (graphics.state.line_join != JOIN_MITER || !(corner.x < opposite.x && corner.y < opposite.y)) {
        stroke(memcpy((Vector[COUNT + STROKE_SPARE_POINTS]){0}, points, sizeof points), COUNT);
        return;
    }
    // Square corners need no working out.
    static const Pair diagonals[] = {{-1, -1, 1, 1}, {-1, 1, 1, -1}, {1, 1, -1, -1}, {1, -1, -1, 1}, {-1, -1, 1, 1}};
    Nib nib = current_nib();
    float fade = copysignf(nib.pixel * (float)M_SQRT1_2, nib.half_width);
    Rib around[COUNT];
#pragma GCC unroll 5
    for (int i = 0; i < COUNT; i++) {
        around[i].edge = twice(points[i]) + diagonals[i] * nib.half_width;
        around[i].fringe = around[i].edge + diagonals[i] * fade;
    }
    draw_ribs(around, COUNT, 0, nib);
}
