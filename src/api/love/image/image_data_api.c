#include "api/love/binding.h"
#include "api/love/filesystem/file_data.h"
#include "api/love/filesystem/storage.h"
#include "api/love/image/image_data.h"
#include "base/memory.h"
#include "gfx/image_file.h"
#include "gfx/png_file.h"

const Enum image_encoding_enum = ENUM("encoded image format", "tga", "png");

/// ImageData:clone() -> copy: ImageData
static ImageData *clone_image(ImageData *image) {
    return image_data_adopt(pixels_copy(image->pixels));
}

/// ImageData:getFormat() -> format: PixelFormat
static PixelFormat get_format(ImageData *image) {
    return image->pixels.format;
}

/// ImageData:getWidth() -> width: integer
static int get_width(ImageData *image) {
    return image->pixels.width;
}

/// ImageData:getHeight() -> height: integer
static int get_height(ImageData *image) {
    return image->pixels.height;
}

/// ImageData:getDimensions() -> width: integer, height: integer
static void get_dimensions(ImageData *image, int *width, int *height) {
    *width = image->pixels.width;
    *height = image->pixels.height;
}

static bool is_inside(const ImageData *image, double x, double y) {
    return x >= 0 && x < image->pixels.width && y >= 0 && y < image->pixels.height;
}

/// ImageData:getPixel(x, y) -> red, green, blue, alpha
static Outcome get_pixel(ImageData *image, double x, double y, double *red, double *green, double *blue,
                         double *alpha) {
    if (!is_inside(image, x, y)) {
        return fail("Attempt to get out-of-range pixel!");
    }
    double color[4];
    pixels_get(&image->pixels, (int)x, (int)y, color);
    *red = color[RED];
    *green = color[GREEN];
    *blue = color[BLUE];
    *alpha = color[ALPHA];
    return true;
}

/// ImageData:setPixel(x, y, red, green, blue, alpha = 1)
static Outcome set_pixel(ImageData *image, double x, double y, double red, double green, double blue, double alpha) {
    if (!is_inside(image, x, y)) {
        return fail("Attempt to set out-of-range pixel!");
    }
    pixels_set(&image->pixels, (int)x, (int)y, (const double[]){red, green, blue, alpha});
    return true;
}

// image.lua takes these two for itself.

/// _getCoding(image: ImageData) -> layout: pointer, floatOf: pointer, fieldOf: pointer
static void get_coding(ImageData *image, const void **layout, void **float_of, void **field_of) {
    *layout = pixels_layout(image->pixels.format);
    *float_of = (void *)pixels_float_of_half;
    *field_of = (void *)pixels_field_of;
}

/// _map(image: ImageData, mapping: function, left: integer, top: integer, right: integer, bottom: integer)
static void map(lua_State *L, ImageData *image, int mapping, int left, int top, int right, int bottom) {
    int base = lua_gettop(L);
    for (int y = larger_int(top, 0); y <= bottom && y < image->pixels.height; y++) {
        for (int x = larger_int(left, 0); x <= right && x < image->pixels.width; x++) {
            double color[4];
            pixels_get(&image->pixels, x, y, color);
            stack_push(L, stack_at(L, mapping));
            lua_pushinteger(L, x);
            lua_pushinteger(L, y);
            for (int i = RED; i <= ALPHA; i++) {
                lua_pushnumber(L, color[i]);
            }
            lua_call(L, 6, 4);
            image = love_check(L, 1, &image_data_type); // The mapping may have released it.
            for (int i = RED; i <= ALPHA; i++) {
                color[i] = i == RED ? luaL_checknumber(L, base + 1) : luaL_optnumber(L, base + 1 + i, i == ALPHA);
            }
            pixels_set(&image->pixels, x, y, color);
            lua_settop(L, base);
        }
    }
}

/// ImageData:paste(source: ImageData, x: integer, y: integer, left: integer = 0, top: integer = 0, width = nil,
///     height = nil)
static void paste(ImageData *image, ImageData *source, int x, int y, int left, int top, double width, double height) {
    Region part = {left, top, width == LEFT_OUT ? source->pixels.width : api_integer(width),
                   height == LEFT_OUT ? source->pixels.height : api_integer(height)};
    pixels_paste(image->pixels, x, y, source->pixels, part);
}

static bool encode_pixels(Pixels pixels, ImageEncoding encoding, Bytes *file) {
    if (encoding == IMAGE_AS_PNG && (pixels.format == PIXEL_RGBA8 || pixels.format == PIXEL_RGBA16)) {
        return png_file_encode(pixels, file);
    }
    if (pixels.format != PIXEL_RGBA8) {
        return fail("No suitable image encoder for %s format.", pixel_format_names[pixels.format]);
    }
    *file = image_file_encode_tga(pixels);
    return true;
}

/// ImageData:encode(...)
static int encode(lua_State *L) {
    const ImageData *image = love_check(L, 1, &image_data_type);
    ImageEncoding encoding = love_check_enum(L, 2, &image_encoding_enum);
    const char *name = luaL_optstring(L, 3, encoding == IMAGE_AS_PNG ? "Image.png" : "Image.tga");
    bool saves = !lua_isnoneornil(L, 3);
    Bytes contents = {0};
    if (!encode_pixels(image->pixels, encoding, &contents)) {
        return love_raise(L);
    }
    if (saves && !storage_write(name, text_of_bytes(contents))) {
        free(contents.data);
        return love_raise(L);
    }
    contents.data = reallocate(contents.data, contents.size + 1);
    contents.data[contents.size] = 0;
    love_push_new(L, file_data_create(name, contents));
    return 1;
}

#include "api/love/image/image_data_api.bindings.h"
