#pragma once

#include "api/love/graphics/draw_range.h"
#include "api/love/graphics/graphics.h"
#include "api/love/graphics/vertex_store.h"

enum { MOST_SPRITES = 1 << 23 };

typedef struct {
    Drawable drawable;
    LoveTexture *texture;
    Mirror corners, indices; // These grow with the count.
    int count, capacity;
    bool is_layered;
    bool is_inside; // Whether every texture coordinate that was ever added lies from 0 to 1.
    bool has_color;
    Color color; // For the sprites that are added next.
    DrawRange range;
    Bindings bindings;
} SpriteBatch;

extern const ObjectType sprite_batch_type;

// NULL is a failure.
SpriteBatch *sprite_batch_create(LoveTexture *texture, int capacity, BufferUsage usage);
// Sets the sprite with that number, from 1, or adds one if it is 0. `layer` counts from 0, and matters only if the
// batch is layered.
bool sprite_batch_put(SpriteBatch *sprites, int number, const Quad *quad, int layer, Affine at);
// Sends the changes now, if the sprites have a copy on the GPU yet.
void sprite_batch_catch_up(SpriteBatch *sprites);
