#include "gfx/radiance_file.h"

#include <math.h>

#include "base/memory.h"
#include "gfx/bitmap.h"

typedef struct {
    const uint8_t *next, *end;
} Input;

typedef uint8_t Rgbe[4];

static bool skip(Input *input, const char *expected) {
    size_t length = strlen(expected);
    bool is_there = (size_t)(input->end - input->next) >= length && memcmp(input->next, expected, length) == 0;
    input->next += is_there ? length : 0;
    return is_there;
}

static Input input_of(Text contents) {
    return (Input){(const uint8_t *)contents.chars, (const uint8_t *)contents.chars + contents.length};
}

bool radiance_file_is_known(Text contents) {
    Input input = input_of(contents);
    return skip(&input, "#?RADIANCE\n") || skip(&input, "#?RGBE\n");
}

// 0 unless the label and a number come next.
static int read_size(Input *input, const char *label) {
    int size = 0;
    if (skip(input, label)) {
        while (input->next < input->end && *input->next >= '0' && *input->next <= '9' && size < 1 << 24) {
            size = size * 10 + *input->next++ - '0';
        }
    }
    return size;
}

static bool read_runs(Input *input, Rgbe *row, int width, int channel) {
    enum { REPEATS = 128 };
    for (int x = 0; x < width;) {
        int code = input->next < input->end ? *input->next++ : 0;
        int count = code > REPEATS ? code - REPEATS : code, stored = code > REPEATS ? 1 : count;
        if (count == 0 || count > width - x || stored > input->end - input->next) {
            return false;
        }
        for (int i = 0; i < count; i++) {
            row[x++][channel] = input->next[code > REPEATS ? 0 : i];
        }
        input->next += stored;
    }
    return true;
}

// A row is either its pixels as they are, or a mark and then each channel in runs.
static bool read_row(Input *input, Rgbe *row, int width) {
    const Rgbe mark = {2, 2, width >> 8, width & 255};
    size_t left = (size_t)(input->end - input->next), size = (size_t)width * sizeof(Rgbe);
    if (width >= 8 && left >= sizeof mark && memcmp(input->next, mark, sizeof mark) == 0) {
        input->next += sizeof mark;
        return read_runs(input, row, width, 0) && read_runs(input, row, width, 1) && read_runs(input, row, width, 2) &&
               read_runs(input, row, width, 3);
    }
    if (left < size) {
        return false;
    }
    memcpy(row, input->next, size);
    input->next += size;
    return true;
}

bool radiance_file_decode(Text contents, Pixels *pixels) {
    Input input = input_of(contents);
    while (input.next < input.end && !skip(&input, "\n\n")) {
        input.next++;
    }
    int height = read_size(&input, "-Y "), width = read_size(&input, " +X ");
    if (width == 0 || height == 0 || !skip(&input, "\n")) {
        return fail("The Radiance file's header is damaged, or its rows do not run from the top left.");
    }
    if (!bitmap_size_is_allowed(width, height)) {
        return false;
    }
    *pixels = pixels_create(width, height, PIXEL_RGBA32F);
    float *channel = (float *)pixels->bytes;
    Rgbe *row = allocate((size_t)width * sizeof(Rgbe));
    int y = 0;
    for (; y < height && read_row(&input, row, width); y++) {
        for (int x = 0; x < width; x++) {
            float scale = row[x][ALPHA] ? ldexpf(1, row[x][ALPHA] - 136) : 0;
            for (int i = RED; i <= ALPHA; i++) {
                *channel++ = i == ALPHA ? 1 : row[x][i] * scale;
            }
        }
    }
    free(row);
    if (y < height) {
        free(pixels->bytes);
        return fail("The Radiance file is damaged or cut off.");
    }
    return true;
}
