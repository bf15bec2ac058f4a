#include "gfx/planes.h"

#include <math.h>

#include "base/memory.h"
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
    Color levels = whole->bytes[y * whole->stride + x];
    for (int i = PLANE_CB; i < PLANE_COUNT; i++) {
        const Plane *plane = &planes->plane[i];
        int column = x * plane->width / whole->width, row = y * plane->height / whole->height;
        levels |= (Color)plane->bytes[row * plane->stride + column] << 8 * i;
    }
    return levels;
}

// A game may read thousands of pixels of one picture.
static const ColorMatrix *remembered_matrix(const Planes *planes) {
    static _Thread_local ColorMatrix matrices[COUNT_OF(SHARES)][2];
    ColorMatrix *matrix = &matrices[planes->standard][planes->is_full_range];
    if (matrix->row[RED][PLANE_Y] == 0) {
        *matrix = planes_color_matrix(planes, false);
    }
    return matrix;
}

static inline Color channel_of(const ColorMatrix *matrix, int channel, Color levels) {
    const float *row = matrix->row[channel];
    double level = (double)(255 * row[PLANE_COUNT]) + row[PLANE_Y] * color_channel(levels, PLANE_Y) +
                   row[PLANE_CB] * color_channel(levels, PLANE_CB) + row[PLANE_CR] * color_channel(levels, PLANE_CR);
    return (Color)clamp_int((int)(level + 0.5), 0, 255) << 8 * channel;
}

Color planes_color_at(const Planes *planes, int x, int y) {
    const ColorMatrix *matrix = remembered_matrix(planes);
    Color levels = planes_levels_at(planes, x, y);
    return COLOR_BLACK | channel_of(matrix, RED, levels) | channel_of(matrix, GREEN, levels) |
           channel_of(matrix, BLUE, levels);
}
