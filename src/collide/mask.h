// Which pixels of a picture are solid, one bit each, so that 64 are compared at a time.
#pragma once

#include <stddef.h>

#include "gfx/bitmap.h"
#include "gfx/geometry.h"

enum { MASK_SOLID_ALPHA = 128 };

// All zero is an empty mask.
typedef struct {
    Region solid; // The least box around the solid pixels; all zero if there are none.
    uint64_t *words;
    size_t row_words, capacity;
} Mask;

// Remakes the mask as `bitmap` looks when drawn through `transform`, with hard pixels, on a target of the given size.
void mask_make(Mask *mask, Bitmap bitmap, Affine transform, int width, int height);
void mask_release(Mask *mask);

// Whether two solid pixels coincide when b's corner is at x, y from a's. These are at most 2^30 either way.
bool collide_masks(const Mask *a, const Mask *b, int x, int y);
