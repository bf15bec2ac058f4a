// Hands out a known number of solid quads one at a time, while asking the batch for them in bulk.
#pragma once

#include "api/love/graphics/graphics.h"
#include "api/love/math/vector.h"
#include "base/numbers.h"

typedef struct {
    int owed; // How many are still to be asked for. Every one must be drawn.
    Vertex *next, *end;
} Pen;

static inline Vertex *pen_quad(Pen *pen) {
    // Few enough that little of a batch is left empty for want of room.
    enum { HANDFUL = 256 };
    if (pen->next == pen->end) {
        int count = smaller_int(pen->owed, HANDFUL);
        pen->owed -= count;
        pen->next = graphics_solid_quads(count);
        pen->end = pen->next + 4 * count;
    }
    pen->next += 4;
    return pen->next - 4;
}

static inline Vertex solid_vertex(Vector place, Color color) {
    return (Vertex){place.x, place.y, 0, 0, color};
}

// The triangles a, b, c and a, c, d.
static inline void pen_fill(Pen *pen, Vector a, Vector b, Vector c, Vector d, Color color) {
    Vertex *corner = pen_quad(pen);
    corner[0] = solid_vertex(a, color);
    corner[1] = solid_vertex(b, color);
    corner[2] = solid_vertex(c, color);
    corner[3] = solid_vertex(d, color);
}
