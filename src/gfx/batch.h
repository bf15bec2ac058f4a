// Everything is drawn as textured triangles, which wait here until the state changes or the buffer fills. Sprites,
// glyphs and solid shapes all take their texels from the atlas, so they go out together. A change of texture or filter
// only starts a new run within the same upload.
//
// Most come as quads, which need no indices of their own until a lattice, whose triangles share vertices, follows them.
#pragma once

#include "gfx/geometry.h"
#include "gfx/state.h"

typedef struct {
    float x, y, u, v;
    Color color;
} Vertex;

// What a vertex becomes for an array texture.
typedef struct {
    float x, y, u, v, layer;
    Color color;
} LayeredVertex;

// The filters under which a quad comes out right. One that maps texels squarely onto pixels can join any run.
// FILTER_OWN is the texture's own Sampling.
typedef enum { FILTER_NEAREST = 1, FILTER_LINEAR = 2, FILTER_EITHER = 3, FILTER_OWN = 4 } Filter;

// A rectangle of a texture.
typedef struct {
    const Texture *texture;
    float left, top, right, bottom;
} Patch;

enum { BATCH_QUADS = 4096, BATCH_VERTICES = 4 * BATCH_QUADS, INDICES_A_QUAD = 6, MOST_INDICES_A_VERTEX = 5 };

typedef uint16_t Index;
// The indices of one quad, and two that count for nothing.
typedef Index QuadIndices __attribute__((vector_size(8 * sizeof(Index))));

typedef struct {
    Vertex *vertices;
    Index *indices;
    Index first; // The index of its first vertex.
} Lattice;

// What is waiting, which is little enough to stay in the processor's cache until it is uploaded, and the open run. Only
// batch.c and the inline functions here may touch these.
extern struct Batch {
    Vertex *next, *end;
    const Texture *texture;
    Filter filter;
    int indexed; // How many vertices the indices so far are for. The rest are quads.
    int index_count;
} batch;

extern Vertex batch_vertices[BATCH_VERTICES + 1];
extern Index batch_indices[MOST_INDICES_A_VERTEX * BATCH_VERTICES + sizeof(QuadIndices)];

void batch_start(void);
void batch_stop(void);
void batch_flush(void);
// Drops whatever is waiting.
void batch_discard(void);
// Drops it for a clearing of the whole target, which then waits as quads do.
void batch_cover(Color color);
// Flushes, at the end of a picture on a canvas from canvas_create that only the batch draws on. Returns whether it may
// differ from the picture that was finished last. One that repeats it, from the clearing on, is not drawn at all.
bool batch_finish_picture(void);
// How many draw calls there have been in all.
unsigned batch_draw_count(void);
GfxCounts batch_counts_if_flushed(void);

// The layer that the next quads of an array texture show.
void batch_set_layer(int layer);

// For the renderer.

// Makes the next quad begin a run, and so put the wanted state in force.
void batch_interrupt(void);
void batch_begin_run(const Texture *texture, Filter filter, int vertex_count);
// The indices of BATCH_QUADS quads.
void batch_bind_indices(void);

static inline Vertex *batch_take(const Texture *texture, Filter filter, int count) {
    if (__builtin_expect(texture != batch.texture || !(filter & batch.filter) || batch.end - batch.next < count, 0)) {
        batch_begin_run(texture, filter, count);
    }
    batch.filter &= filter;
    Vertex *vertices = batch.next;
    batch.next += count;
    return vertices;
}

// For those who draw.

// Room for at most BATCH_QUADS quads, each four vertices in order around it, which the caller must fill.
static inline Vertex *batch_quads(const Texture *texture, Filter filter, int count) {
    return batch_take(texture, filter, 4 * count);
}

// Gives back the quads from there on, of those that were last asked for.
static inline void batch_give_back(Vertex *unused) {
    batch.next = unused;
}

// The triangles a, b, c and a, c, d.
static inline QuadIndices quad_indices(int a, int b, int c, int d) {
    return (QuadIndices){a, b, c, a, c, d};
}

// Writes `count` quads, each `step` on from the last, and gives their end. It spoils the two indices after that.
static inline Index *indices_repeat(Index *indices, QuadIndices quad, QuadIndices step, int count) {
    for (int i = 0; i < count; i++, indices += INDICES_A_QUAD, quad += step) {
        __builtin_memcpy(indices, &quad, sizeof quad);
    }
    return indices;
}

// Gives indices to the quads that come before that vertex.
static inline void batch_index_up_to(int vertex) {
    int quads = (vertex - batch.indexed) / 4;
    indices_repeat(batch_indices + batch.index_count, quad_indices(0, 1, 2, 3) + (Index)batch.indexed,
                   quad_indices(4, 4, 4, 4), quads);
    batch.index_count += INDICES_A_QUAD * quads;
    batch.indexed = vertex;
}

// Room for 4 to BATCH_VERTICES vertices, and at most MOST_INDICES_A_VERTEX indices for each, which the caller must fill
// in order. One more vertex may be spoilt, and a few more indices.
static inline Lattice batch_lattice(const Texture *texture, Filter filter, int vertex_count, int index_count) {
    Vertex *vertices = batch_take(texture, filter, vertex_count);
    int first = (int)(vertices - batch_vertices);
    if (first > batch.indexed) {
        batch_index_up_to(first);
    }
    Lattice lattice = {vertices, batch_indices + batch.index_count, (Index)first};
    batch.indexed = first + vertex_count;
    batch.index_count += index_count;
    return lattice;
}

static inline void batch_rectangle(Patch patch, Filter filter, float x, float y, float width, float height,
                                   Color color) {
    Vertex *corner = batch_quads(patch.texture, filter, 1);
    corner[0] = (Vertex){x, y, patch.left, patch.top, color};
    corner[1] = (Vertex){x + width, y, patch.right, patch.top, color};
    corner[2] = (Vertex){x + width, y + height, patch.right, patch.bottom, color};
    corner[3] = (Vertex){x, y + height, patch.left, patch.bottom, color};
}

static inline void vertex_write(Vertex *vertex, Lanes place_and_texel, Color color) {
    __builtin_memcpy(vertex, &place_and_texel, sizeof place_and_texel);
    vertex->color = color;
}

// The x, y, u and v of each.
typedef struct {
    Lanes top_left, top_right, bottom_left, bottom_right;
} QuadCorners;

// These three are for the rectangle from the origin to (width, height), transformed.

static inline QuadCorners quad_corners(Patch patch, Affine at, float width, float height) {
    Lanes texels = {patch.left, patch.top, patch.right, patch.bottom}, origin = {at.tx, at.ty, at.tx, at.ty};
    Lanes sides = (Lanes){at.a, at.b, at.c, at.d} * (Lanes){width, width, height, height};
    Lanes next = sides + origin, opposite = sides + __builtin_shufflevector(sides, sides, 2, 3, 0, 1) + origin;
    return (QuadCorners){
        __builtin_shufflevector(origin, texels, 0, 1, 4, 5),
        __builtin_shufflevector(next, texels, 0, 1, 6, 5),
        __builtin_shufflevector(next, texels, 2, 3, 4, 7),
        __builtin_shufflevector(opposite, texels, 0, 1, 6, 7),
    };
}

static inline void quad_transformed(Vertex corner[4], Patch patch, Affine at, float width, float height, Color color) {
    QuadCorners placed = quad_corners(patch, at, width, height);
    vertex_write(corner, placed.top_right, color);
    vertex_write(corner + 1, placed.top_left, color);
    vertex_write(corner + 2, placed.bottom_left, color);
    vertex_write(corner + 3, placed.bottom_right, color);
}

static inline void batch_transformed(Patch patch, Filter filter, Affine at, float width, float height, Color color) {
    quad_transformed(batch_quads(patch.texture, filter, 1), patch, at, width, height, color);
}

static inline Patch patch_of(const Texture *texture) {
    return (Patch){texture, 0, 0, 1, 1};
}
