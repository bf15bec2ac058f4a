// A bitmap that can be drawn. It reaches the GPU when it is first drawn: in the atlas if it can, else on its own.
#pragma once

#include "gfx/atlas.h"

typedef struct {
    Patch patch;
    unsigned edition; // The atlas edition in which `patch` holds.
    Bitmap bitmap;    // Owned, and not empty.
    Texture *own_texture;
} Picture;

static inline Picture picture_of(Bitmap bitmap) {
    return (Picture){.bitmap = bitmap};
}

void picture_release(Picture *picture);
void picture_upload(Picture *picture);

// Good until the next picture is asked for its patch.
static inline Patch picture_patch(Picture *picture) {
    if (__builtin_expect(picture->edition != atlas.edition, 0)) {
        picture_upload(picture);
    }
    if (!picture->patch.texture) {
        __builtin_unreachable();
    }
    return picture->patch;
}

static inline Patch picture_part(Picture *picture, Region part) {
    Patch whole = picture_patch(picture);
    float across = whole.texture->texel_width, down = whole.texture->texel_height;
    return (Patch){whole.texture, whole.left + part.x * across, whole.top + part.y * down,
                   whole.left + (part.x + part.width) * across, whole.top + (part.y + part.height) * down};
}

// At its own size, on whole pixels.
static inline void picture_draw(Picture *picture, int x, int y, Color tint) {
    batch_rectangle(picture_patch(picture), FILTER_EITHER, x, y, picture->bitmap.width, picture->bitmap.height, tint);
}
