// PNG pictures, through libspng: it is faster than SDL2_image's libpng, and does not write to standard error.
#pragma once

#include "base/bytes.h"
#include "gfx/bitmap.h"

bool png_file_is_known(Text contents);
// Gives PIXEL_RGBA16 if the file is that fine, and otherwise PIXEL_RGBA8. The caller frees the bytes.
bool png_file_decode(Text contents, Pixels *pixels);
// The caller frees the pixels.
bool png_file_decode_bitmap(Text contents, Bitmap *bitmap);

// For PIXEL_RGBA8 or PIXEL_RGBA16.
bool png_file_encode(Pixels pixels, Bytes *file);
// To a real path.
bool png_file_write(const char *path, Bitmap bitmap);
