// The one texture that small pictures share. It is a cache: a picture is copied in when it is first drawn, and when
// there is no room the whole atlas starts again, larger if it can be, under a new edition number. So nothing is ever
// freed from it and it cannot fragment.
#pragma once

#include "gfx/batch.h"

extern struct Atlas {
    Texture *texture;
    unsigned edition; // Patches from an earlier edition are void. Never 0.
} atlas;

void atlas_start(void);
void atlas_stop(void);
void atlas_end_frame(void);

// Whether a picture is small enough to share.
bool atlas_takes(int width, int height);
// False if the picture is too large to share, or if too many are in use at once.
bool atlas_add(Bitmap bitmap, Patch *patch);

// Opaque white, for solid shapes.
static inline Patch atlas_white(void) {
    return (Patch){.texture = atlas.texture};
}
