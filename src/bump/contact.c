// Two edges that a game means to be level often differ in their last digits, so edges count as level when they are
// within a slack of each other. Two rules then keep a mover from catching on the seam between tiles. A box is hit on
// the axis along which the mover is not yet deeper in it than the slack. And where that holds for both axes, at a
// corner, the contact gives way to any face that is met at the same moment.
#include "bump/contact.h"

// One axis of a mover and of the box that it may hit.
typedef struct {
    double start, size, goal;
    double other_start, other_size;
} Axis;

// How a mover passes the other box along one axis. Times are fractions of the move.
typedef struct {
    double speed;
    double gap;   // to the near side; negative once past it
    double slack; // at the near side
    double enter; // when it reaches the near side; -infinity if it starts deeper than the slack
    double leave; // when it comes within the slack of the far side
} Passage;

// The slack between two edges that were computed from numbers of this magnitude, on boxes no thinner than `size`.
static double slack(double magnitude, double size) {
    double usual = smaller(1e-10, size * 0x1p-20);
    return smaller(larger(usual, magnitude * 0x1p-50), size / 4);
}

// The gap to the other box from its low side (left or top), and from its high side. Both are negative inside it.
static double low_gap(Axis axis) {
    return axis.other_start - axis.start - axis.size;
}

static double high_gap(Axis axis) {
    return axis.start - (axis.other_start + axis.other_size);
}

static double slack_at(Axis axis, bool low_side) {
    double magnitude = fabs(axis.start) + fabs(axis.other_start) + (low_side ? axis.size : axis.other_size);
    return slack(magnitude, smaller(axis.size, axis.other_size));
}

// False if the mover is never deeper than the slack.
static inline bool pass(Axis axis, Passage *passage) {
    bool from_low = axis.goal > axis.start;
    double speed = fabs(axis.goal - axis.start);
    double gap = from_low ? low_gap(axis) : high_gap(axis);
    double way_out = -(from_low ? high_gap(axis) : low_gap(axis)) - slack_at(axis, !from_low);
    double near_slack = slack_at(axis, from_low);
    bool inside = gap < -near_slack;
    if (way_out <= 0 || (speed == 0 && !inside)) {
        return false;
    }
    double enter = inside ? -INFINITY : gap <= near_slack ? 0 : smaller(gap / speed, 1);
    *passage = (Passage){speed, gap, near_slack, enter, way_out / speed};
    return true;
}

// When the mover is as deep as the given share of the slack; 1 if it never is.
static double sinks_at(Passage passage, double share) {
    return passage.enter < 0 ? -INFINITY : smaller((passage.gap + passage.slack * share) / passage.speed, 1);
}

static bool is_shallow(Passage passage, double time) {
    return passage.enter >= 0 && time * passage.speed - passage.gap <= passage.slack;
}

// A corner stops a mover sideways, unless it is all but skimming along the top or the bottom.
static bool corner_stops_x(Passage across, Passage down, double time, double width) {
    double sunk = sinks_at(down, 1);
    if (sunk < 1) {
        return (sunk - time) * across.speed < width / 2;
    }
    return sinks_at(across, 1) == 1 && across.speed <= down.speed;
}

// Where the mover rests against a side: outside it however the sum rounds, and on its own side however thin the box.
static double against(Axis axis, bool low_side) {
    if (!low_side) {
        double edge = axis.other_start + axis.other_size;
        return edge > axis.other_start ? edge : nextafter(edge, INFINITY);
    }
    double place = axis.start + axis.size == axis.other_start ? axis.start : axis.other_start - axis.size;
    return place + axis.size <= axis.other_start && place < axis.other_start ? place : nextafter(place, -INFINITY);
}

// How far the mover has come along the side that it hits.
static double along(Axis axis, double time) {
    if (axis.goal == axis.start) {
        return axis.start;
    }
    double travel = (axis.goal - axis.start) * time;
    double place = axis.start + travel;
    // After a long way the error may exceed the slack here. Falling short by it keeps out of whatever lies ahead.
    double error = travel * 0x1p-51;
    if (fabs(error) > slack(2 * fabs(place), axis.size)) {
        place -= error;
    }
    return clamp(place, smaller(axis.other_start - axis.size, axis.start),
                 larger(axis.other_start + axis.other_size, axis.start));
}

static inline void touch(BumpContact *contact, Axis x, Axis y, bool on_x, bool low_side, double time) {
    double normal = low_side ? -1 : 1;
    contact->normal_x = on_x ? normal : 0;
    contact->normal_y = on_x ? 0 : normal;
    contact->touch_x = on_x ? against(x, low_side) : along(x, time);
    contact->touch_y = on_x ? along(y, time) : against(y, low_side);
}

static void back_out(BumpContact *contact, Axis x, Axis y, Passage across, Passage down) {
    double depth_x = -larger(low_gap(x), high_gap(x));
    double depth_y = -larger(low_gap(y), high_gap(y));
    contact->overlaps = true;
    contact->ti = contact->order = -smaller(x.size, depth_x) * smaller(y.size, depth_y);
    if (across.speed == 0 && down.speed == 0) {
        bool on_x = depth_x < depth_y;
        Axis way = on_x ? x : y;
        touch(contact, x, y, on_x, low_gap(way) > high_gap(way), 0);
        return;
    }
    double time_x = across.gap / across.speed;
    double time_y = down.gap / down.speed;
    bool on_x = across.speed > 0 && time_x >= time_y;
    touch(contact, x, y, on_x, on_x ? x.goal > x.start : y.goal > y.start, larger(time_x, time_y));
}

bool bump_detect(const Rect *mover, double goal_x, double goal_y, const Rect *other, BumpContact *contact) {
    Axis x = {mover->x, mover->width, goal_x, other->x, other->width};
    Axis y = {mover->y, mover->height, goal_y, other->y, other->height};
    Passage across;
    Passage down;
    if (!bump_overlaps(bump_bounds(*mover, goal_x, goal_y), *other) || !pass(x, &across) || !pass(y, &down)) {
        return false;
    }
    *contact = (BumpContact){.other = *other};
    double time = larger(across.enter, down.enter);
    if (time < 0) {
        back_out(contact, x, y, across, down);
        return true;
    }
    if (sinks_at(across, 1) > down.leave || sinks_at(down, 1) > across.leave) {
        return false;
    }
    bool on_x = across.enter >= down.enter;
    contact->ti = contact->order = time;
    contact->corner = is_shallow(on_x ? down : across, time);
    if (contact->corner) {
        on_x = corner_stops_x(across, down, time, x.size);
        contact->order = larger(time, larger(sinks_at(across, 0.5), sinks_at(down, 0.5)));
    }
    touch(contact, x, y, on_x, on_x ? x.goal > x.start : y.goal > y.start, time);
    return true;
}

static bool clip_axis(double low, double high, double from, double to, bool on_x, BumpCrossing *crossing) {
    if (from == to) {
        return low < from && from < high;
    }
    double direction = to > from ? 1 : -1;
    double enter = ((to > from ? low : high) - from) / (to - from);
    double leave = ((to > from ? high : low) - from) / (to - from);
    if (enter > crossing->leave || leave < crossing->enter) {
        return false;
    }
    if (enter > crossing->enter) {
        crossing->enter = enter;
        crossing->enter_x = on_x ? -direction : 0;
        crossing->enter_y = on_x ? 0 : -direction;
    }
    if (leave < crossing->leave) {
        crossing->leave = leave;
        crossing->leave_x = on_x ? direction : 0;
        crossing->leave_y = on_x ? 0 : direction;
    }
    return true;
}

bool bump_clip(const Rect *box, double x1, double y1, double x2, double y2, BumpCrossing *crossing) {
    return clip_axis(box->x, box->x + box->width, x1, x2, true, crossing) &&
           clip_axis(box->y, box->y + box->height, y1, y2, false, crossing);
}

static bool spans(double start, double size, double point) {
    return point - start > slack(fabs(point), size) && start + size - point > slack(fabs(point), size);
}

bool bump_contains(const Rect *box, double x, double y) {
    return spans(box->x, box->width, x) && spans(box->y, box->height, y);
}

double bump_square_distance(const Rect *a, const Rect *b) {
    double x = a->x - b->x + (a->width - b->width) / 2;
    double y = a->y - b->y + (a->height - b->height) / 2;
    return x * x + y * y;
}
