// GlyphData: one glyph's pixels and measurements.
#include "api/love/binding.h"
#include "api/love/font/characters.h"
#include "api/love/font/rasterizer.h"
#include "api/love/image/image_data.h"
#include "base/memory.h"

typedef struct {
    Data data;     // The same bytes.
    Pixels pixels; // It may be empty.
    uint32_t codepoint;
    int left, top, advance;
} GlyphData;

static const ObjectType glyph_data_type = {.name = "GlyphData", .parent = &data_type};

static GlyphData *create(GlyphData contents) {
    GlyphData *glyph = NEW_OBJECT(GlyphData, &glyph_data_type);
    contents.data = (Data){glyph->data.object, contents.pixels.bytes, pixels_size(contents.pixels)};
    *glyph = contents;
    return glyph;
}

// Takes over the bitmap, which is white.
static Pixels as_luminance_and_alpha(Bitmap bitmap) {
    Pixels pixels = pixels_create(bitmap.width, bitmap.height, PIXEL_LA8);
    for (int i = 0; i < bitmap.width * bitmap.height; i++) {
        pixels.bytes[2 * i] = 255;
        pixels.bytes[2 * i + 1] = (uint8_t)color_channel(bitmap.pixels[i], ALPHA);
    }
    free(bitmap.pixels);
    return pixels;
}

/// newGlyphData(...)
static int new_glyph_data(lua_State *L) {
    const Rasterizer *rasterizer = love_check(L, 1, &rasterizer_type);
    uint32_t codepoint = love_check_character(L, 2);
    GlyphImage image = typeface_render(rasterizer->typeface, codepoint, rasterizer->hinting);
    Pixels pixels =
        rasterizer->typeface->is_sheet ? bitmap_as_pixels(image.bitmap) : as_luminance_and_alpha(image.bitmap);
    love_push_new(L, create((GlyphData){.pixels = pixels, codepoint, image.left, image.top, image.advance}));
    return 1;
}

/// Rasterizer:getGlyphData(...)
static int get_glyph_data(lua_State *L) {
    return new_glyph_data(L);
}

/// GlyphData:clone() -> copy: GlyphData
static GlyphData *clone_glyph(GlyphData *glyph) {
    GlyphData contents = *glyph;
    contents.pixels.bytes = glyph->data.size > 0 ? pixels_copy(glyph->pixels).bytes : NULL;
    return create(contents);
}

/// GlyphData:getWidth() -> width: integer
static int get_width(GlyphData *glyph) {
    return glyph->pixels.width;
}

/// GlyphData:getHeight() -> height: integer
static int get_height(GlyphData *glyph) {
    return glyph->pixels.height;
}

/// GlyphData:getDimensions() -> width: integer, height: integer
static void get_dimensions(GlyphData *glyph, int *width, int *height) {
    *width = glyph->pixels.width;
    *height = glyph->pixels.height;
}

/// GlyphData:getGlyph() -> codepoint
static double get_glyph(GlyphData *glyph) {
    return glyph->codepoint;
}

/// GlyphData:getGlyphString(...)
static int get_glyph_string(lua_State *L) {
    const GlyphData *glyph = love_check(L, 1, &glyph_data_type);
    if (!utf8_can_encode(glyph->codepoint)) {
        return luaL_error(L, "UTF-8 decoding error: Invalid code point");
    }
    char bytes[UTF8_LONGEST];
    lua_pushlstring(L, bytes, (size_t)utf8_encode(glyph->codepoint, bytes));
    return 1;
}

/// GlyphData:getAdvance() -> advance: integer
static int get_advance(GlyphData *glyph) {
    return glyph->advance;
}

/// GlyphData:getBearing() -> x: integer, y: integer
static void get_bearing(GlyphData *glyph, int *x, int *y) {
    *x = glyph->left;
    *y = glyph->top;
}

/// GlyphData:getBoundingBox() -> x: integer, y: integer, width: integer, height: integer
static void get_bounding_box(GlyphData *glyph, int *x, int *y, int *width, int *height) {
    *x = glyph->left;
    *y = glyph->pixels.height - glyph->top;
    *width = glyph->pixels.width;
    *height = glyph->top - *y; // Not the glyph's height, but what LÖVE gives.
}

/// GlyphData:getFormat() -> format: PixelFormat
static PixelFormat get_format(GlyphData *glyph) {
    return glyph->pixels.format;
}

#include "api/love/font/glyph_data_api.bindings.h"
