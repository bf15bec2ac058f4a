// Hands out a known number of solid quads one at a time, while asking the batch for them in bulk.
#pragma once

#include <string.h>

#include "api/love/graphics/graphics.h"
#include "api/love/math/vector.h"
#include "base/lanes.h"
#include "base/numbers.h"

// A solid vertex's x, y, u and v, which are written in one go.
typedef Lanes Spot;

typedef struct {
    int owed; // How many are still to be asked for.
    Vertex *next, *end;
} Pen;

static inline void pen_refill(Pen *pen) {
    // Few enough that little of a batch is left empty for want of room.
    enum { HANDFUL = 256 };
    int count = smaller_int(pen->owed, HANDFUL);
    pen->owed -= count;
    pen->next = graphics_solid_quads(count);
    pen->end = pen->next + 4 * count;
}

// Every one of the quads must then be drawn.
static inline Pen pen_for(int quads) {
    Pen pen = {.owed = quads};
    pen_refill(&pen);
    return pen;
}

static inline Vertex *pen_quad(Pen *pen) {
    if (__builtin_expect(pen->owed > 0 && pen->next == pen->end, 0)) {
        pen_refill(pen);
    }
    pen->next += 4;
    return pen->next - 4;
}

static inline Spot spot_of(Vector point, Affine at) {
    return (Spot){at.a, at.b} * point.x + (Spot){at.c, at.d} * point.y + (Spot){at.tx, at.ty};
}

static inline void set_corner(Vertex *corner, Spot spot, Color color) {
    memcpy(corner, &spot, sizeof spot);
    corner->color = color;
}

// The triangles a, b, c and a, c, d. The last two corners have the second colour.
static inline void pen_shade(Pen *pen, Spot a, Spot b, Spot c, Spot d, Color color, Color second) {
    Vertex *corners = pen_quad(pen);
    set_corner(&corners[0], a, color);
    set_corner(&corners[1], b, color);
    set_corner(&corners[2], c, second);
    set_corner(&corners[3], d, second);
}

static inline void pen_fill(Pen *pen, Spot a, Spot b, Spot c, Spot d, Color color) {
    pen_shade(pen, a, b, c, d, color, color);
}
