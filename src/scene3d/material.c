#include "scene3d/material.h"

#include <math.h>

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
    int longest = larger_int(bitmap.width, bitmap.height);
    TextureSetup setup = {.format = PIXEL_SRGBA8,
                          .width = bitmap.width,
                          .height = bitmap.height,
                          .slices = 1,
                          .levels = ilogb(longest) + 1};
    Texture *texture = texture_size_is_allowed(bitmap.width, bitmap.height) ? texture_create_as(setup) : NULL;
    if (!texture) {
        return false;
    }
    texture_write(texture, 0, 0, bitmap);
    texture_generate_mipmaps(texture);
    texture_set_sampling(texture,
                         &(Sampling){.enlarged = longest <= LARGEST_CRISP ? SMOOTHING_NEAREST : SMOOTHING_LINEAR,
                                     .wrap = {WRAP_REPEAT, WRAP_REPEAT}});
    texture_destroy(material->texture);
    material->texture = texture;
    return true;
}

bool material_decode_texture(Material *material, Text file) {
    ImageFile image;
    if (!image_file_decode(file, &image)) {
        return false;
    }
    bool set = material_set_texture(material, image.frames[0].bitmap);
    for (int i = 0; i < image.count; i++) {
        free(image.frames[i].bitmap.pixels);
    }
    free(image.frames);
    return set;
}
