#include "gfx/planes.h"

#include <math.h>

#include "base/numbers.h"

enum { LIMITED_BLACK = 16, NEUTRAL = 128 };

static const uint8_t BLACK[PLANE_COUNT] = {LIMITED_BLACK, NEUTRAL, NEUTRAL};
const Planes BLACK_PLANES = {
    .plane = {{&BLACK[PLANE_Y], 1, 1, 1}, {&BLACK[PLANE_CB], 1, 1, 1}, {&BLACK[PLANE_CR], 1, 1, 1}}};

// How much of the brightness is red's, and how much is blue's.
static const struct {
    float red, blue;
} SHARES[] = {
    [STANDARD_BT601] = {0.299f, 0.114f}, [STANDARD_BT709] = {0.2126f, 0.0722f}, [STANDARD_BT2020] = {0.2627f, 0.0593f}};

ColorMatrix planes_color_matrix(const Planes *planes, bool grey) {
    float red = SHARES[planes->standard].red, blue = SHARES[planes->standard].blue, green = 1 - red - blue;
    float black = planes->is_full_range ? 0 : LIMITED_BLACK / 255.0f, neutral = NEUTRAL / 255.0f;
    float brightness = planes->is_full_range ? 1 : 255.0f / 219;
    float color = grey ? 0 : planes->is_full_range ? 2 : 2 * 255.0f / 224;
    float cr_to_red = color * (1 - red), cb_to_blue = color * (1 - blue);
    ColorMatrix matrix = {{
        [RED] = {brightness, 0, cr_to_red},
        [GREEN] = {brightness, -cb_to_blue * blue / green, -cr_to_red * red / green},
        [BLUE] = {brightness, cb_to_blue, 0},
    }};
    for (int channel = RED; channel <= BLUE; channel++) {
        float *row = matrix.row[channel];
        row[PLANE_COUNT] = -row[PLANE_Y] * black - (row[PLANE_CB] + row[PLANE_CR]) * neutral;
    }
    return matrix;
}

Color planes_levels_at(const Planes *planes, int x, int y) {
    const Plane *whole = &planes->plane[PLANE_Y];
    Color levels = 0;
    for (int i = 0; i < PLANE_COUNT; i++) {
        const Plane *plane = &planes->plane[i];
        int column = x * plane->width / whole->width, row = y * plane->height / whole->height;
        levels |= (Color)plane->bytes[row * plane->stride + column] << 8 * i;
    }
    return levels;
}

Color planes_color_at(const Planes *planes, int x, int y) {
    ColorMatrix matrix = planes_color_matrix(planes, false);
    Color levels = planes_levels_at(planes, x, y), color = COLOR_BLACK;
    for (int channel = RED; channel <= BLUE; channel++) {
        double level = 255 * matrix.row[channel][PLANE_COUNT];
        for (int i = 0; i < PLANE_COUNT; i++) {
            level += matrix.row[channel][i] * color_channel(levels, i);
        }
        color |= (Color)(clamp(level, 0, 255) + 0.5) << 8 * channel;
    }
    return color;
}
