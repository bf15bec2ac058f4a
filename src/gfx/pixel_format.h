// The ways in which a picture's pixels may be laid out, in memory or on the GPU.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    PIXEL_UNKNOWN,
    PIXEL_NORMAL, // These two are requests, which stand for whichever format suits.
    PIXEL_HDR,

    PIXEL_R8,
    PIXEL_RG8,
    PIXEL_RGBA8,
    PIXEL_SRGBA8,
    PIXEL_R16,
    PIXEL_RG16,
    PIXEL_RGBA16,
    PIXEL_R16F,
    PIXEL_RG16F,
    PIXEL_RGBA16F,
    PIXEL_R32F,
    PIXEL_RG32F,
    PIXEL_RGBA32F,
    PIXEL_LA8,
    PIXEL_RGBA4,
    PIXEL_RGB5A1,
    PIXEL_RGB565,
    PIXEL_RGB10A2,
    PIXEL_RG11B10F,

    PIXEL_STENCIL8,
    PIXEL_DEPTH16,
    PIXEL_DEPTH24,
    PIXEL_DEPTH32F,
    PIXEL_DEPTH24_STENCIL8,
    PIXEL_DEPTH32F_STENCIL8,

    PIXEL_DXT1,
    PIXEL_DXT3,
    PIXEL_DXT5,
    PIXEL_BC4,
    PIXEL_BC4_SIGNED,
    PIXEL_BC5,
    PIXEL_BC5_SIGNED,
    PIXEL_BC6H,
    PIXEL_BC6H_SIGNED,
    PIXEL_BC7,
    PIXEL_PVR1_RGB2,
    PIXEL_PVR1_RGB4,
    PIXEL_PVR1_RGBA2,
    PIXEL_PVR1_RGBA4,
    PIXEL_ETC1,
    PIXEL_ETC2_RGB,
    PIXEL_ETC2_RGBA,
    PIXEL_ETC2_RGBA1,
    PIXEL_EAC_R,
    PIXEL_EAC_R_SIGNED,
    PIXEL_EAC_RG,
    PIXEL_EAC_RG_SIGNED,
    PIXEL_ASTC_4X4,
    PIXEL_ASTC_5X4,
    PIXEL_ASTC_5X5,
    PIXEL_ASTC_6X5,
    PIXEL_ASTC_6X6,
    PIXEL_ASTC_8X5,
    PIXEL_ASTC_8X6,
    PIXEL_ASTC_8X8,
    PIXEL_ASTC_10X5,
    PIXEL_ASTC_10X6,
    PIXEL_ASTC_10X8,
    PIXEL_ASTC_10X10,
    PIXEL_ASTC_12X10,
    PIXEL_ASTC_12X12,

    PIXEL_FORMAT_COUNT,
} PixelFormat;

// Pixels are stored in blocks, which hold just one unless the format is compressed.
typedef struct {
    int bytes, width, height;
} PixelBlock;

extern const char *const pixel_format_names[PIXEL_FORMAT_COUNT];

PixelBlock pixel_format_block(PixelFormat format);
// The bytes in a whole picture.
size_t pixel_format_size(PixelFormat format, int width, int height);

static inline bool pixel_format_is_compressed(PixelFormat format) {
    return format >= PIXEL_DXT1;
}

static inline bool pixel_format_is_color(PixelFormat format) {
    return format < PIXEL_STENCIL8 || format > PIXEL_DEPTH32F_STENCIL8;
}

static inline bool pixel_format_has_floats(PixelFormat format) {
    return (format >= PIXEL_R16F && format <= PIXEL_RGBA32F) || format == PIXEL_RG11B10F;
}

static inline bool pixel_format_has_wide_floats(PixelFormat format) {
    return format >= PIXEL_R32F && format <= PIXEL_RGBA32F;
}

static inline bool pixel_format_has_depth(PixelFormat format) {
    return format >= PIXEL_DEPTH16 && format <= PIXEL_DEPTH32F_STENCIL8;
}

static inline bool pixel_format_has_stencil(PixelFormat format) {
    return format == PIXEL_STENCIL8 || format == PIXEL_DEPTH24_STENCIL8 || format == PIXEL_DEPTH32F_STENCIL8;
}
