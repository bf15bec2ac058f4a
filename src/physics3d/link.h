// Joints. Two bodies that are joined do not collide with each other.
#pragma once

#include "physics3d/physics.h"

typedef struct Link Link;

typedef enum { LINK_BALL, LINK_HINGE, LINK_SLIDER } LinkKind;

// Joins two different bodies as they stand now. A ball needs no axis and a slider no anchor; an axis is not zero.
Link *link_create(LinkKind kind, Rigid *a, Rigid *b, Vec3 anchor, Vec3 axis);
// A link outlives its bodies, but then holds nothing.
void link_destroy(Link *link);
LinkKind link_kind(const Link *link);

// The rest are for hinges, in radians, and sliders, in metres: how far `b` has gone along the axis, as seen from `a`.
double link_position(const Link *link);
// A hinge's must be within half a turn of 0.
void link_set_limits(Link *link, double low, double high);
// A strength of 0 switches it off; a speed of 0 makes it a brake.
void link_set_motor(Link *link, double speed, double strength);
