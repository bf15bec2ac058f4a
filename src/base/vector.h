// Places and turns in double precision, which a simulation needs and cglm does not have.
#pragma once

#include <math.h>

typedef struct {
    double x, y, z;
} Vec3;

// A unit quaternion, in ODE's order.
typedef struct {
    double w, x, y, z;
} Turn;

typedef struct {
    Vec3 position;
    Turn turn;
} Stance;

#define NO_TURN ((Turn){1, 0, 0, 0})

static inline Vec3 vec3_of(const double *xyz) {
    return (Vec3){xyz[0], xyz[1], xyz[2]};
}

static inline Vec3 vec3_add(Vec3 a, Vec3 b) {
    return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vec3 vec3_sub(Vec3 a, Vec3 b) {
    return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vec3 vec3_scale(Vec3 v, double factor) {
    return (Vec3){v.x * factor, v.y * factor, v.z * factor};
}

// a + b * factor
static inline Vec3 vec3_along(Vec3 a, Vec3 b, double factor) {
    return vec3_add(a, vec3_scale(b, factor));
}

static inline Vec3 vec3_between(Vec3 from, Vec3 to, double share) {
    return vec3_along(from, vec3_sub(to, from), share);
}

static inline double vec3_dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 vec3_cross(Vec3 a, Vec3 b) {
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double vec3_length(Vec3 v) {
    return sqrt(vec3_dot(v, v));
}

// Zero stays zero.
static inline Vec3 vec3_unit(Vec3 v) {
    double largest = fmax(fabs(v.x), fmax(fabs(v.y), fabs(v.z)));
    if (largest == 0) {
        return v;
    }
    v = (Vec3){v.x / largest, v.y / largest, v.z / largest};
    return vec3_scale(v, 1 / vec3_length(v));
}

// Shortened to `longest` if it is longer.
static inline Vec3 vec3_limit(Vec3 v, double longest) {
    return vec3_dot(v, v) <= longest * longest ? v : vec3_scale(vec3_unit(v), longest);
}

static inline Vec3 turn_apply(Turn turn, Vec3 v) {
    Vec3 axis = {turn.x, turn.y, turn.z};
    Vec3 twice = vec3_scale(vec3_cross(axis, v), 2);
    return vec3_add(vec3_along(v, twice, turn.w), vec3_cross(axis, twice));
}

static inline Turn turn_inverse(Turn turn) {
    return (Turn){turn.w, -turn.x, -turn.y, -turn.z};
}

// First `b`, then `a`.
static inline Turn turn_after(Turn a, Turn b) {
    return (Turn){a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z, a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
                  a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x, a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w};
}

// For turns that are close together.
static inline Turn turn_between(Turn from, Turn to, double share) {
    double rest = 1 - share;
    share = copysign(share, from.w * to.w + from.x * to.x + from.y * to.y + from.z * to.z);
    Turn mix = {from.w * rest + to.w * share, from.x * rest + to.x * share, from.y * rest + to.y * share,
                from.z * rest + to.z * share};
    double length = sqrt(mix.w * mix.w + mix.x * mix.x + mix.y * mix.y + mix.z * mix.z);
    return (Turn){mix.w / length, mix.x / length, mix.y / length, mix.z / length};
}

// The axis of the shorter way from one turn to another, with the angle in radians as its length.
static inline Vec3 turn_difference(Turn from, Turn to) {
    Turn step = turn_after(to, turn_inverse(from));
    Vec3 axis = {step.x, step.y, step.z};
    return vec3_scale(vec3_unit(axis), copysign(2 * atan2(vec3_length(axis), fabs(step.w)), step.w));
}

static inline Vec3 stance_to_world(Stance stance, Vec3 local) {
    return vec3_add(stance.position, turn_apply(stance.turn, local));
}

static inline Vec3 stance_to_local(Stance stance, Vec3 place) {
    return turn_apply(turn_inverse(stance.turn), vec3_sub(place, stance.position));
}

static inline Stance stance_between(Stance from, Stance to, double share) {
    return (Stance){vec3_between(from.position, to.position, share), turn_between(from.turn, to.turn, share)};
}
