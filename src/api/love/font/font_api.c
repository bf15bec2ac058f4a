// The ways to make a Rasterizer.
#include <math.h>

#include "api/love/binding.h"
#include "api/love/font/rasterizer.h"
#include "api/love/font/sheets.h"
#include "api/love/frame.h"
#include "base/embed.h"

EMBED(default_typeface, LOVE_TYPEFACE)

static const Enum hinting_enum = ENUM("TrueType font hinting mode", "normal", "light", "mono", "none");

// Takes over the typeface, and passes on its failure.
static Rasterizer *create(Typeface *typeface, Hinting hinting, float dpi_scale) {
    if (!typeface) {
        return NULL;
    }
    Rasterizer *rasterizer = NEW_OBJECT(Rasterizer, &rasterizer_type);
    rasterizer->typeface = typeface;
    rasterizer->hinting = hinting;
    rasterizer->dpi_scale = dpi_scale;
    rasterizer->glyph_count = typeface->glyph_count;
    return rasterizer;
}

// NULL stands for the default typeface. A file that was read only for this gives up its bytes, to save a copy.
static Typeface *open_typeface(Data *file, int pixels) {
    if (!file || file->object.references > 1) {
        return typeface_open(file ? data_text(file) : default_typeface(), !file, pixels);
    }
    return typeface_adopt(data_take_bytes(file), pixels);
}

static Rasterizer *create_true_type(Data *file, int size, Hinting hinting, float dpi_scale) {
    int pixels = api_integer(floorf((float)size * dpi_scale + 0.5f));
    if (pixels <= 0) {
        fail("Invalid TrueType font size: %d", pixels);
        return NULL;
    }
    Typeface *typeface = open_typeface(file, pixels);
    if (!typeface) {
        fail("TrueType Font loading error: %s", failure());
    }
    return create(typeface, hinting, dpi_scale);
}

static float window_dpi_scale(void) {
    return frame_surface.open ? (float)frame_surface.dpi_scale : 1;
}

Rasterizer *rasterizer_create_default(void) {
    return create_true_type(NULL, DEFAULT_FONT_SIZE, HINTING_NORMAL, window_dpi_scale());
}

static Rasterizer *or_raise(lua_State *L, Rasterizer *rasterizer) {
    if (!rasterizer) {
        love_raise(L);
    }
    return rasterizer;
}

static Rasterizer *make_true_type(lua_State *L) {
    bool has_file = lua_type(L, 1) != LUA_TNUMBER && !lua_isnone(L, 1);
    int size = love_opt_integer(L, 1 + has_file, DEFAULT_FONT_SIZE);
    Hinting hinting = love_opt_enum(L, 2 + has_file, &hinting_enum, HINTING_NORMAL);
    float dpi_scale = (float)luaL_optnumber(L, 3 + has_file, window_dpi_scale());
    Data *file = has_file ? love_take_data(L, 1) : NULL;
    Rasterizer *rasterizer = create_true_type(file, size, hinting, dpi_scale);
    object_release(file);
    return or_raise(L, rasterizer);
}

// A file is decoded, and the ImageData takes its place on the stack.
static ImageData *check_image(lua_State *L, int index) {
    if (love_is_file_data(L, index)) {
        FileData *file = love_take_file_data(L, index);
        ImageData *image = image_data_decode(&file->data);
        object_release(file);
        if (!image) {
            love_raise(L);
        }
        love_push_new(L, image);
        lua_replace(L, index);
    }
    return love_check(L, index, &image_data_type);
}

static Rasterizer *make_bmfont(lua_State *L) {
    float dpi_scale = (float)luaL_optnumber(L, 3, 1);
    ImageData *images[BMFONT_MOST_PAGES];
    int count = 0;
    if (lua_istable(L, 2)) {
        luaL_checkstack(L, BMFONT_MOST_PAGES + LUA_MINSTACK, NULL);
        for (; count < BMFONT_MOST_PAGES && (size_t)count < lua_objlen(L, 2); count++) {
            lua_rawgeti(L, 2, count + 1);
            images[count] = check_image(L, lua_gettop(L));
        }
    } else if (!lua_isnoneornil(L, 2)) {
        images[count++] = check_image(L, 2);
    }
    FileData *file = love_take_file_data(L, 1);
    Typeface *typeface = bmfont_read(file, images, count);
    object_release(file);
    return or_raise(L, create(typeface, HINTING_NORMAL, dpi_scale));
}

Rasterizer *love_make_image_rasterizer(lua_State *L) {
    const ImageData *image = check_image(L, 1);
    Text characters = {0};
    characters.chars = luaL_checklstring(L, 2, &characters.length);
    int extra_spacing = love_opt_integer(L, 3, 0), count = 0;
    float dpi_scale = (float)luaL_optnumber(L, 4, 1);
    Typeface *typeface = image_font_read(image, characters, extra_spacing, &count);
    Rasterizer *rasterizer = or_raise(L, create(typeface, HINTING_NORMAL, dpi_scale));
    rasterizer->glyph_count = count;
    return rasterizer;
}

Rasterizer *love_make_rasterizer(lua_State *L) {
    if (lua_isnone(L, 1) || lua_type(L, 1) == LUA_TNUMBER || lua_type(L, 2) == LUA_TNUMBER) {
        return make_true_type(L);
    }
    if (!lua_isnoneornil(L, 2)) {
        return make_bmfont(L);
    }
    FileData *file = love_take_file_data(L, 1);
    bool is_bmfont = bmfont_is_known(data_text(&file->data));
    Rasterizer *rasterizer = is_bmfont
                                 ? create(bmfont_read(file, NULL, 0), HINTING_NORMAL, 1)
                                 : create_true_type(&file->data, DEFAULT_FONT_SIZE, HINTING_NORMAL, window_dpi_scale());
    if (!rasterizer && !is_bmfont) {
        fail("Invalid font file: %s", file->name);
    }
    object_release(file);
    return or_raise(L, rasterizer);
}

/// newRasterizer(...)
static int new_rasterizer(lua_State *L) {
    love_push_new(L, love_make_rasterizer(L));
    return 1;
}

/// newTrueTypeRasterizer(...)
static int new_true_type_rasterizer(lua_State *L) {
    love_push_new(L, make_true_type(L));
    return 1;
}

/// newBMFontRasterizer(...)
static int new_bmfont_rasterizer(lua_State *L) {
    love_push_new(L, make_bmfont(L));
    return 1;
}

/// newImageRasterizer(...)
static int new_image_rasterizer(lua_State *L) {
    love_push_new(L, love_make_image_rasterizer(L));
    return 1;
}

LOVE_MODULE(.name = "font")

#include "api/love/font/font_api.bindings.h"
