// A walking character: an upright, driven capsule that climbs steps and slopes, slides along walls and falls along -y.
#pragma once

#include "physics3d/physics.h"

Rigid *walker_create(double radius, double height, double tag);

// It keeps this velocity over the ground until it is given another.
void walker_walk(Rigid *rigid, double x, double z);
void walker_set_rise(Rigid *rigid, double speed);
bool walker_is_grounded(const Rigid *rigid);
// The highest step that it climbs, and the steepest slope, in radians.
void walker_set_limits(Rigid *rigid, double step, double slope);
