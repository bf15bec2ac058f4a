#include "gfx/compressed_file.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "gfx/bitmap.h"

// What any of these files' headers comes down to.
typedef struct {
    PixelFormat format;
    uint32_t width, height, level_count;
    uint64_t start;   // Of the first level.
    size_t level_gap; // Bytes between one level and the next.
    bool is_srgb, is_bgra;
} Header;

typedef struct {
    const uint8_t *bytes;
    size_t size;
    bool big_endian;
} Reader;

// A container's number for a format. It may stand for several in a row, in the order of PixelFormat.
typedef struct {
    uint32_t code;
    PixelFormat format;
    bool is_srgb;
    uint8_t further;
} Code;

enum { FURTHER_ASTC = PIXEL_ASTC_12X12 - PIXEL_ASTC_4X4 };

#define TAG(a, b, c, d) ((uint32_t)(a) | (uint32_t)(b) << 8 | (uint32_t)(c) << 16 | (uint32_t)(d) << 24)
#define CODE(number, name, ...)                                                                                        \
    { .code = (number), .format = PIXEL_##name, __VA_ARGS__ }
#define SRGB(number, name, ...) CODE(number, name, .is_srgb = true, __VA_ARGS__)

// 0 past the end of the file.
static uint32_t number_at(Reader file, size_t offset, size_t bytes) {
    uint32_t number = 0;
    if (offset + bytes <= file.size) {
        memcpy(&number, file.bytes + offset, bytes);
    }
    return file.big_endian ? __builtin_bswap32(number) >> 8 * (sizeof number - bytes) : number;
}

static uint32_t word_at(Reader file, size_t offset) {
    return number_at(file, offset, 4);
}

// Whether the tag is there, either way round, which then tells the order of bytes in the whole file.
static bool has_tag(Reader *file, size_t offset, uint32_t tag) {
    file->big_endian = word_at((Reader){file->bytes, file->size, false}, offset) != tag;
    return word_at(*file, offset) == tag;
}

static void look_up(const Code *codes, size_t count, uint32_t code, Header *header) {
    for (size_t i = 0; i < count; i++) {
        if (code - codes[i].code <= codes[i].further) {
            header->format = codes[i].format + (code - codes[i].code);
            header->is_srgb = codes[i].is_srgb;
        }
    }
}

// The DXGI number of the format that a DDS file of the older kind describes by its channels' masks.
static uint32_t dxgi_of_masks(Reader file) {
    static const struct {
        uint32_t bits, red, green, dxgi;
    } known[] = {
        {32, 0xFF, 0xFF00, 28},
        {32, 0xFF0000, 0xFF00, 87},
        {32, 0x3FF00000, 0xFFC00, 24},
        {32, 0xFFFF, 0xFFFF0000, 35},
        {32, 0xFFFFFFFF, 0, 41},
        {16, 0x7C00, 0x3E0, 86},
        {16, 0xF800, 0x7E0, 85},
        {16, 0xFFFF, 0, 56},
        {16, 0xFF, 0, 49},
        {8, 0xFF, 0, 61},
        {8, 0, 0, 65},
    };
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        if (word_at(file, 88) == known[i].bits && word_at(file, 92) == known[i].red &&
            word_at(file, 96) == known[i].green) {
            return known[i].dxgi;
        }
    }
    return 0;
}

static bool read_dds(Reader file, Header *header) {
    // clang-format off
    static const Code tags[] = {
        CODE(TAG('D', 'X', 'T', '1'), DXT1), CODE(TAG('D', 'X', 'T', '3'), DXT3), CODE(TAG('D', 'X', 'T', '5'), DXT5),
        CODE(TAG('A', 'T', 'I', '1'), BC4), CODE(TAG('B', 'C', '4', 'U'), BC4), CODE(TAG('B', 'C', '4', 'S'), BC4_SIGNED),
        CODE(TAG('A', 'T', 'I', '2'), BC5), CODE(TAG('B', 'C', '5', 'U'), BC5), CODE(TAG('B', 'C', '5', 'S'), BC5_SIGNED),
        CODE(36, RGBA16), CODE(111, R16F, .further = PIXEL_RGBA32F - PIXEL_R16F),
    };
    static const Code dxgi_codes[] = {
        CODE(1, RGBA32F), CODE(2, RGBA32F), CODE(9, RGBA16F), CODE(10, RGBA16F), CODE(11, RGBA16), CODE(15, RG32F),
        CODE(16, RG32F), CODE(23, RGB10A2), CODE(24, RGB10A2), CODE(26, RG11B10F), CODE(27, RGBA8), CODE(28, RGBA8),
        SRGB(29, RGBA8), CODE(33, RG16F), CODE(34, RG16F), CODE(35, RG16), CODE(39, R32F), CODE(41, R32F),
        CODE(48, RG8), CODE(49, RG8), CODE(53, R16F), CODE(54, R16F), CODE(56, R16), CODE(60, R8), CODE(61, R8),
        CODE(65, R8), CODE(70, DXT1), CODE(71, DXT1), SRGB(72, DXT1), CODE(73, DXT3), CODE(74, DXT3), SRGB(75, DXT3),
        CODE(76, DXT5), CODE(77, DXT5), SRGB(78, DXT5), CODE(79, BC4), CODE(80, BC4, .further = 1), CODE(82, BC5),
        CODE(83, BC5, .further = 1), CODE(85, RGB565), CODE(86, RGB5A1), CODE(87, RGBA8), CODE(90, RGBA8),
        SRGB(91, RGBA8), CODE(94, BC6H), CODE(95, BC6H, .further = 1), CODE(97, BC7), CODE(98, BC7), SRGB(99, BC7),
    };
    // clang-format on
    enum { HAS_TAG = 4 };
    if (word_at(file, 0) != TAG('D', 'D', 'S', ' ')) {
        return false;
    }
    uint32_t tag = word_at(file, 80) & HAS_TAG ? word_at(file, 84) : 0;
    bool is_extended = tag == TAG('D', 'X', '1', '0');
    uint32_t dxgi = is_extended ? word_at(file, 128) : tag ? 0 : dxgi_of_masks(file);
    *header = (Header){.width = word_at(file, 16),
                       .height = word_at(file, 12),
                       .level_count = word_at(file, 28),
                       .start = is_extended ? 148 : 128,
                       .is_bgra = dxgi == 87 || dxgi == 90 || dxgi == 91};
    if (dxgi) {
        look_up(dxgi_codes, COUNT_OF(dxgi_codes), dxgi, header);
    } else {
        look_up(tags, COUNT_OF(tags), tag, header);
    }
    return true;
}

static bool read_ktx(Reader file, Header *header) {
    // clang-format off
    static const Code gl_codes[] = {
        CODE(0x83F0, DXT1), CODE(0x83F2, DXT3, .further = 1), SRGB(0x8C4C, DXT1), SRGB(0x8C4E, DXT3, .further = 1),
        CODE(0x8C00, PVR1_RGB4), CODE(0x8C01, PVR1_RGB2), CODE(0x8C02, PVR1_RGBA4), CODE(0x8C03, PVR1_RGBA2),
        CODE(0x8D64, ETC1), CODE(0x8DBB, BC4, .further = 3), CODE(0x8E8C, BC7), SRGB(0x8E8D, BC7),
        CODE(0x8E8E, BC6H_SIGNED), CODE(0x8E8F, BC6H), CODE(0x9270, EAC_R, .further = 3), CODE(0x9274, ETC2_RGB),
        SRGB(0x9275, ETC2_RGB), CODE(0x9276, ETC2_RGBA1), SRGB(0x9277, ETC2_RGBA1), CODE(0x9278, ETC2_RGBA),
        SRGB(0x9279, ETC2_RGBA), CODE(0x93B0, ASTC_4X4, .further = FURTHER_ASTC),
        SRGB(0x93D0, ASTC_4X4, .further = FURTHER_ASTC),
    };
    // clang-format on
    if (!has_tag(&file, 12, 0x04030201) || memcmp(file.bytes, "\xABKTX 11\xBB\r\n\x1A\n", 12) != 0) {
        return false;
    }
    // Each level's size stands before it.
    *header = (Header){.width = word_at(file, 36),
                       .height = word_at(file, 40),
                       .level_count = word_at(file, 56),
                       .start = 68 + (uint64_t)word_at(file, 60),
                       .level_gap = 4};
    bool is_flat = word_at(file, 44) <= 1 && word_at(file, 48) == 0 && word_at(file, 52) <= 1;
    look_up(gl_codes, COUNT_OF(gl_codes), is_flat ? word_at(file, 28) : 0, header);
    return true;
}

static bool read_pkm(Reader file, Header *header) {
    static const PixelFormat formats[] = {PIXEL_ETC1,      PIXEL_ETC2_RGB,     PIXEL_ETC2_RGBA,
                                          PIXEL_ETC2_RGBA, PIXEL_ETC2_RGBA1,   PIXEL_EAC_R,
                                          PIXEL_EAC_RG,    PIXEL_EAC_R_SIGNED, PIXEL_EAC_RG_SIGNED};
    if (word_at(file, 0) != TAG('P', 'K', 'M', ' ')) {
        return false;
    }
    file.big_endian = true;
    uint32_t code = number_at(file, 6, 2);
    *header = (Header){.format = code < COUNT_OF(formats) ? formats[code] : PIXEL_UNKNOWN,
                       .width = number_at(file, 12, 2),
                       .height = number_at(file, 14, 2),
                       .start = 16};
    return true;
}

static bool read_astc(Reader file, Header *header) {
    if (word_at(file, 0) != 0x5CA1AB13) {
        return false;
    }
    *header = (Header){.width = number_at(file, 7, 3), .height = number_at(file, 10, 3), .start = 16};
    for (PixelFormat format = PIXEL_ASTC_4X4; format <= PIXEL_ASTC_12X12; format++) {
        PixelBlock block = pixel_format_block(format);
        if (number_at(file, 4, 3) == TAG(block.width, block.height, 1, 0)) {
            header->format = format;
        }
    }
    return true;
}

static bool read_old_pvr(Reader file, Header *header) {
    static const Code codes[] = {CODE(0x18, PVR1_RGBA2, .further = 1), CODE(0x20, DXT1), CODE(0x22, DXT3),
                                 CODE(0x24, DXT5), CODE(0x36, ETC1)};
    if (!has_tag(&file, 44, TAG('P', 'V', 'R', '!'))) {
        return false;
    }
    *header =
        (Header){.width = word_at(file, 8), .height = word_at(file, 4), .level_count = word_at(file, 12), .start = 52};
    look_up(codes, COUNT_OF(codes), word_at(file, 16) & 0xFF, header);
    return true;
}

static bool read_pvr(Reader file, Header *header) {
    // clang-format off
    static const Code codes[] = {
        CODE(0, PVR1_RGB2), CODE(1, PVR1_RGBA2), CODE(2, PVR1_RGB4), CODE(3, PVR1_RGBA4), CODE(6, ETC1), CODE(7, DXT1),
        CODE(9, DXT3), CODE(11, DXT5), CODE(12, BC4), CODE(13, BC5), CODE(14, BC6H), CODE(15, BC7),
        CODE(22, ETC2_RGB, .further = 3), CODE(26, EAC_RG), CODE(27, ASTC_4X4, .further = FURTHER_ASTC),
    };
    // clang-format on
    if (!has_tag(&file, 0, TAG('P', 'V', 'R', 3))) {
        return false;
    }
    *header = (Header){.width = word_at(file, 28),
                       .height = word_at(file, 24),
                       .level_count = word_at(file, 44),
                       .start = 52 + (uint64_t)word_at(file, 48)};
    // The code is the low half of a field of 64 bits, whose high half is for formats that are not compressed.
    if (word_at(file, file.big_endian ? 8 : 12) == 0 && word_at(file, 32) <= 1) {
        look_up(codes, COUNT_OF(codes), word_at(file, file.big_endian ? 12 : 8), header);
    }
    PixelFormat format = header->format;
    bool has_signed_twin = format == PIXEL_BC4 || format == PIXEL_BC5 || format == PIXEL_BC6H ||
                           format == PIXEL_EAC_R || format == PIXEL_EAC_RG;
    header->format += has_signed_twin && word_at(file, 20) % 4 == 1;
    header->is_srgb = word_at(file, 16) == 1;
    return true;
}

static Reader reader_of(Text contents) {
    return (Reader){(const uint8_t *)contents.chars, contents.length, false};
}

static bool read_header(Reader file, Header *header) {
    if (read_dds(file, header)) {
        return pixel_format_is_compressed(header->format);
    }
    return read_ktx(file, header) || read_pkm(file, header) || read_astc(file, header) || read_pvr(file, header) ||
           read_old_pvr(file, header);
}

static bool find_levels(Text contents, Header header, CompressedFile *file) {
    if (header.format == PIXEL_UNKNOWN) {
        return fail("It is not one flat picture in a format that Scorch knows.");
    }
    if (header.width == 0 || header.height == 0 || header.level_count > MOST_MIPMAPS) {
        return fail("Its header is damaged.");
    }
    if (!bitmap_size_is_allowed(header.width, header.height)) {
        return false;
    }
    *file = (CompressedFile){.level_count = larger_int((int)header.level_count, 1), .is_srgb = header.is_srgb};
    uint64_t offset = header.start;
    for (int i = 0; i < file->level_count; i++) {
        Pixels *level = &file->levels[i];
        *level = (Pixels){larger_int((int)header.width >> i, 1), larger_int((int)header.height >> i, 1), header.format,
                          NULL};
        if (offset + pixels_size(*level) > contents.length) {
            return fail("The file is cut off.");
        }
        level->bytes = (uint8_t *)contents.chars + offset;
        offset += pixels_size(*level) + header.level_gap;
    }
    return true;
}

bool compressed_file_is_known(Text contents) {
    return read_header(reader_of(contents), &(Header){0});
}

bool compressed_file_parse(Text contents, CompressedFile *file) {
    Header header;
    return read_header(reader_of(contents), &header) ? find_levels(contents, header, file) : fail("Unknown format.");
}

bool compressed_file_is_plain_dds(Text contents) {
    Header header;
    return read_dds(reader_of(contents), &header) && pixels_are_editable(header.format);
}

bool compressed_file_decode_plain_dds(Text contents, Pixels *pixels) {
    Header header = {0};
    CompressedFile file = {0};
    read_dds(reader_of(contents), &header);
    if (!find_levels(contents, header, &file)) {
        return false;
    }
    *pixels = pixels_copy(file.levels[0]);
    if (header.is_bgra) {
        pixels_swap_red_and_blue(*pixels);
    }
    return true;
}
