// What Images, Canvases and Quads are made with.
#pragma once

#include "api/love/graphics/graphics.h"

extern const ObjectType image_type;
extern const Enum texture_kind_enum;

// What there is now, for getStats.
extern struct TextureTally {
    int images, canvases;
    size_t bytes;
} texture_tally;

// Fills in a new texture, with the default filter. Its size is in units. The caller gives it `own` or `picture`.
void love_texture_init(LoveTexture *texture, TextureSetup setup, int width, int height);
// Fails, in LÖVE's words, if the driver has no texture so large.
bool love_texture_size_is_allowed(const TextureSetup *setup);
// Takes the nearest to `sampling` that the texture can have.
void love_texture_set_sampling(LoveTexture *texture, Sampling sampling);
// Gives it a texture of its own, if it has been only in the atlas.
Texture *love_texture_own(LoveTexture *texture);
// Keeps it out of the atlas from now on.
void love_texture_stop_sharing(LoveTexture *texture);
// Fails unless a shader may read it through that uniform.
bool love_texture_suits(const LoveTexture *texture, const Uniform *uniform);

void quad_set(Quad *quad, const double viewport[4], double reference_width, double reference_height);

// The draw hook of a Texture.
bool love_texture_draw(Drawable *drawable, Affine at);

static inline int love_texture_width(const LoveTexture *texture, int level) {
    return texture_side_at((int)texture->whole.reference_width, level);
}

static inline int love_texture_height(const LoveTexture *texture, int level) {
    return texture_side_at((int)texture->whole.reference_height, level);
}

static inline float love_texture_dpi_scale(const LoveTexture *texture) {
    return texture->setup.height / texture->whole.height;
}
