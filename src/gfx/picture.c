#include "gfx/picture.h"

#include <stdlib.h>

void picture_release(Picture *picture) {
    texture_destroy(picture->own_texture);
    free(picture->bitmap.pixels);
    *picture = (Picture){0};
}

void picture_upload(Picture *picture) {
    if (atlas_add(picture->bitmap, &picture->patch)) {
        texture_destroy(picture->own_texture);
        picture->own_texture = NULL;
    } else {
        if (!picture->own_texture) {
            picture->own_texture =
                texture_create(picture->bitmap.width, picture->bitmap.height, picture->bitmap.pixels);
        }
        picture->patch = patch_of(picture->own_texture);
    }
    picture->edition = atlas.edition;
}
