#include "gfx/png_file.h"

#include <spng.h>

#include "base/memory.h"
#include "platform/disk.h"

bool png_file_is_known(Text contents) {
    return contents.length >= 4 && memcmp(contents.chars, "\x89PNG", 4) == 0;
}

// Pixels that need not become a Bitmap may have any shape.
static bool pixels_size_is_allowed(uint32_t width, uint32_t height, bool is_deep) {
    double size = (double)width * height * (is_deep ? 8 : 4);
    return size <= 1 << 30 ? memory_has_room(size)
                           : fail("%ux%u is past the limit for a picture: 1024 MiB.", width, height);
}

static bool decode(Text contents, bool is_for_bitmap, Pixels *pixels) {
    spng_ctx *png = spng_ctx_new(0);
    spng_set_png_buffer(png, contents.chars, contents.length);
    struct spng_ihdr header;
    int error = spng_get_ihdr(png, &header);
    bool is_deep = !error && !is_for_bitmap && header.bit_depth == 16;
    if (!error && !(is_for_bitmap ? bitmap_size_is_allowed(header.width, header.height)
                                  : pixels_size_is_allowed(header.width, header.height, is_deep))) {
        spng_ctx_free(png);
        return false;
    }
    *pixels = (Pixels){0};
    if (!error) {
        *pixels = pixels_create((int)header.width, (int)header.height, is_deep ? PIXEL_RGBA16 : PIXEL_RGBA8);
        error = spng_decode_image(png, pixels->bytes, pixels_size(*pixels), is_deep ? SPNG_FMT_RGBA16 : SPNG_FMT_RGBA8,
                                  SPNG_DECODE_TRNS);
    }
    spng_ctx_free(png);
    if (error) {
        free(pixels->bytes);
        return error == SPNG_IO_EOF ? fail("The file is cut off.")
                                    : fail("The PNG is damaged (%s).", spng_strerror(error));
    }
    return true;
}

bool png_file_decode(Text contents, Pixels *pixels) {
    return decode(contents, false, pixels);
}

bool png_file_decode_bitmap(Text contents, Bitmap *bitmap) {
    Pixels pixels;
    if (!decode(contents, true, &pixels)) {
        return false;
    }
    *bitmap = (Bitmap){pixels.width, pixels.height, (Color *)pixels.bytes};
    return true;
}

bool png_file_encode(Pixels pixels, Bytes *file) {
    spng_ctx *png = spng_ctx_new(SPNG_CTX_ENCODER);
    spng_set_option(png, SPNG_ENCODE_TO_BUFFER, true);
    spng_set_option(png, SPNG_IMG_COMPRESSION_LEVEL, 4); // Several times as fast as the default, and little larger.
    spng_set_option(png, SPNG_IMG_COMPRESSION_STRATEGY, 0);
    spng_set_ihdr(png, &(struct spng_ihdr){.width = (uint32_t)pixels.width,
                                           .height = (uint32_t)pixels.height,
                                           .bit_depth = pixels.format == PIXEL_RGBA16 ? 16 : 8,
                                           .color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA});
    int error = spng_encode_image(png, pixels.bytes, pixels_size(pixels), SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
    file->data = error ? NULL : spng_get_png_buffer(png, &file->size, &error);
    spng_ctx_free(png);
    return file->data || fail("Could not encode a PNG (%s).", spng_strerror(error));
}

bool png_file_write(const char *path, Bitmap bitmap) {
    Bytes file = {0};
    bool written =
        png_file_encode(bitmap_as_pixels(bitmap), &file) && disk_write_atomically(path, file.data, file.size);
    free(file.data);
    return written;
}
