// Pixels on the GPU, top row first.
#pragma once

#include "gfx/bitmap.h"

typedef struct {
    unsigned id;
    int width, height;
    float texel_width, texel_height; // In texture coordinates.
} Texture;

// Fails if this GPU's textures cannot be that large.
bool texture_size_is_allowed(int width, int height);
// `pixels` may be NULL, which leaves the contents undefined.
Texture *texture_create(int width, int height, const Color *pixels);
void texture_destroy(Texture *texture);
// Quads still waiting in the batch will see the change: flush first if they use this part.
void texture_write(Texture *texture, int x, int y, Bitmap bitmap);
