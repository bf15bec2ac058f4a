#include "scene3d/material.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "gfx/image_file.h"

Material *material_create(Color color) {
    Material *material = NEW(Material);
    *material = PLAIN_MATERIAL;
    material->color = color;
    return material;
}

Material *material_retain(Material *material) {
    if (material) {
        material->references++;
    }
    return material;
}

void material_release(Material *material) {
    if (material && --material->references == 0) {
        texture_destroy(material->texture);
        free(material);
    }
}

bool material_set_texture(Material *material, Bitmap bitmap) {
    // A picture this small is pixel art, which smoothing would turn to mush.
    enum { LARGEST_CRISP = 128 };
    bool is_crisp = larger_int(bitmap.width, bitmap.height) <= LARGEST_CRISP;
    Sampling sampling = {.enlarged = is_crisp ? SMOOTHING_NEAREST : SMOOTHING_LINEAR,
                         .wrap = {WRAP_REPEAT, WRAP_REPEAT}};
    Texture *texture = texture_create_mipmapped(bitmap, PIXEL_SRGBA8, &sampling);
    if (!texture) {
        return false;
    }
    texture_destroy(material->texture);
    material->texture = texture;
    return true;
}

bool material_decode_texture(Material *material, Text file) {
    Bitmap bitmap;
    bool set = image_file_decode_still(file, &bitmap) && material_set_texture(material, bitmap);
    free(bitmap.pixels);
    return set;
}
