#include "collide/collide.h"

#include "collide/bounds.h"

static bool reaches_line(Segment segment, Segment line) {
    return side_of(line, segment.from) * side_of(line, segment.to) <= 0;
}

// The bounds alone decide between segments that lie on one line.
bool collide_segments(Segment a, Segment b) {
    return bounds_meet(bounds_of_segment(a), bounds_of_segment(b)) && reaches_line(a, b) && reaches_line(b, a);
}
