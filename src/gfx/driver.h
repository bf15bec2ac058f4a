// What the graphics driver is, and what it can do.
#pragma once

#include "gfx/pixel_format.h"

typedef struct {
    bool is_embedded; // OpenGL ES.
    const char *version, *vendor, *device;
    int longest_side, longest_volume_side, longest_cube_side, most_layers;
    int most_canvases, most_samples, most_texture_units;
    float largest_point, most_anisotropy, most_sharpness;
    bool clamps_to_zero, discards;
    bool draws_on_floats;               // Of any size.
    bool filters_floats, blends_floats; // Of 32 bits.
    bool converts_whole_numbers;        // In shaders for OpenGL ES.
    bool compiles_embedded;             // Whether it takes shaders that are written for OpenGL ES.
} Driver;

extern Driver driver;

// Fills in `driver`. Fails if it lacks something that the renderer needs.
bool driver_start(void);
// Whether a texture may have that format.
bool driver_can_read(PixelFormat format, bool is_srgb);
// The same for a volume, of a format that it can read.
bool driver_can_make_volume(PixelFormat format);
// Whether it can blend the texels of such a texture. `compares` is as in Sampling.
bool driver_can_filter(PixelFormat format, bool compares);
bool driver_can_make_mipmaps(PixelFormat format);
