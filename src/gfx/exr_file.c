#include "gfx/exr_file.h"

#include <openexr.h>

#include "base/memory.h"
#include "gfx/bitmap.h"

bool exr_file_is_known(Text contents) {
    return contents.length >= 4 && memcmp(contents.chars, "\x76\x2F\x31\x01", 4) == 0;
}

#define UNUSED __attribute__((unused))

static int64_t size_of(UNUSED exr_const_context_t file, void *contents) {
    return (int64_t)((const Text *)contents)->length;
}

static int64_t read_at(UNUSED exr_const_context_t file, void *contents, void *into, uint64_t size, uint64_t offset,
                       UNUSED exr_stream_error_func_ptr_t complain) {
    const Text *text = contents;
    offset = offset < text->length ? offset : text->length;
    size = size < text->length - offset ? size : text->length - offset;
    memcpy(into, text->chars + offset, size);
    return (int64_t)size;
}

static void keep_quiet(UNUSED exr_const_context_t file, UNUSED exr_result_t result, UNUSED const char *message) {
}

static bool succeeded(exr_result_t result) {
    return result == EXR_ERR_SUCCESS ||
           fail("The OpenEXR file cannot be read (%s).", exr_get_default_error_message(result));
}

// Sends the channels named R, G, B and A to their places in the rows from `row` on, and the others nowhere.
static void aim_channels(exr_decode_pipeline_t *decoder, Pixels pixels, int row) {
    static const char names[] = "RGBA";
    int pixel_size = pixel_format_block(pixels.format).bytes;
    for (int i = 0; i < decoder->channel_count; i++) {
        exr_coding_channel_info_t *channel = &decoder->channels[i];
        const char *name = strlen(channel->channel_name) == 1 ? strchr(names, channel->channel_name[0]) : NULL;
        uint8_t *first_pixel = pixels.bytes + pixel_format_size(pixels.format, pixels.width, row);
        channel->decode_to_ptr = name ? first_pixel + (name - names) * pixel_size / 4 : NULL;
        channel->user_pixel_stride = pixel_size;
        channel->user_line_stride = pixel_size * pixels.width;
    }
}

static bool read_rows(exr_context_t file, int top, Pixels pixels) {
    bool is_good = true;
    exr_chunk_info_t chunk = {0};
    for (int row = 0; is_good && row < pixels.height; row += chunk.height) {
        exr_decode_pipeline_t decoder = {0};
        is_good = succeeded(exr_read_scanline_chunk_info(file, 0, top + row, &chunk)) &&
                  succeeded(exr_decoding_initialize(file, 0, &chunk, &decoder));
        if (is_good) {
            aim_channels(&decoder, pixels, row);
            is_good = succeeded(exr_decoding_choose_default_routines(file, 0, &decoder)) &&
                      succeeded(exr_decoding_run(file, 0, &decoder));
        }
        exr_decoding_destroy(file, &decoder);
    }
    return is_good;
}

static bool read_picture(exr_context_t file, Pixels *pixels) {
    exr_attr_box2i_t window;
    const exr_attr_chlist_t *channels = NULL;
    if (!succeeded(exr_get_data_window(file, 0, &window)) || !succeeded(exr_get_channels(file, 0, &channels))) {
        return false;
    }
    exr_pixel_type_t type = channels->num_channels > 0 ? channels->entries[0].pixel_type : EXR_PIXEL_UINT;
    bool is_plain = type != EXR_PIXEL_UINT;
    for (int i = 0; i < channels->num_channels; i++) {
        const exr_attr_chlist_entry_t *channel = &channels->entries[i];
        is_plain &= channel->pixel_type == type && channel->x_sampling == 1 && channel->y_sampling == 1;
    }
    int64_t width = (int64_t)window.max.x - window.min.x + 1, height = (int64_t)window.max.y - window.min.y + 1;
    if (!is_plain || width <= 0 || height <= 0) {
        return fail("The OpenEXR file's channels are not all floats of one size, with a value for every pixel.");
    }
    if (!bitmap_size_is_allowed(width, height)) {
        return false;
    }
    *pixels = pixels_create((int)width, (int)height, type == EXR_PIXEL_HALF ? PIXEL_RGBA16F : PIXEL_RGBA32F);
    for (int i = 0; i < width * height; i++) {
        pixels_set(pixels, i % pixels->width, i / pixels->width, (const double[]){0, 0, 0, 1});
    }
    if (!read_rows(file, window.min.y, *pixels)) {
        free(pixels->bytes);
        return false;
    }
    return true;
}

bool exr_file_decode(Text contents, Pixels *pixels) {
    exr_context_initializer_t setup = EXR_DEFAULT_CONTEXT_INITIALIZER;
    setup.user_data = &contents;
    setup.size_fn = size_of;
    setup.read_fn = read_at;
    setup.error_handler_fn = keep_quiet;
    exr_context_t file = NULL;
    bool decoded = succeeded(exr_start_read(&file, "memory", &setup)) && read_picture(file, pixels);
    exr_finish(&file);
    return decoded;
}
