// OpenEXR pictures, stored as rows.
#pragma once

#include "base/bytes.h"
#include "gfx/pixels.h"

bool exr_file_is_known(Text contents);
// Gives PIXEL_RGBA16F or PIXEL_RGBA32F. The caller frees the bytes.
bool exr_file_decode(Text contents, Pixels *pixels);
