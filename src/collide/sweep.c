#include "collide/sweep.h"

#include "base/memory.h"
#include "collide/bounds.h"
#include "collide/collide.h"

// The moment distance / speed, where the speed is positive.
typedef struct {
    Difference distance, speed;
} Moment;

// When, along one axis, a moving box is level with a still one.
typedef struct {
    Moment enter, leave;
} Passage;

// A point that moves past a circle.
typedef struct {
    Offset start; // From the centre.
    Offset motion;
    Difference reach;
} Flyby;

static const Moment START = {{0, 0}, {1, 0}};
static const Moment END = {{1, 0}, {1, 0}};
static const Point UP = {0, -1};

static Difference negated(Difference difference) {
    return (Difference){difference.minus, difference.plus};
}

static long double widened(Difference difference) {
    return (long double)difference.plus - difference.minus;
}

__attribute__((noinline)) static bool exactly_at_most(Difference a, Difference b) {
    Term terms[] = {{1, {a}}, {-1, {b}}};
    return exact_sum(terms, COUNT_OF(terms), 1) <= 0;
}

static bool at_most(Difference a, Difference b) {
    return rounded(a) != rounded(b) ? rounded(a) < rounded(b) : exactly_at_most(a, b);
}

static Offset offset_of(Point motion) {
    return offset_between((Point){0, 0}, motion);
}

static Point moved(Point point, Point motion) {
    return (Point){point.x + motion.x, point.y + motion.y};
}

static bool is_finite(Point point) {
    return isfinite(point.x) && isfinite(point.y);
}

static bool not_after(Moment a, Moment b) {
    return cross_sign((Offset){a.distance, a.speed}, (Offset){b.distance, b.speed}) <= 0;
}

// Whether a box is level with its target at some time in the move, given how far it must go to draw level and to be
// about to leave. Either distance may be negative.
static bool find_passage(Difference to_enter, Difference to_leave, Difference speed, Passage *passage) {
    if (rounded(speed) < 0) {
        Difference to_enter_backwards = negated(to_leave);
        to_leave = negated(to_enter);
        to_enter = to_enter_backwards;
        speed = negated(speed);
    }
    if (rounded(to_leave) < 0 || !at_most(to_enter, speed)) {
        return false;
    }
    passage->enter = rounded(to_enter) > 0 ? (Moment){to_enter, speed} : START;
    passage->leave = rounded(speed) > 0 ? (Moment){to_leave, speed} : END;
    return true;
}

// For a box that starts apart from its target.
static bool box_arrives(Bounds mover, Offset motion, Bounds target, Touch *touch) {
    Passage x;
    Passage y;
    if (!find_passage((Difference){target.left, mover.right}, (Difference){target.right, mover.left}, motion.x, &x) ||
        !find_passage((Difference){target.top, mover.bottom}, (Difference){target.bottom, mover.top}, motion.y, &y)) {
        return false;
    }
    bool vertical = not_after(x.enter, y.enter);
    Moment arrival = vertical ? y.enter : x.enter;
    touch->time = widened(arrival.distance) / widened(arrival.speed);
    touch->normal =
        vertical ? (Point){0, -copysign(1, rounded(motion.y))} : (Point){-copysign(1, rounded(motion.x)), 0};
    return not_after(arrival, vertical ? x.leave : y.leave);
}

static Point way_out_of_box(Bounds mover, Point motion, Bounds target) {
    struct {
        Difference depth;
        Point normal;
        bool against_motion;
    } ways[] = {
        {{mover.bottom, target.top}, UP, motion.y > 0},
        {{target.bottom, mover.top}, {0, 1}, motion.y < 0},
        {{mover.right, target.left}, {-1, 0}, motion.x > 0},
        {{target.right, mover.left}, {1, 0}, motion.x < 0},
    };
    __auto_type best = ways[0];
#pragma GCC unroll 3
    for (size_t i = 1; i < COUNT_OF(ways); i++) {
        bool wins_a_tie = ways[i].against_motion && !best.against_motion;
        if (wins_a_tie ? at_most(ways[i].depth, best.depth) : !at_most(best.depth, ways[i].depth)) {
            best = ways[i];
        }
    }
    return best.normal;
}

// A mover of no size is a point. Flat, since handing these structs on through memory would cost more than the sums.
__attribute__((flatten)) static bool sweep_box(Rect mover, Point motion, Rect target, Touch *touch) {
    Bounds start = bounds_of_rect(mover);
    Bounds still = bounds_of_rect(target);
    if (bounds_meet(start, still)) {
        *touch = (Touch){0, way_out_of_box(start, motion, still)};
        return true;
    }
    if (box_arrives(start, offset_of(motion), still, touch)) {
        return true;
    }
    Point corner = moved((Point){mover.x, mover.y}, motion);
    Bounds end = bounds_of_rect((Rect){corner.x, corner.y, mover.width, mover.height});
    if (bounds_meet(end, still)) {
        *touch = (Touch){1, way_out_of_box(end, motion, still)};
        return true;
    }
    return false;
}

// Whether, along one axis, a move falls short of its target by more than rounding could explain. Most misses do.
static inline bool falls_short(double start, double size, double motion, double target, double target_size) {
    double gap = larger(target - (start + size), start - (target + target_size));
    return gap > fabs(motion) + 8 * DBL_EPSILON * (fabs(start) + fabs(motion) + size);
}

static inline bool may_arrive(Rect mover, Point motion, Rect target) {
    bool across = falls_short(mover.x, mover.width, motion.x, target.x, target.width);
    bool down = falls_short(mover.y, mover.height, motion.y, target.y, target.height);
    return !(across | down);
}

bool sweep_rects(Rect mover, Point motion, Rect target, Touch *touch) {
    return may_arrive(mover, motion, target) && rects_have_size(mover, target) &&
           sweep_box(mover, motion, target, touch);
}

bool sweep_point_rect(Point mover, Point motion, Rect target, Touch *touch) {
    Rect point = {mover.x, mover.y, 0, 0};
    return may_arrive(point, motion, target) && rect_has_size(target) && sweep_box(point, motion, target, touch);
}

bool collide_segment_rect(Segment segment, Rect rect) {
    if (!bounds_meet(bounds_of_segment(segment), bounds_of_rect(rect))) {
        return false;
    }
    Touch touch;
    Offset motion = offset_between(segment.from, segment.to);
    return collide_point_rect(segment.from, rect) ||
           (rect_has_size(rect) && box_arrives(bounds_of_point(segment.from), motion, bounds_of_rect(rect), &touch));
}

// With p for the start, d for the motion and r for the reach, the point is on the circle when
//     |d|² t² + 2 (p·d) t + |p|² - r² = 0.
// This is a quarter of that equation's discriminant: r² |d|² - (p×d)².
static long double discriminant(const Flyby *flyby) {
    Offset p = flyby->start;
    Offset d = flyby->motion;
    Difference r = flyby->reach;
    Term terms[] = {
        {1, {r, r, d.x, d.x}},      {1, {r, r, d.y, d.y}},     {-1, {p.x, p.x, d.y, d.y}},
        {-1, {p.y, p.y, d.x, d.x}}, {2, {p.x, p.y, d.x, d.y}},
    };
    return exact_sum(terms, COUNT_OF(terms), 4);
}

// (p + d)·d > 0
static bool ends_receding(const Flyby *flyby) {
    Offset p = flyby->start;
    Offset d = flyby->motion;
    Term terms[] = {{1, {p.x, d.x}}, {1, {p.y, d.y}}, {1, {d.x, d.x}}, {1, {d.y, d.y}}};
    return exact_sum(terms, COUNT_OF(terms), 2) > 0;
}

// |p + d|² <= r²
static bool ends_within_reach(const Flyby *flyby) {
    Offset p = flyby->start;
    Offset d = flyby->motion;
    Difference r = flyby->reach;
    Term terms[] = {
        {1, {p.x, p.x}}, {2, {p.x, d.x}}, {1, {d.x, d.x}}, {1, {p.y, p.y}},
        {2, {p.y, d.y}}, {1, {d.y, d.y}}, {-1, {r, r}},
    };
    return exact_sum(terms, COUNT_OF(terms), 2) <= 0;
}

// Whether, along one axis, the whole move is out of reach by more than rounding could explain. Most misses are.
static bool stays_clear(Difference start, Difference motion, Difference reach) {
    double distance = fabs(rounded(start));
    double range = fabs(rounded(motion)) + rounded(reach);
    return distance > range && clearly_differ(distance, range);
}

// For a point that starts out of reach.
static bool comes_within_reach(const Flyby *flyby) {
    if (stays_clear(flyby->start.x, flyby->motion.x, flyby->reach) ||
        stays_clear(flyby->start.y, flyby->motion.y, flyby->reach) || exact_dot(flyby->start, flyby->motion) >= 0) {
        return false;
    }
    return ends_receding(flyby) ? discriminant(flyby) >= 0 : ends_within_reach(flyby);
}

static Point direction_of(long double x, long double y) {
    long double length = sqrtl(x * x + y * y);
    // Adding zero keeps a script from printing -0.
    return length > 0 ? (Point){x / length + 0.0, y / length + 0.0} : UP;
}

// The normal is put together from its parts across and along the motion: p + t d would lose it after a long move.
static Touch first_touch(const Flyby *flyby) {
    long double along = sqrtl(discriminant(flyby));
    long double across = exact_cross(flyby->start, flyby->motion);
    long double dx = widened(flyby->motion.x);
    long double dy = widened(flyby->motion.y);
    double time = exact_excess(flyby->start, flyby->reach) / (along - exact_dot(flyby->start, flyby->motion));
    return (Touch){smaller(time, 1), direction_of(across * dy - along * dx, -across * dx - along * dy)};
}

static Point way_out_of_circle(Circle mover, Circle target) {
    Offset offset = offset_between(target.centre, mover.centre);
    return direction_of(widened(offset.x), widened(offset.y));
}

bool sweep_circles(Circle mover, Point motion, Circle target, Touch *touch) {
    if (mover.radius <= 0 || target.radius <= 0) {
        return false;
    }
    if (collide_circles(mover, target)) {
        *touch = (Touch){0, way_out_of_circle(mover, target)};
        return true;
    }
    Flyby flyby = {offset_between(target.centre, mover.centre), offset_of(motion), sum_of(mover.radius, target.radius)};
    if (comes_within_reach(&flyby)) {
        *touch = first_touch(&flyby);
        return true;
    }
    Circle end = {moved(mover.centre, motion), mover.radius};
    if (is_finite(end.centre) && collide_circles(end, target)) {
        *touch = (Touch){1, way_out_of_circle(end, target)};
        return true;
    }
    return false;
}

bool collide_segment_circle(Segment segment, Circle circle) {
    Flyby flyby = {
        offset_between(circle.centre, segment.from),
        offset_between(segment.from, segment.to),
        {circle.radius, 0},
    };
    return collide_point_circle(segment.from, circle) || (circle.radius > 0 && comes_within_reach(&flyby));
}
