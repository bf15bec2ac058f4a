#include "api/love/data/compression.h"

#define ZLIB_CONST
#include <lz4.h>
#include <lz4hc.h>
#include <zlib.h>

#include "base/memory.h"
#include "base/numbers.h"

// LÖVE's LZ4 is one raw block, after the unpacked size in four bytes, lowest first.
enum { LZ4_HEADER = 4, LZ4_BEST_RATIO = 256 };
// zlib takes the kind of header as an addition to the window's size.
enum { WINDOW = 15, WITH_GZIP_HEADER = 16, WITH_EITHER_HEADER = 32, USUAL_MEMORY = 8 };

const Enum compression_enum = ENUM("compressed data format", "lz4", "zlib", "gzip", "deflate");
const ObjectType compressed_data_type = {.name = "CompressedData", .parent = &data_type};

CompressedData *compressed_data_create(Compression format, Bytes contents) {
    CompressedData *compressed = NEW_OBJECT(CompressedData, &compressed_data_type);
    compressed->data.bytes = contents.data;
    compressed->data.size = contents.size;
    compressed->format = format;
    return compressed;
}

static bool fail_as_too_large(void) {
    return fail("The data is larger, unpacked, than the limit of 1 GiB.");
}

static Bytes trimmed(uint8_t *data, size_t size) {
    return (Bytes){reallocate(data, size), size};
}

static Bytes pack_lz4(Text plain, int level) {
    int size = (int)plain.length, room = LZ4_compressBound(size);
    uint8_t *packed = reallocate(NULL, LZ4_HEADER + (size_t)room);
    for (int i = 0; i < LZ4_HEADER; i++) {
        packed[i] = (uint8_t)(size >> 8 * i);
    }
    char *block = (char *)packed + LZ4_HEADER;
    int used = level >= Z_BEST_COMPRESSION ? LZ4_compress_HC(plain.chars, block, size, room, LZ4HC_CLEVEL_DEFAULT)
                                           : LZ4_compress_default(plain.chars, block, size, room);
    return trimmed(packed, LZ4_HEADER + (size_t)used);
}

static bool unpack_lz4(Text packed, Bytes *plain) {
    if (packed.length < LZ4_HEADER || packed.length > LZ4_MAX_INPUT_SIZE) {
        return fail("Invalid LZ4-compressed data size.");
    }
    size_t size = 0;
    for (int i = 0; i < LZ4_HEADER; i++) {
        size |= (size_t)(uint8_t)packed.chars[i] << 8 * i;
    }
    size = size < packed.length * LZ4_BEST_RATIO ? size : packed.length * LZ4_BEST_RATIO;
    if (size > DATA_LARGEST) {
        return fail_as_too_large();
    }
    if (!memory_has_room((double)size)) {
        return false;
    }
    uint8_t *data = reallocate(NULL, size);
    int used = LZ4_decompress_safe(packed.chars + LZ4_HEADER, (char *)data, (int)packed.length - LZ4_HEADER, (int)size);
    if (used < 0) {
        free(data);
        return fail("Could not decompress LZ4-compressed data.");
    }
    *plain = trimmed(data, (size_t)used);
    return true;
}

static bool pack_zlib(Compression format, Text plain, int level, Bytes *packed) {
    int window = format == COMPRESSION_DEFLATE ? -WINDOW
                 : format == COMPRESSION_GZIP  ? WINDOW + WITH_GZIP_HEADER
                                               : WINDOW;
    z_stream stream = {.next_in = (const Bytef *)plain.chars, .avail_in = (uInt)plain.length};
    level = clamp_int(level, Z_DEFAULT_COMPRESSION, Z_BEST_COMPRESSION);
    if (deflateInit2(&stream, level, Z_DEFLATED, window, USUAL_MEMORY, Z_DEFAULT_STRATEGY) != Z_OK) {
        return fail("Could not zlib/gzip-compress data.");
    }
    stream.avail_out = (uInt)deflateBound(&stream, plain.length);
    uint8_t *data = stream.next_out = reallocate(NULL, stream.avail_out);
    deflate(&stream, Z_FINISH);
    *packed = trimmed(data, stream.total_out);
    deflateEnd(&stream);
    return true;
}

static bool unpack_zlib(Compression format, Text packed, Bytes *plain) {
    z_stream stream = {.next_in = (const Bytef *)packed.chars, .avail_in = (uInt)packed.length};
    int status = inflateInit2(&stream, format == COMPRESSION_DEFLATE ? -WINDOW : WINDOW + WITH_EITHER_HEADER);
    uint8_t *data = NULL;
    for (size_t room = 4 * packed.length + 256; status == Z_OK && stream.total_out <= DATA_LARGEST; room *= 2) {
        room = room <= DATA_LARGEST ? room : DATA_LARGEST + 1;
        if (!memory_has_room((double)room)) {
            inflateEnd(&stream);
            free(data);
            return false;
        }
        data = reallocate(data, room);
        stream.next_out = data + stream.total_out;
        stream.avail_out = (uInt)(room - stream.total_out);
        // Told that this is all the input, zlib keeps no window unless the room runs out.
        status = inflate(&stream, Z_FINISH);
        status = status == Z_BUF_ERROR && stream.avail_out == 0 ? Z_OK : status;
    }
    size_t size = stream.total_out;
    inflateEnd(&stream);
    if (status != Z_STREAM_END || size > DATA_LARGEST) {
        free(data);
        return size > DATA_LARGEST ? fail_as_too_large() : fail("Could not decompress zlib/gzip-compressed data.");
    }
    *plain = trimmed(data, size);
    return true;
}

bool compression_pack(Compression format, Text plain, int level, Bytes *packed) {
    if (plain.length > DATA_LARGEST) {
        return fail_as_too_large();
    }
    if (format != COMPRESSION_LZ4) {
        return pack_zlib(format, plain, level, packed);
    }
    *packed = pack_lz4(plain, level);
    return true;
}

bool compression_unpack(Compression format, Text packed, Bytes *plain) {
    return format == COMPRESSION_LZ4 ? unpack_lz4(packed, plain) : unpack_zlib(format, packed, plain);
}
