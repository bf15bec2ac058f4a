// What the graphics driver is, and what it can do.
#pragma once

#include "gfx/pixel_format.h"

typedef struct {
    bool is_embedded; // OpenGL ES.
    const char *version, *vendor, *device;
    int longest_side, longest_volume_side, longest_cube_side, most_layers;
    int most_canvases, most_samples, most_texture_units;
    float largest_point, most_anisotropy, most_sharpness;
    bool clamps_to_zero, filters_floats, discards;
    bool compiles_embedded; // Whether it takes shaders that are written for OpenGL ES.
} Driver;

extern Driver driver;

// Fills in `driver`.
void driver_start(void);
// Whether a texture may have that format.
bool driver_can_read(PixelFormat format, bool is_srgb);
