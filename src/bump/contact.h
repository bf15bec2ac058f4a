// Where a moving box, a segment or a point meets one box.
// src/api/kit/bump/native.lua repeats the layout of the structs here.
#pragma once

#include "bump/bounds.h"

typedef struct {
    bool overlaps; // the boxes overlapped from the start
    bool corner;   // they meet corner to corner, so either normal would do
    double ti;     // the fraction of the move made; for an overlap, minus its area
    double order;  // ti, but a little later for a corner, so that a face which is met with it comes first
    double normal_x, normal_y;
    double touch_x, touch_y;
    Rect other;
} BumpContact;

// The stretch of a line that lies in a box, as fractions of a segment, with the normals of the sides at its ends.
typedef struct {
    double enter, leave;
    double enter_x, enter_y, leave_x, leave_y;
} BumpCrossing;

// False if the mover does not enter the other box on its way to the goal: grazing is not entering, and neither is an
// overlap that rounding can explain. At the touch the mover is outside the other box, exactly. A mover that starts
// inside backs out along its line of motion, or by the shortest way if it has none.
bool bump_detect(const Rect *mover, double goal_x, double goal_y, const Rect *other, BumpContact *contact);

// Narrows a crossing to the part inside the box. False if none is left. An end that did not move keeps its normal.
bool bump_clip(const Rect *box, double x1, double y1, double x2, double y2, BumpCrossing *crossing);

// A point on the boundary, or within rounding of it, is not contained.
bool bump_contains(const Rect *box, double x, double y);

// The square of the distance between the centres.
double bump_square_distance(const Rect *a, const Rect *b);
