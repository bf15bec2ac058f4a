// Scripts measure in pixels and Box2D in metres. The arithmetic is in floats, as LÖVE's is.
#pragma once

#include "physics2d/physics.h"

// How many times the metre enters a quantity: once in a force, twice in a torque.
typedef enum { PLAIN, LENGTH, AREA } Unit;

extern _Atomic float pixels_per_metre; // Shared by all threads.

static inline float scale_down(double pixels, Unit unit) {
    float value = pixels, scale = pixels_per_metre;
    return unit == PLAIN ? value : unit == LENGTH ? value / scale : value / scale / scale;
}

static inline float scale_up(float value, Unit unit) {
    float scale = pixels_per_metre;
    return unit == PLAIN ? value : unit == LENGTH ? value * scale : value * scale * scale;
}

static inline PhysicsVector vector_down(double x, double y) {
    return (PhysicsVector){scale_down(x, LENGTH), scale_down(y, LENGTH)};
}

static inline PhysicsVector vector_up(PhysicsVector vector) {
    return (PhysicsVector){scale_up(vector.x, LENGTH), scale_up(vector.y, LENGTH)};
}

// For a declared function's results.
static inline void give_vector(PhysicsVector vector, double *x, double *y) {
    *x = scale_up(vector.x, LENGTH);
    *y = scale_up(vector.y, LENGTH);
}
