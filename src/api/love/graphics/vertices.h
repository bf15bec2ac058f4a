// Vertices that have colours and texture coordinates of their own, as those of meshes, sprite batches and particles do.
// A draw call costs as much as copying a few hundred, so they go through the batch when they can.
#pragma once

#include "api/love/graphics/canvas.h"

// Whether such vertices would look the same if they were transformed and tinted here. `texture` may be NULL.
static inline bool may_join_batch(const LoveTexture *texture) {
    return !graphics.state.shader && !graphics.gamma_correct && !graphics.place.is_deep &&
           (!texture || (texture->setup.kind == TEXTURE_2D && !canvases_include(texture, -1)));
}

static inline Color color_product(Color own, Color tint) {
    if (tint == COLOR_WHITE || own == COLOR_WHITE) {
        return own & tint;
    }
    Color product = 0;
#pragma GCC unroll 4
    for (int i = RED; i <= ALPHA; i++) {
        product |= (Color)(color_channel(own, i) * color_channel(tint, i) + 127) / 255 << 8 * i;
    }
    return product;
}

// Turns a drawing's vertices into the batch's. Good until another paint is asked for.
typedef struct {
    const Texture *texture;
    Filter filter;
    Affine at;
    float left, top, across, down; // Where the picture is in `texture`.
    Color tint;
} Transfer;

// `is_inside` says that no texture coordinate lies outside 0 to 1. Fails if the texture cannot be drawn now.
bool transfer_begin(Transfer *transfer, LoveTexture *texture, bool is_inside, Affine at);

// Its x, y, u and v.
static inline Lanes transfer_place(const Transfer *transfer, const Vertex *own) {
    Affine at = transfer->at;
    Lanes given;
    memcpy(&given, own, sizeof given);
    return given * (Lanes){at.a, at.d, transfer->across, transfer->down} +
           __builtin_shufflevector(given, (Lanes){0}, 1, 0, 4, 4) * (Lanes){at.c, at.b} +
           (Lanes){at.tx, at.ty, transfer->left, transfer->top};
}

static inline Vertex transfer_vertex(const Transfer *transfer, Vertex own) {
    Lanes place = transfer_place(transfer, &own);
    return (Vertex){place[0], place[1], place[2], place[3], color_product(own.color, transfer->tint)};
}

enum { VERTEX_ATTRIBUTES = 3 };

// The fields of a Vertex, in that buffer or, with NULL, in a Draw's own vertices.
static inline void vertex_describe(const Buffer *buffer, Attribute attributes[VERTEX_ATTRIBUTES]) {
    attributes[0] =
        (Attribute){ATTRIBUTE_NAME_POSITION, buffer, offsetof(Vertex, x), sizeof(Vertex), ATTRIBUTE_FLOAT, 2, false};
    attributes[1] =
        (Attribute){ATTRIBUTE_NAME_UV, buffer, offsetof(Vertex, u), sizeof(Vertex), ATTRIBUTE_FLOAT, 2, false};
    attributes[2] =
        (Attribute){ATTRIBUTE_NAME_COLOR, buffer, offsetof(Vertex, color), sizeof(Vertex), ATTRIBUTE_BYTE, 4, false};
}

// Draws points or quads past the batch. `texture` may be NULL.
bool draw_vertices(Primitive primitive, const Vertex *vertices, int count, LoveTexture *texture, Affine at);
