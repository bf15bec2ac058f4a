// ImageData: a picture in ordinary memory, which scripts can read and change.
#pragma once

#include "api/love/data/data.h"
#include "api/love/enum.h"
#include "gfx/bitmap.h"
#include "gfx/pixels.h"

typedef struct {
    Data data;     // The same bytes.
    Pixels pixels; // Never empty, and in a format for which pixels_are_editable.
} ImageData;

enum { CUBE_FACES = 6 };
typedef enum { IMAGE_AS_TGA, IMAGE_AS_PNG } ImageEncoding;

extern const ObjectType image_data_type;
extern const Enum pixel_format_enum, image_encoding_enum;

// All zeros. Fails if the size or the format is not allowed.
ImageData *image_data_create(int width, int height, PixelFormat format);
// Takes over the bytes, which came from malloc.
ImageData *image_data_adopt(Pixels pixels);
// The failure names the file, if it is a FileData.
ImageData *image_data_decode(const Data *file);
// A copy of a part, which must not be empty.
ImageData *image_data_cut(const ImageData *image, Region part);
// Cuts a cross or a strip into the faces +x, -x, +y, -y, +z and -z, which the caller releases.
bool image_data_cut_cube(const ImageData *image, ImageData *faces[CUBE_FACES]);
// A copy in eight bits a channel.
Bitmap image_data_to_bitmap(const ImageData *image);
