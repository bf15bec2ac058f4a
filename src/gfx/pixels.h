// A picture in ordinary memory, in any format: rows of blocks, top row first, with no gaps.
#pragma once

#include <stdint.h>

#include "gfx/geometry.h"
#include "gfx/pixel_format.h"

typedef struct {
    int width, height;
    PixelFormat format;
    uint8_t *bytes;
} Pixels;

static inline size_t pixels_size(Pixels pixels) {
    return pixel_format_size(pixels.format, pixels.width, pixels.height);
}

// All zeros. The holder frees the bytes.
Pixels pixels_create(int width, int height, PixelFormat format);
Pixels pixels_copy(Pixels pixels);
// For PIXEL_RGBA8.
void pixels_swap_red_and_blue(Pixels pixels);

// The functions below need a format for which this is true.
bool pixels_are_editable(PixelFormat format);

typedef enum { CODING_ABSENT, CODING_WHOLE, CODING_PACKED, CODING_FLOATING } PixelCoding;

// Where each channel lies in a pixel that is read as little-endian words of 32 bits. One that it lacks has no bits.
typedef struct {
    PixelCoding coding;
    uint8_t bits[4], offsets[4];
} PixelLayout;

const PixelLayout *pixels_layout(PixelFormat format);
// A 16-bit float's value from its bits, and the bits of any CODING_FLOATING channel from its value.
double pixels_float_of_half(uint32_t field);
int32_t pixels_field_of(float number, int bits);

// Red, green, blue and alpha; 0 to 1 unless the format holds floats. A channel that it lacks reads as 0, or 1 for
// alpha.
void pixels_get(const Pixels *pixels, int x, int y, double color[4]);
void pixels_set(const Pixels *pixels, int x, int y, const double color[4]);
// Copies as much of `part` as lies inside both pictures, which may be the same one or differ in format.
void pixels_paste(Pixels target, int x, int y, Pixels source, Region part);
