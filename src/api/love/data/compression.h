// CompressedData, and the formats that LÖVE compresses to.
#pragma once

#include "api/love/data/data.h"

typedef enum { COMPRESSION_LZ4, COMPRESSION_ZLIB, COMPRESSION_GZIP, COMPRESSION_DEFLATE } Compression;

typedef struct {
    Data data;
    Compression format;
} CompressedData;

extern const Enum compression_enum;
extern const ObjectType compressed_data_type;

// Takes over the contents.
CompressedData *compressed_data_create(Compression format, Bytes contents);

// `level` is from 0 to 9, or negative for the usual one.
bool compression_pack(Compression format, Text plain, int level, Bytes *packed);
// Refuses to give more than DATA_LARGEST.
bool compression_unpack(Compression format, Text packed, Bytes *plain);
