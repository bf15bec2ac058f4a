#include "gfx/gif_file.h"

#include "gfx/color.h"

enum { SCREEN_FLAGS_AT = 10, EXTENSION = '!', FRAME = ',', END = ';' };
// From the byte that introduces a frame.
enum { WIDTH_AT = 5, HEIGHT_AT = 7, FRAME_FLAGS_AT = 9 };

static size_t palette_size(uint8_t flags) {
    return flags & 0x80 ? (size_t)6 << (flags & 7) : 0;
}

static int side_at(const uint8_t *bytes) {
    return bytes[0] | bytes[1] << 8;
}

// Each block starts with its length, and the last is empty.
static size_t end_of_blocks(Text contents, size_t at) {
    while (at < contents.length && contents.chars[at]) {
        at += 1 + (uint8_t)contents.chars[at];
    }
    return at + 1;
}

double gif_file_decoded_size(Text contents) {
    const uint8_t *bytes = (const uint8_t *)contents.chars;
    if (contents.length <= SCREEN_FLAGS_AT || memcmp(bytes, "GIF8", 4) != 0) {
        return 0;
    }
    double size = 0, first_area = 0;
    size_t at = SCREEN_FLAGS_AT + 3 + palette_size(bytes[SCREEN_FLAGS_AT]);
    while (at + FRAME_FLAGS_AT < contents.length && bytes[at] != END) {
        if (bytes[at] == FRAME) {
            // A frame is read as a byte a pixel, and then drawn on a copy of the first in full colour.
            double area = (double)side_at(bytes + at + WIDTH_AT) * side_at(bytes + at + HEIGHT_AT);
            first_area = size == 0 ? area : first_area;
            size += area + first_area * sizeof(Color);
            at = end_of_blocks(contents, at + FRAME_FLAGS_AT + 2 + palette_size(bytes[at + FRAME_FLAGS_AT]));
        } else {
            at = bytes[at] == EXTENSION ? end_of_blocks(contents, at + 2) : at + 1;
        }
    }
    return size;
}
