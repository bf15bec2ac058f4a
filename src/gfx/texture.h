// Pixels on the GPU, top row first.
#pragma once

#include "gfx/bitmap.h"
#include "gfx/pixels.h"

enum { TEXTURE_MOST_BYTES = 1 << 30, TEXTURE_PARAMETERS = 9 };

typedef enum { TEXTURE_2D, TEXTURE_VOLUME, TEXTURE_ARRAY, TEXTURE_CUBE, TEXTURE_KIND_COUNT } TextureKind;

typedef enum {
    COMPARE_ALWAYS,
    COMPARE_NEVER,
    COMPARE_LESS,
    COMPARE_LESS_OR_EQUAL,
    COMPARE_EQUAL,
    COMPARE_NOT_EQUAL,
    COMPARE_GREATER_OR_EQUAL,
    COMPARE_GREATER,
} Compare;

typedef enum { SMOOTHING_LINEAR, SMOOTHING_NEAREST, SMOOTHING_NONE } Smoothing;
typedef enum { WRAP_CLAMP, WRAP_CLAMP_TO_ZERO, WRAP_REPEAT, WRAP_MIRRORED_REPEAT } Wrap;

// How a texture is read when it is bound for a shader, or drawn with FILTER_OWN. All zeros is linear and clamped.
typedef struct {
    Smoothing shrunk, enlarged;
    Smoothing between_levels; // SMOOTHING_NONE reads only the first.
    float anisotropy;
    float sharpness; // How many levels nearer to the first to read.
    Wrap wrap[3];
    bool compares; // For depth: whether a read gives the outcome of `compare`.
    Compare compare;
} Sampling;

typedef struct {
    TextureKind kind;
    PixelFormat format;
    int width, height;
    int slices; // Layers, faces or depth; 1 for TEXTURE_2D.
    int levels; // 1 without mipmaps.
    bool is_srgb;
    bool is_write_only; // It can then be part of a canvas, and nothing more.
    int samples;        // Only for one that is write-only. The driver may choose another number.
} TextureSetup;

typedef struct {
    unsigned id;
    int width, height;
    float texel_width, texel_height; // In texture coordinates.
    TextureSetup setup;
    float parameters[TEXTURE_PARAMETERS]; // Those of its sampling, as OpenGL has them.
    uint64_t edition;                     // Passes that of every other texture when this one is made or written to.
} Texture;

// Fails if this GPU's textures cannot be that large.
bool texture_size_is_allowed(int width, int height);
// Plain RGBA. `pixels` may be NULL, which leaves the contents undefined.
Texture *texture_create(int width, int height, const Color *pixels);
// With all its mipmaps, for PIXEL_RGBA8 or PIXEL_SRGBA8. NULL if it is too large.
Texture *texture_create_mipmapped(Bitmap bitmap, PixelFormat format, const Sampling *sampling);
// The contents are undefined. NULL if the GPU refuses.
Texture *texture_create_as(TextureSetup setup);
void texture_destroy(Texture *texture);
// How many levels it has if it has mipmaps.
int texture_all_levels(const TextureSetup *setup);
// How many slices one of its levels has.
int texture_slices_at(const TextureSetup *setup, int level);
// About how much memory it takes.
size_t texture_bytes(const TextureSetup *setup);
void textures_release(void);
// One opaque white texel, which lasts until gfx stops.
const Texture *texture_white(TextureKind kind);

// Quads still waiting in the batch will see a change by these: flush first if they use what changes.
void texture_write(Texture *texture, int x, int y, Bitmap bitmap);
// `row_length` is how many pixels apart the rows are, or 0 if they have no gaps.
void texture_write_pixels(Texture *texture, int slice, int level, int x, int y, Pixels pixels, int row_length);
void texture_set_sampling(Texture *texture, const Sampling *sampling);
// If the driver cannot, only the first level is read from then on.
void texture_generate_mipmaps(Texture *texture);

static inline int texture_side_at(int side, int level) {
    return side >> level > 1 ? side >> level : 1;
}
