#include "gfx/pixel_format.h"

#include "base/numbers.h"

// Each format's name, and then its block's bytes, width and height.
#define FORMATS(ROW)                                                                                                   \
    ROW(PIXEL_UNKNOWN, "unknown", 0, 1, 1)                                                                             \
    ROW(PIXEL_NORMAL, "normal", 0, 1, 1)                                                                               \
    ROW(PIXEL_HDR, "hdr", 0, 1, 1)                                                                                     \
    ROW(PIXEL_R8, "r8", 1, 1, 1)                                                                                       \
    ROW(PIXEL_RG8, "rg8", 2, 1, 1)                                                                                     \
    ROW(PIXEL_RGBA8, "rgba8", 4, 1, 1)                                                                                 \
    ROW(PIXEL_SRGBA8, "srgba8", 4, 1, 1)                                                                               \
    ROW(PIXEL_R16, "r16", 2, 1, 1)                                                                                     \
    ROW(PIXEL_RG16, "rg16", 4, 1, 1)                                                                                   \
    ROW(PIXEL_RGBA16, "rgba16", 8, 1, 1)                                                                               \
    ROW(PIXEL_R16F, "r16f", 2, 1, 1)                                                                                   \
    ROW(PIXEL_RG16F, "rg16f", 4, 1, 1)                                                                                 \
    ROW(PIXEL_RGBA16F, "rgba16f", 8, 1, 1)                                                                             \
    ROW(PIXEL_R32F, "r32f", 4, 1, 1)                                                                                   \
    ROW(PIXEL_RG32F, "rg32f", 8, 1, 1)                                                                                 \
    ROW(PIXEL_RGBA32F, "rgba32f", 16, 1, 1)                                                                            \
    ROW(PIXEL_LA8, "la8", 2, 1, 1)                                                                                     \
    ROW(PIXEL_RGBA4, "rgba4", 2, 1, 1)                                                                                 \
    ROW(PIXEL_RGB5A1, "rgb5a1", 2, 1, 1)                                                                               \
    ROW(PIXEL_RGB565, "rgb565", 2, 1, 1)                                                                               \
    ROW(PIXEL_RGB10A2, "rgb10a2", 4, 1, 1)                                                                             \
    ROW(PIXEL_RG11B10F, "rg11b10f", 4, 1, 1)                                                                           \
    ROW(PIXEL_STENCIL8, "stencil8", 1, 1, 1)                                                                           \
    ROW(PIXEL_DEPTH16, "depth16", 2, 1, 1)                                                                             \
    ROW(PIXEL_DEPTH24, "depth24", 4, 1, 1)                                                                             \
    ROW(PIXEL_DEPTH32F, "depth32f", 4, 1, 1)                                                                           \
    ROW(PIXEL_DEPTH24_STENCIL8, "depth24stencil8", 4, 1, 1)                                                            \
    ROW(PIXEL_DEPTH32F_STENCIL8, "depth32fstencil8", 8, 1, 1)                                                          \
    ROW(PIXEL_DXT1, "DXT1", 8, 4, 4)                                                                                   \
    ROW(PIXEL_DXT3, "DXT3", 16, 4, 4)                                                                                  \
    ROW(PIXEL_DXT5, "DXT5", 16, 4, 4)                                                                                  \
    ROW(PIXEL_BC4, "BC4", 8, 4, 4)                                                                                     \
    ROW(PIXEL_BC4_SIGNED, "BC4s", 8, 4, 4)                                                                             \
    ROW(PIXEL_BC5, "BC5", 16, 4, 4)                                                                                    \
    ROW(PIXEL_BC5_SIGNED, "BC5s", 16, 4, 4)                                                                            \
    ROW(PIXEL_BC6H, "BC6h", 16, 4, 4)                                                                                  \
    ROW(PIXEL_BC6H_SIGNED, "BC6hs", 16, 4, 4)                                                                          \
    ROW(PIXEL_BC7, "BC7", 16, 4, 4)                                                                                    \
    ROW(PIXEL_PVR1_RGB2, "PVR1rgb2", 8, 8, 4)                                                                          \
    ROW(PIXEL_PVR1_RGB4, "PVR1rgb4", 8, 4, 4)                                                                          \
    ROW(PIXEL_PVR1_RGBA2, "PVR1rgba2", 8, 8, 4)                                                                        \
    ROW(PIXEL_PVR1_RGBA4, "PVR1rgba4", 8, 4, 4)                                                                        \
    ROW(PIXEL_ETC1, "ETC1", 8, 4, 4)                                                                                   \
    ROW(PIXEL_ETC2_RGB, "ETC2rgb", 8, 4, 4)                                                                            \
    ROW(PIXEL_ETC2_RGBA, "ETC2rgba", 16, 4, 4)                                                                         \
    ROW(PIXEL_ETC2_RGBA1, "ETC2rgba1", 8, 4, 4)                                                                        \
    ROW(PIXEL_EAC_R, "EACr", 8, 4, 4)                                                                                  \
    ROW(PIXEL_EAC_R_SIGNED, "EACrs", 8, 4, 4)                                                                          \
    ROW(PIXEL_EAC_RG, "EACrg", 16, 4, 4)                                                                               \
    ROW(PIXEL_EAC_RG_SIGNED, "EACrgs", 16, 4, 4)                                                                       \
    ROW(PIXEL_ASTC_4X4, "ASTC4x4", 16, 4, 4)                                                                           \
    ROW(PIXEL_ASTC_5X4, "ASTC5x4", 16, 5, 4)                                                                           \
    ROW(PIXEL_ASTC_5X5, "ASTC5x5", 16, 5, 5)                                                                           \
    ROW(PIXEL_ASTC_6X5, "ASTC6x5", 16, 6, 5)                                                                           \
    ROW(PIXEL_ASTC_6X6, "ASTC6x6", 16, 6, 6)                                                                           \
    ROW(PIXEL_ASTC_8X5, "ASTC8x5", 16, 8, 5)                                                                           \
    ROW(PIXEL_ASTC_8X6, "ASTC8x6", 16, 8, 6)                                                                           \
    ROW(PIXEL_ASTC_8X8, "ASTC8x8", 16, 8, 8)                                                                           \
    ROW(PIXEL_ASTC_10X5, "ASTC10x5", 16, 10, 5)                                                                        \
    ROW(PIXEL_ASTC_10X6, "ASTC10x6", 16, 10, 6)                                                                        \
    ROW(PIXEL_ASTC_10X8, "ASTC10x8", 16, 10, 8)                                                                        \
    ROW(PIXEL_ASTC_10X10, "ASTC10x10", 16, 10, 10)                                                                     \
    ROW(PIXEL_ASTC_12X10, "ASTC12x10", 16, 12, 10)                                                                     \
    ROW(PIXEL_ASTC_12X12, "ASTC12x12", 16, 12, 12)

#define NAME(format, name, ...) [format] = (name),
#define BLOCK(format, name, ...) [format] = {__VA_ARGS__},

const char *const pixel_format_names[PIXEL_FORMAT_COUNT] = {FORMATS(NAME)};

PixelBlock pixel_format_block(PixelFormat format) {
    static const PixelBlock blocks[PIXEL_FORMAT_COUNT] = {FORMATS(BLOCK)};
    return blocks[format];
}

size_t pixel_format_size(PixelFormat format, int width, int height) {
    PixelBlock block = pixel_format_block(format);
    int fewest = format >= PIXEL_PVR1_RGB2 && format <= PIXEL_PVR1_RGBA4 ? 2 : 0; // Its blocks blend with neighbours.
    size_t across = (size_t)larger_int((width + block.width - 1) / block.width, fewest);
    size_t down = (size_t)larger_int((height + block.height - 1) / block.height, fewest);
    return across * down * (size_t)block.bytes;
}
