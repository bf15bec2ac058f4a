#include "api/love/binding.h"
#include "api/love/image/compressed_data.h"
#include "api/love/image/image_data.h"
#include "base/memory.h"

const ObjectType compressed_image_data_type = {.name = "CompressedImageData", .parent = &data_type};

static CompressedImageData *copy_of(const CompressedFile *picture) {
    CompressedImageData *image = NEW_OBJECT(CompressedImageData, &compressed_image_data_type);
    image->picture = *picture;
    for (int i = 0; i < picture->level_count; i++) {
        image->data.size += pixels_size(picture->levels[i]);
    }
    uint8_t *next = image->data.bytes = allocate(image->data.size);
    for (int i = 0; i < picture->level_count; i++) {
        image->picture.levels[i].bytes = memcpy(next, picture->levels[i].bytes, pixels_size(picture->levels[i]));
        next += pixels_size(picture->levels[i]);
    }
    return image;
}

CompressedImageData *compressed_data_parse(Text contents) {
    CompressedFile picture;
    if (!compressed_file_parse(contents, &picture)) {
        fail("Could not parse compressed data: %s", failure());
        return NULL;
    }
    return copy_of(&picture);
}

/// CompressedImageData:clone() -> copy: CompressedImageData
static CompressedImageData *clone_compressed(CompressedImageData *image) {
    return copy_of(&image->picture);
}

/// CompressedImageData:getDimensions(level: integer = 1) -> width: integer, height: integer
static Outcome get_dimensions(CompressedImageData *image, int level, int *width, int *height) {
    if (level < 1 || level > image->picture.level_count) {
        return fail("Mipmap level %d does not exist", level);
    }
    *width = image->picture.levels[level - 1].width;
    *height = image->picture.levels[level - 1].height;
    return true;
}

/// CompressedImageData:getWidth(level: integer = 1) -> width: integer
static Outcome get_width(CompressedImageData *image, int level, int *width) {
    return get_dimensions(image, level, width, &(int){0});
}

/// CompressedImageData:getHeight(level: integer = 1) -> height: integer
static Outcome get_height(CompressedImageData *image, int level, int *height) {
    return get_dimensions(image, level, &(int){0}, height);
}

/// CompressedImageData:getMipmapCount() -> count: integer
static int get_mipmap_count(CompressedImageData *image) {
    return image->picture.level_count;
}

/// CompressedImageData:getFormat() -> format: PixelFormat
static PixelFormat get_format(CompressedImageData *image) {
    return image->picture.levels[0].format;
}

#include "api/love/image/compressed_data_api.bindings.h"
