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
// Only the first frame: from a file's contents, and from a real path. The caller frees the pixels.
bool image_file_decode_still(Text contents, Bitmap *bitmap);
bool image_file_read_still(const char *path, Bitmap *bitmap);

typedef enum { IMAGE_REFUSED, IMAGE_DECODED, IMAGE_UNKNOWN } Decoding;

// The first frame, as finely as the file has it. This also reads Radiance, OpenEXR and plain DDS files. The caller
// frees the bytes. Unless it is decoded, failure() says why.
Decoding image_file_decode_pixels(Text contents, Pixels *pixels);

// For PIXEL_RGBA8.
Bytes image_file_encode_tga(Pixels pixels);
