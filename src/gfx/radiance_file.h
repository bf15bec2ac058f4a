// Radiance pictures (.hdr), whose three channels share an exponent.
#pragma once

#include "base/bytes.h"
#include "gfx/pixels.h"

bool radiance_file_is_known(Text contents);
// Gives PIXEL_RGBA32F. The caller frees the bytes.
bool radiance_file_decode(Text contents, Pixels *pixels);
