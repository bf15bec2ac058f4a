#pragma once

#include "api/love/math/vector.h"

enum { STROKE_SPARE_POINTS = 4 };

// Draws a line through at least two points, in the current colour, transform, width, style and join. It is a closed
// loop if it ends where it began. There must be room for STROKE_SPARE_POINTS more.
void stroke(Vector *points, int count);
void stroke_segment(Vector from, Vector to);
// The same for the loop that goes down from one corner, and round by the opposite one.
void stroke_rectangle(Vector corner, Vector opposite);
