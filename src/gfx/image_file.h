// Picture files: PNG, JPEG, GIF, BMP, TGA, WebP and the rest that SDL2_image knows.
#pragma once

#include "base/bytes.h"
#include "gfx/bitmap.h"

typedef struct {
    Bitmap bitmap;
    int milliseconds; // How long it shows; 0 in a still picture.
} ImageFrame;

typedef struct {
    ImageFrame *frames; // The holder frees these, and their pixels.
    int count;          // More than one in an animated GIF.
} ImageFile;

bool image_file_decode(Text contents, ImageFile *image);
bool image_file_write_png(const char *path, Bitmap bitmap);
