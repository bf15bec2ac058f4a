// JPEG files, through libjpeg-turbo.
#pragma once

#include "base/bytes.h"
#include "gfx/bitmap.h"

bool jpeg_file_is_known(Text contents);
// The caller frees the pixels.
bool jpeg_file_decode(Text contents, Bitmap *bitmap);
