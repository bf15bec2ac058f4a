#include "gfx/jpeg_file.h"

#include <setjmp.h>
#include <stdio.h>

// These need stdio.h to come first.
#include <jerror.h>
#include <jpeglib.h>

#include "base/memory.h"

bool jpeg_file_is_known(Text contents) {
    return contents.length >= 4 && memcmp(contents.chars, "\xFF\xD8", 2) == 0;
}

static void give_up(j_common_ptr jpeg) {
    char reason[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, reason);
    fail(jpeg->err->msg_code == JWRN_JPEG_EOF ? "The file is cut off." : "The picture is damaged (%s).", reason);
    longjmp(jpeg->client_data, 1);
}

// The library would make up the rest of a file that ends early.
static void heed_warning(j_common_ptr jpeg, int level) {
    (void)level;
    if (jpeg->err->msg_code == JWRN_JPEG_EOF) {
        give_up(jpeg);
    }
}

// Each channel tells how much light its ink lets through, as Adobe's programs write them.
static void mix_inks(Pixels pixels) {
    for (uint8_t *pixel = pixels.bytes, *end = pixel + pixels_size(pixels); pixel < end; pixel += sizeof(Color)) {
        for (int i = RED; i <= BLUE; i++) {
            pixel[i] = (uint8_t)((pixel[i] * pixel[ALPHA] + 127) / 255);
        }
        pixel[ALPHA] = UINT8_MAX;
    }
}

static bool read_pixels(j_decompress_ptr jpeg, Bitmap *bitmap) {
    jpeg_read_header(jpeg, true);
    if (!bitmap_size_is_allowed(jpeg->image_width, jpeg->image_height)) {
        return false;
    }
    *bitmap = bitmap_create((int)jpeg->image_width, (int)jpeg->image_height);
    bool is_of_inks = jpeg->out_color_space == JCS_CMYK;
    jpeg->out_color_space = is_of_inks ? JCS_CMYK : JCS_EXT_RGBA;
    jpeg_start_decompress(jpeg);
    // The library writes past the processor's caches if it is given an aligned row, and waits for that after each.
    size_t row_size = (size_t)bitmap->width * sizeof(Color);
    JSAMPROW row = (JSAMPROW)jpeg->mem->alloc_large((j_common_ptr)jpeg, JPOOL_IMAGE, row_size + 1) + 1;
    for (int y = 0; y < bitmap->height; y++) {
        jpeg_read_scanlines(jpeg, &row, 1);
        memcpy(bitmap_at(*bitmap, 0, y), row, row_size);
    }
    if (is_of_inks) {
        mix_inks(bitmap_as_pixels(*bitmap));
    }
    return jpeg_finish_decompress(jpeg);
}

static bool try_to_read(j_decompress_ptr jpeg, Text contents, Bitmap *bitmap) {
    if (setjmp(jpeg->client_data) != 0) {
        return false;
    }
    jpeg_create_decompress(jpeg);
    jpeg_mem_src(jpeg, (const uint8_t *)contents.chars, contents.length);
    return read_pixels(jpeg, bitmap);
}

bool jpeg_file_decode(Text contents, Bitmap *bitmap) {
    struct jpeg_error_mgr errors;
    jmp_buf way_out;
    struct jpeg_decompress_struct jpeg = {.err = jpeg_std_error(&errors), .client_data = way_out};
    errors.error_exit = give_up;
    errors.emit_message = heed_warning;
    *bitmap = (Bitmap){0};
    bool decoded = try_to_read(&jpeg, contents, bitmap);
    jpeg_destroy_decompress(&jpeg);
    if (!decoded) {
        free(bitmap->pixels);
    }
    return decoded;
}
