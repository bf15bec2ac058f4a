// Pixels in ordinary memory, top row first.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "gfx/color.h"
#include "gfx/pixels.h"

enum { BITMAP_LONGEST_SIDE = 16384, BITMAP_MOST_PIXELS = 8192 * 8192 };

typedef struct {
    int width, height;
    Color *pixels; // The holder frees it.
} Bitmap;

// Fails, naming the limit, if no bitmap may be that large.
bool bitmap_size_is_allowed(int64_t width, int64_t height);
// All clear.
Bitmap bitmap_create(int width, int height);
// Blends `source`, multiplied by `tint`, over `target`, with its top left corner at x, y.
void bitmap_blend(Bitmap target, Bitmap source, int x, int y, Color tint);

static inline Pixels bitmap_as_pixels(Bitmap bitmap) {
    return (Pixels){bitmap.width, bitmap.height, PIXEL_RGBA8, (uint8_t *)bitmap.pixels};
}

static inline Color *bitmap_at(Bitmap bitmap, int x, int y) {
    return bitmap.pixels + (int64_t)y * bitmap.width + x;
}
