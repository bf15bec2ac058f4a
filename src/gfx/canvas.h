// Something to draw on: one or more textures, and perhaps a depth buffer or stencil.
#pragma once

#include "gfx/texture.h"

enum { CANVAS_MOST_COLORS = 8 };

typedef struct {
    Texture *texture; // Its own, if it came from canvas_create.
    unsigned framebuffer;
    bool is_srgb;
    bool only_replaces; // The driver cannot blend on it.
} Canvas;

// One picture of a texture.
typedef struct {
    const Texture *texture; // Or NULL for none.
    int slice, level;
} Attachment;

// All clear. Drawing on it leaves its colours multiplied by alpha.
Canvas *canvas_create(int width, int height);
// The pictures must be of one size, and outlast it. NULL if the driver cannot draw on them.
Canvas *canvas_assemble(const Attachment *colors, int color_count, Attachment depth_or_stencil);
void canvas_destroy(Canvas *canvas);

// Gives `target` the contents of `source`, which is the same size.
void canvas_copy(Canvas *target, const Canvas *source);
// Waits for the GPU, so it is for screenshots and not for play.
Bitmap canvas_read(const Canvas *canvas);

// Whether a texture of that format can be part of a canvas.
bool canvas_format_is_supported(PixelFormat format, bool is_write_only);
// Makes every picture of a texture clear, or as far away as can be. Fails if it cannot be drawn on.
bool canvas_erase(const Texture *texture);
// Merges the samples of `source`.
void canvas_resolve(Texture *target, const Texture *source);
// Fills `pixels`, which have the texture's format, from the part whose corner is at x, y. Waits for the GPU.
void canvas_read_pixels(Attachment source, int x, int y, Pixels pixels);
// For when a texture is being destroyed.
void canvas_let_go_of(const Texture *texture);
void canvas_spares_release(void);
