// Writing solid vertices into the batch.
#pragma once

#include "api/love/graphics/graphics.h"
#include "api/love/math/vector.h"
#include "base/lanes.h"
#include "base/numbers.h"

// A solid vertex's x, y, u and v, which are written in one go.
typedef Lanes Spot;

// Two points: x, y, x, y.
typedef Lanes Pair;

static inline Pair twice(Vector v) {
    return (Pair){v.x, v.y, v.x, v.y};
}

// Read one by one. A load that spans two stores which have just been made must wait for them to reach the cache.
static inline Pair two_at(const Vector *points) {
    typedef double __attribute__((may_alias, aligned(_Alignof(Vector)))) Bits;
    typedef double Halves __attribute__((vector_size(sizeof(Pair))));
    const volatile Bits *each = (const volatile Bits *)points;
    return (Pair)(Halves){each[0], each[1]};
}

static inline Pair with_x_and_y_swapped(Pair pair) {
    return __builtin_shufflevector(pair, pair, 1, 0, 3, 2);
}

// `which` is 0 or 1.
static inline Spot spot_in_pair(int which, Pair pair) {
    const Pair zero = {0};
    return which == 0 ? __builtin_shufflevector(pair, zero, 0, 1, 4, 5)
                      : __builtin_shufflevector(pair, zero, 2, 3, 6, 7);
}

static inline Pair pair_transformed(Pair pair, Affine at) {
    return pair * twice((Vector){at.a, at.d}) + with_x_and_y_swapped(pair) * twice((Vector){at.c, at.b}) +
           twice((Vector){at.tx, at.ty});
}

// As batch_quads and batch_lattice. Places are to be transformed already, and u and v are 0.

static inline Vertex *pen_quads(int count) {
    Paint paint = graphics_solid();
    return batch_quads(paint.patch.texture, paint.filter, count);
}

static inline Lattice pen_lattice(int vertex_count, int index_count) {
    Paint paint = graphics_solid();
    return batch_lattice(paint.patch.texture, paint.filter, vertex_count, index_count);
}

static inline Spot spot_of(Vector point, Affine at) {
    return (Spot){at.a, at.b} * point.x + (Spot){at.c, at.d} * point.y + (Spot){at.tx, at.ty};
}

// The triangles a, b, c and a, c, d.
static inline void pen_fill(Vertex corners[4], Spot a, Spot b, Spot c, Spot d, Color color) {
    vertex_write(&corners[0], a, color);
    vertex_write(&corners[1], b, color);
    vertex_write(&corners[2], c, color);
    vertex_write(&corners[3], d, color);
}
