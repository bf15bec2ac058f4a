// When a shape that moves in a straight line first touches a still one. Hit or miss is exact, by the rule of
// collide/collide.h. A move also hits if it ends in touch once its end is rounded, as a script's x + dx would be.
#pragma once

#include "collide/shapes.h"

typedef struct {
    double time;  // From 0 to 1. Shapes that meet at the start touch at 0, whichever way the mover goes.
    Point normal; // Of unit length, pointing at the mover. At time 0 it is the shortest way out.
} Touch;

// Each fills in `touch` for a hit. Between faces that tie, one that opposes the motion wins, and then the first of top,
// bottom, left and right. Circles with one centre give a normal that points up.
bool sweep_rects(Rect mover, Point motion, Rect target, Touch *touch);
bool sweep_point_rect(Point mover, Point motion, Rect target, Touch *touch);
bool sweep_circles(Circle mover, Point motion, Circle target, Touch *touch);

// A segment is the path of a moving point. One that lies wholly inside the other shape hits it.
bool collide_segment_rect(Segment segment, Rect rect);
bool collide_segment_circle(Segment segment, Circle circle);
