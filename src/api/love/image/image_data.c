#include "api/love/image/image_data.h"

#include "api/love/filesystem/file_data.h"
#include "base/memory.h"
#include "gfx/image_file.h"

const ObjectType image_data_type = {.name = "ImageData", .parent = &data_type};
const Enum pixel_format_enum = {"pixel format", pixel_format_names, .count = PIXEL_FORMAT_COUNT};

ImageData *image_data_adopt(Pixels pixels) {
    ImageData *image = NEW_OBJECT(ImageData, &image_data_type);
    image->pixels = pixels;
    image->data.bytes = pixels.bytes;
    image->data.size = pixels_size(pixels);
    return image;
}

ImageData *image_data_create(int width, int height, PixelFormat format) {
    bool allowed = width <= 0 || height <= 0      ? fail("Invalid image size.")
                   : !pixels_are_editable(format) ? fail("Unsupported pixel format for ImageData")
                                                  : true;
    double size = (double)width * height * pixel_format_block(format).bytes;
    if (allowed && size > DATA_LARGEST) {
        allowed = fail("%dx%d is past the limit for an ImageData: %d MiB.", width, height, DATA_LARGEST >> 20);
    }
    return allowed && memory_has_room(size) ? image_data_adopt(pixels_create(width, height, format)) : NULL;
}

ImageData *image_data_decode(const Data *file) {
    Pixels pixels;
    Decoding decoding = image_file_decode_pixels(data_text(file), &pixels);
    if (decoding == IMAGE_DECODED) {
        return image_data_adopt(pixels);
    }
    const char *name = file_data_name(file);
    if (name) {
        fail("Could not decode file '%s' to ImageData: %s", name,
             decoding == IMAGE_UNKNOWN ? "unsupported file format" : failure());
    } else {
        fail("Could not decode data to ImageData: %s",
             decoding == IMAGE_UNKNOWN ? "unsupported encoded format" : failure());
    }
    return NULL;
}

ImageData *image_data_cut(const ImageData *image, Region part) {
    Pixels pixels = pixels_create(part.width, part.height, image->pixels.format);
    pixels_paste(pixels, 0, 0, image->pixels, part);
    return image_data_adopt(pixels);
}

bool image_data_cut_cube(const ImageData *image, ImageData *faces[CUBE_FACES]) {
    // The cells of a grid, counted along its rows, that hold the faces.
    static const struct {
        int columns, rows, cells[CUBE_FACES];
    } grids[] = {
        {3, 4, {4, 10, 1, 7, 3, 5}},
        {4, 3, {6, 4, 1, 9, 5, 7}},
        {1, 6, {0, 1, 2, 3, 4, 5}},
        {6, 1, {0, 1, 2, 3, 4, 5}},
    };
    for (size_t i = 0; i < COUNT_OF(grids); i++) {
        int columns = grids[i].columns, side = image->pixels.width / columns;
        if (side * columns == image->pixels.width && (int64_t)side * grids[i].rows == image->pixels.height) {
            for (int face = 0; face < CUBE_FACES; face++) {
                int cell = grids[i].cells[face];
                faces[face] = image_data_cut(image, (Region){cell % columns * side, cell / columns * side, side, side});
            }
            return true;
        }
    }
    return fail("Unknown cubemap image dimensions!");
}

Bitmap image_data_to_bitmap(const ImageData *image) {
    Bitmap bitmap = bitmap_create(image->pixels.width, image->pixels.height);
    pixels_paste(bitmap_as_pixels(bitmap), 0, 0, image->pixels, (Region){0, 0, bitmap.width, bitmap.height});
    return bitmap;
}
