// A picture as video has it, in ordinary memory: brightness and two colour differences, each a plane of bytes.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "gfx/color.h"

enum { PLANE_Y, PLANE_CB, PLANE_CR, PLANE_COUNT };

typedef enum { STANDARD_BT601, STANDARD_BT709, STANDARD_BT2020 } ColorStandard;

typedef struct {
    const uint8_t *bytes; // Top row first.
    int width, height;
    int stride; // How far apart the rows are.
} Plane;

typedef struct {
    Plane plane[PLANE_COUNT];
    ColorStandard standard;
    bool is_full_range; // Black is then 0 and white 255, not 16 and 235.
} Planes;

// One pixel.
extern const Planes BLACK_PLANES;

// For red, green and blue: the weights of Y, Cb and Cr, and then a constant. All channels run from 0 to 1.
typedef struct {
    float row[3][4];
} ColorMatrix;

ColorMatrix planes_color_matrix(const Planes *planes, bool grey);
// The pixel must be inside the picture. The first gives its Y, Cb and Cr as a colour's channels.
Color planes_levels_at(const Planes *planes, int x, int y);
Color planes_color_at(const Planes *planes, int x, int y);
