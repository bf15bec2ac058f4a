#pragma once

#include <math.h>
#include <stdint.h>

#include "base/numbers.h"

// Red, green, blue and alpha, a byte each and in that order in memory. Alpha is not multiplied in.
typedef uint32_t Color;

#define COLOR(r, g, b, a) ((Color)(r) | (Color)(g) << 8 | (Color)(b) << 16 | (Color)(a) << 24)
#define COLOR_WHITE COLOR(255, 255, 255, 255)
#define COLOR_BLACK COLOR(0, 0, 0, 255)
#define COLOR_CLEAR COLOR(0, 0, 0, 0)

enum { RED, GREEN, BLUE, ALPHA };

static inline Color color_clamped(int red, int green, int blue, int alpha) {
    return COLOR(clamp_int(red, 0, 255), clamp_int(green, 0, 255), clamp_int(blue, 0, 255), clamp_int(alpha, 0, 255));
}

static inline int color_channel(Color color, int channel) {
    return (int)(color >> 8 * channel & 255);
}

static inline Color color_with_alpha(Color color, int alpha) {
    return (color & 0xFFFFFF) | (Color)alpha << 24;
}

// These two convert one channel between sRGB and linear light.
static inline float color_to_linear(float gamma) {
    return gamma <= 0.04045f ? gamma / 12.92f : powf((gamma + 0.055f) / 1.055f, 2.4f);
}

static inline float color_to_gamma(float linear) {
    return linear <= 0.0031308f ? linear * 12.92f : 1.055f * powf(linear, 1 / 2.4f) - 0.055f;
}
