// Files of pictures that the GPU decompresses: DDS, KTX, PKM, ASTC and PVR.
#pragma once

#include "base/bytes.h"
#include "gfx/pixels.h"

enum { MOST_MIPMAPS = 32 };

typedef struct {
    Pixels levels[MOST_MIPMAPS]; // The whole picture, and then its mipmaps. Their bytes are in the file.
    int level_count;
    bool is_srgb;
} CompressedFile;

bool compressed_file_is_known(Text contents);
bool compressed_file_parse(Text contents, CompressedFile *file);

// A DDS file may also hold pixels that are not compressed. The caller frees their bytes.
bool compressed_file_is_plain_dds(Text contents);
bool compressed_file_decode_plain_dds(Text contents, Pixels *pixels);
