// Writing solid vertices into the batch.
#pragma once

#include "api/love/graphics/graphics.h"
#include "api/love/math/vector.h"
#include "base/lanes.h"
#include "base/numbers.h"

// A solid vertex's x, y, u and v, which are written in one go.
typedef Lanes Spot;

// As batch_quads and batch_lattice. Places are to be transformed already, and u and v are 0.

static inline Vertex *pen_quads(int count) {
    return batch_quads(graphics_solid().patch.texture, FILTER_EITHER, count);
}

static inline Lattice pen_lattice(int vertex_count, int index_count) {
    return batch_lattice(graphics_solid().patch.texture, FILTER_EITHER, vertex_count, index_count);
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
