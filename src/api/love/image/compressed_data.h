// CompressedImageData: a picture and its mipmaps, in a format that the GPU decompresses.
#pragma once

#include "api/love/data/data.h"
#include "gfx/compressed_file.h"

typedef struct {
    Data data;
    CompressedFile picture; // Its levels' bytes are those of `data`, one after another.
} CompressedImageData;

extern const ObjectType compressed_image_data_type;

// To be tried first if compressed_file_is_known(contents).
CompressedImageData *compressed_data_parse(Text contents);
