#include "api/love/binding.h"
#include "api/love/filesystem/file_data.h"
#include "api/love/image/compressed_data.h"
#include "api/love/image/image_data.h"
#include "base/embed.h"

EMBED_LUA(image_glue, "api/love/image/image.lua")

static ImageData *decoded_argument(lua_State *L) {
    if (!love_is_data(L, 1)) {
        love_type_error(L, 1, "value");
    }
    Data *file = love_take_data(L, 1);
    ImageData *image = image_data_decode(file);
    object_release(file);
    return image;
}

static ImageData *described_by_arguments(lua_State *L) {
    int width = love_check_integer(L, 1), height = love_check_integer(L, 2);
    PixelFormat format = love_opt_enum(L, 3, &pixel_format_enum, PIXEL_RGBA8);
    Text contents = lua_isnoneornil(L, 4) ? (Text){0} : love_check_bytes(L, 4);
    ImageData *image = image_data_create(width, height, format);
    if (image && contents.chars) {
        if (contents.length != image->data.size) {
            object_release(image);
            fail("The size of the raw byte string must match the ImageData's actual size in bytes.");
            return NULL;
        }
        memcpy(image->data.bytes, contents.chars, contents.length);
    }
    return image;
}

/// newImageData(...)
static int new_image_data(lua_State *L) {
    return love_return_new(L, lua_isnumber(L, 1) ? described_by_arguments(L) : decoded_argument(L));
}

/// newCompressedData(...)
static int new_compressed_data(lua_State *L) {
    Data *file = love_take_data(L, 1);
    CompressedImageData *image = compressed_data_parse(data_text(file));
    object_release(file);
    return love_return_new(L, image);
}

/// isCompressed(...)
static int is_compressed(lua_State *L) {
    Data *file = love_take_data(L, 1);
    lua_pushboolean(L, compressed_file_is_known(data_text(file)));
    object_release(file);
    return 1;
}

/// newCubeFaces(...)
static int new_cube_faces(lua_State *L) {
    ImageData *faces[CUBE_FACES];
    if (!image_data_cut_cube(love_check(L, 1, &image_data_type), faces)) {
        return love_raise(L);
    }
    for (int i = 0; i < CUBE_FACES; i++) {
        love_push_new(L, faces[i]);
    }
    return CUBE_FACES;
}

LOVE_MODULE("image", .glue = image_glue)

#include "api/love/image/image_api.bindings.h"
