#include "gfx/pixels.h"

#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"

static const PixelLayout layouts[PIXEL_FORMAT_COUNT] = {
    [PIXEL_R8] = {CODING_WHOLE, {8}, {0}},
    [PIXEL_RG8] = {CODING_WHOLE, {8, 8}, {0, 8}},
    [PIXEL_RGBA8] = {CODING_WHOLE, {8, 8, 8, 8}, {0, 8, 16, 24}},
    [PIXEL_R16] = {CODING_WHOLE, {16}, {0}},
    [PIXEL_RG16] = {CODING_WHOLE, {16, 16}, {0, 16}},
    [PIXEL_RGBA16] = {CODING_WHOLE, {16, 16, 16, 16}, {0, 16, 32, 48}},
    [PIXEL_R16F] = {CODING_FLOATING, {16}, {0}},
    [PIXEL_RG16F] = {CODING_FLOATING, {16, 16}, {0, 16}},
    [PIXEL_RGBA16F] = {CODING_FLOATING, {16, 16, 16, 16}, {0, 16, 32, 48}},
    [PIXEL_R32F] = {CODING_FLOATING, {32}, {0}},
    [PIXEL_RG32F] = {CODING_FLOATING, {32, 32}, {0, 32}},
    [PIXEL_RGBA32F] = {CODING_FLOATING, {32, 32, 32, 32}, {0, 32, 64, 96}},
    [PIXEL_RGBA4] = {CODING_PACKED, {4, 4, 4, 4}, {12, 8, 4, 0}},
    [PIXEL_RGB5A1] = {CODING_PACKED, {5, 5, 5, 1}, {11, 6, 1, 0}},
    [PIXEL_RGB565] = {CODING_PACKED, {5, 6, 5}, {11, 5, 0}},
    [PIXEL_RGB10A2] = {CODING_PACKED, {10, 10, 10, 2}, {0, 10, 20, 30}},
    [PIXEL_RG11B10F] = {CODING_FLOATING, {11, 11, 10}, {0, 11, 22}},
};

// Calls `work` with a constant for the format, so that each format gets code of its own with no tests in it.
#define CASE(format, work, ...)                                                                                        \
    case format:                                                                                                       \
        work(format, __VA_ARGS__);                                                                                     \
        break;
// clang-format off
#define FOR_FORMAT(format, ...)                                                                                        \
    switch (format) {                                                                                                  \
        CASE(PIXEL_R8, __VA_ARGS__) CASE(PIXEL_RG8, __VA_ARGS__) CASE(PIXEL_RGBA8, __VA_ARGS__)                        \
        CASE(PIXEL_R16, __VA_ARGS__) CASE(PIXEL_RG16, __VA_ARGS__) CASE(PIXEL_RGBA16, __VA_ARGS__)                     \
        CASE(PIXEL_R16F, __VA_ARGS__) CASE(PIXEL_RG16F, __VA_ARGS__) CASE(PIXEL_RGBA16F, __VA_ARGS__)                  \
        CASE(PIXEL_R32F, __VA_ARGS__) CASE(PIXEL_RG32F, __VA_ARGS__) CASE(PIXEL_RGBA32F, __VA_ARGS__)                  \
        CASE(PIXEL_RGBA4, __VA_ARGS__) CASE(PIXEL_RGB5A1, __VA_ARGS__) CASE(PIXEL_RGB565, __VA_ARGS__)                 \
        CASE(PIXEL_RGB10A2, __VA_ARGS__) CASE(PIXEL_RG11B10F, __VA_ARGS__)                                             \
    default:                                                                                                           \
        break;                                                                                                         \
    }
// clang-format on

#define SPECIALISED __attribute__((always_inline)) static inline

// Floats of 16, 11 and 10 bits all have five bits of exponent. Only the first has a sign.
enum { HALF = 16, HALF_FRACTION = 10, DROPPED_BITS = 23 - HALF_FRACTION, HALF_INFINITY = 0x7C00, HALF_SIGN = 0x8000 };

typedef union {
    float number;
    uint32_t bits;
} Single;

SPECIALISED float float_of(uint32_t field, int bits) {
    if (bits == 32) {
        return (Single){.bits = field}.number;
    }
    uint32_t half = bits == HALF ? field : field << (HALF - 1 - bits);
    Single single = {.bits = (half & ~HALF_SIGN) << DROPPED_BITS};
    single.number *= 0x1p112f; // The difference between the two biases.
    single.bits |= (half & HALF_SIGN) << HALF | ((half & HALF_INFINITY) == HALF_INFINITY ? 0x7F800000 : 0);
    return single.number;
}

// Rounds towards zero.
SPECIALISED uint32_t field_of(float number, int bits) {
    Single single = {.number = number};
    if (bits == 32) {
        return single.bits;
    }
    float size = fabsf(number);
    uint32_t half = isnan(number)      ? HALF_INFINITY | HALF_INFINITY >> 1
                    : size >= 0x1p16f  ? HALF_INFINITY
                    : size >= 0x1p-14f ? (Single){.number = size * 0x1p-112f}.bits >> DROPPED_BITS
                    : bits == HALF     ? (uint32_t)(size * 0x1p24f)
                                       : 0;
    if (bits == HALF) {
        return half | (single.bits >> HALF & HALF_SIGN);
    }
    return signbit(number) ? 0 : half >> (HALF - 1 - bits);
}

SPECIALISED size_t bytes_in(const PixelLayout *layout) {
    return (size_t)(layout->bits[0] + layout->bits[1] + layout->bits[2] + layout->bits[3]) / 8;
}

SPECIALISED void unpack(PixelFormat format, const uint8_t *bytes, size_t index, double color[4]) {
    const PixelLayout *layout = &layouts[format];
    uint32_t words[4] = {0};
    if (bytes_in(layout) == sizeof(uint16_t)) {
        // The processor would stall at reading a word of which it had just written half.
        uint16_t half;
        memcpy(&half, bytes + index * sizeof half, sizeof half);
        words[0] = half;
    } else {
        memcpy(words, bytes + index * bytes_in(layout), bytes_in(layout));
    }
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        int bits = layout->bits[i], offset = layout->offsets[i];
        uint32_t largest = (uint32_t)((1ULL << bits) - 1), field = words[offset / 32] >> offset % 32 & largest;
        color[i] = bits == 0                           ? i == 3
                   : layout->coding == CODING_FLOATING ? float_of(field, bits)
                                                       : (double)field / largest;
    }
}

// Rounds as LÖVE does: halves go up, except when a script sets a packed channel, and pasting works in floats.
SPECIALISED uint32_t steps_of(double fraction, int bits, PixelCoding coding, bool is_pasting) {
    double largest = (double)((1 << bits) - 1);
    fraction = clamp(fraction, 0, 1);
    if (is_pasting) {
        return (uint32_t)((float)fraction * (float)largest + 0.5f);
    }
    return coding == CODING_PACKED ? (uint32_t)lrint(fraction * largest) : (uint32_t)(fraction * largest + 0.5);
}

SPECIALISED void pack(PixelFormat format, uint8_t *bytes, size_t index, const double color[4], bool is_pasting) {
    const PixelLayout *layout = &layouts[format];
    uint32_t words[4] = {0};
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        int bits = layout->bits[i], offset = layout->offsets[i];
        uint32_t field = bits == 0                           ? 0
                         : layout->coding == CODING_FLOATING ? field_of((float)color[i], bits)
                                                             : steps_of(color[i], bits, layout->coding, is_pasting);
        words[offset / 32] |= field << offset % 32;
    }
    memcpy(bytes + index * bytes_in(layout), words, bytes_in(layout));
}

Pixels pixels_create(int width, int height, PixelFormat format) {
    return (Pixels){width, height, format, allocate(pixel_format_size(format, width, height))};
}

Pixels pixels_copy(Pixels pixels) {
    pixels.bytes = memcpy(reallocate(NULL, pixels_size(pixels)), pixels.bytes, pixels_size(pixels));
    return pixels;
}

void pixels_swap_red_and_blue(Pixels pixels) {
    for (size_t i = 0, size = pixels_size(pixels); i < size; i += 4) {
        uint8_t red = pixels.bytes[i];
        pixels.bytes[i] = pixels.bytes[i + 2];
        pixels.bytes[i + 2] = red;
    }
}

bool pixels_are_editable(PixelFormat format) {
    return layouts[format].coding != CODING_ABSENT;
}

const PixelLayout *pixels_layout(PixelFormat format) {
    return &layouts[format];
}

double pixels_float_of_half(uint32_t field) {
    return float_of(field, HALF);
}

int32_t pixels_field_of(float number, int bits) {
    return (int32_t)(bits == HALF ? field_of(number, HALF) : field_of(number, bits));
}

static size_t index_of(const Pixels *pixels, int x, int y) {
    return (size_t)y * (size_t)pixels->width + (size_t)x;
}

void pixels_get(const Pixels *pixels, int x, int y, double color[4]) {
    FOR_FORMAT(pixels->format, unpack, pixels->bytes, index_of(pixels, x, y), color);
}

void pixels_set(const Pixels *pixels, int x, int y, const double color[4]) {
    FOR_FORMAT(pixels->format, pack, pixels->bytes, index_of(pixels, x, y), color, false);
}

SPECIALISED void unpack_all(PixelFormat format, const uint8_t *bytes, int count, double (*colors)[4]) {
    for (int i = 0; i < count; i++) {
        unpack(format, bytes, (size_t)i, colors[i]);
    }
}

SPECIALISED void pack_all(PixelFormat format, uint8_t *bytes, int count, double (*colors)[4]) {
    for (int i = 0; i < count; i++) {
        pack(format, bytes, (size_t)i, colors[i], true);
    }
}

static uint8_t *address_of(const Pixels *pixels, int x, int y) {
    return pixels->bytes + index_of(pixels, x, y) * bytes_in(&layouts[pixels->format]);
}

static void convert(uint8_t *to, PixelFormat to_format, const uint8_t *from, PixelFormat from_format, int count) {
    enum { AT_ONCE = 64 };
    for (int done = 0; done < count; done += AT_ONCE) {
        double colors[AT_ONCE][4] = {0};
        int now = smaller_int(count - done, AT_ONCE);
        FOR_FORMAT(from_format, unpack_all, from + (size_t)done * bytes_in(&layouts[from_format]), now, colors);
        FOR_FORMAT(to_format, pack_all, to + (size_t)done * bytes_in(&layouts[to_format]), now, colors);
    }
}

// Between 8 and 16 bits LÖVE adds or drops the low byte, and does not scale.
static void copy_row(uint8_t *to, PixelFormat to_format, const uint8_t *from, PixelFormat from_format, int count) {
    if (to_format == from_format) {
        memmove(to, from, (size_t)count * bytes_in(&layouts[to_format]));
    } else if (to_format == PIXEL_RGBA16 && from_format == PIXEL_RGBA8) {
        for (int i = 0; i < 4 * count; i++) {
            ((uint16_t *)to)[i] = (uint16_t)(from[i] << 8);
        }
    } else if (to_format == PIXEL_RGBA8 && from_format == PIXEL_RGBA16) {
        for (int i = 0; i < 4 * count; i++) {
            to[i] = ((const uint16_t *)from)[i] >> 8;
        }
    } else {
        convert(to, to_format, from, from_format, count);
    }
}

// Shortens a span to what lies inside both pictures, along one axis.
static void clip(int *to, int to_size, int *from, int from_size, int *length) {
    int outside = larger_int(0, -smaller_int(*to, *from));
    *to += outside;
    *from += outside;
    *length = smaller_int(*length - outside, smaller_int(to_size - *to, from_size - *from));
}

void pixels_paste(Pixels target, int x, int y, Pixels source, Region part) {
    clip(&x, target.width, &part.x, source.width, &part.width);
    clip(&y, target.height, &part.y, source.height, &part.height);
    for (int row = 0; part.width > 0 && row < part.height; row++) {
        copy_row(address_of(&target, x, y + row), target.format, address_of(&source, part.x, part.y + row),
                 source.format, part.width);
    }
}
