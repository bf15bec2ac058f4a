#include "api/love/graphics/fields.h"
#include "api/love/graphics/image_source.h"
#include "api/love/graphics/texture.h"
#include "api/love/image/image_data.h"
#include "gfx/driver.h"

typedef struct {
    LoveTexture texture;
    bool generates_mipmaps;
} Image;

typedef struct {
    bool mipmaps, linear;
    double dpi_scale; // LEFT_OUT for the file's.
} ImageSettings;

static void finish_image(void *object) {
    (void)object;
    texture_tally.images--;
}

const ObjectType image_type = {.name = "Image", .parent = &texture_type, .finish = finish_image};

static const Enum setting_enum = ENUM("image setting name", "mipmaps", "linear", "dpiscale");

static bool may_share(const TextureSetup *setup) {
    return setup->kind == TEXTURE_2D && setup->format == PIXEL_RGBA8 && setup->levels == 1 && !setup->is_srgb &&
           atlas_takes(setup->width, setup->height);
}

static Texture *upload(const ImageSource *source, TextureSetup setup) {
    Texture *texture = love_texture_size_is_allowed(&setup) ? texture_create_as(setup) : NULL;
    for (const ImagePiece *piece = source->pieces; texture && piece < source->pieces + source->count; piece++) {
        texture_write_pixels(texture, piece->slice, piece->level, 0, 0, piece->pixels, 0);
    }
    if (texture && setup.levels > source->setup.levels) {
        texture_generate_mipmaps(texture);
    }
    return texture;
}

static Image *create(const ImageSource *source, ImageSettings settings) {
    TextureSetup setup = source->setup;
    if (!driver_can_read(setup.format, false)) {
        fail("Cannot create image: %s images are not supported on this system.", pixel_format_names[setup.format]);
        return NULL;
    }
    setup.is_srgb = graphics.gamma_correct && !settings.linear && driver_can_read(setup.format, true);
    setup.levels =
        settings.mipmaps && !pixel_format_is_compressed(setup.format) ? texture_all_levels(&setup) : setup.levels;
    Texture *own = may_share(&setup) ? NULL : upload(source, setup);
    if (!own && !may_share(&setup)) {
        return NULL;
    }
    Image *image = NEW_OBJECT(Image, &image_type);
    image->generates_mipmaps = setup.levels > source->setup.levels;
    image->texture.own = own;
    if (!own) {
        Pixels pixels = source->pieces[0].pixels;
        image->texture.picture = picture_of(bitmap_create(setup.width, setup.height));
        memcpy(image->texture.picture.bitmap.pixels, pixels.bytes, pixels_size(pixels));
    }
    float scale = settings.dpi_scale == LEFT_OUT ? source->density : settings.dpi_scale;
    love_texture_init(&image->texture, setup, api_integer(setup.width / scale + 0.5),
                      api_integer(setup.height / scale + 0.5));
    texture_tally.images++;
    return image;
}

static int new_image_of_kind(lua_State *L, TextureKind kind) {
    if (!graphics_need_window()) {
        return love_raise(L);
    }
    ImageSettings settings = {.dpi_scale = LEFT_OUT};
    if (!lua_isnoneornil(L, 2)) {
        fields_check_names(L, 2, &setting_enum);
        settings = (ImageSettings){fields_boolean(L, 2, "mipmaps", false), fields_boolean(L, 2, "linear", false),
                                   fields_number(L, 2, "dpiscale", LEFT_OUT)};
    }
    ImageSource source = image_source_read(L, kind, settings.mipmaps);
    Image *image = create(&source, settings);
    image_source_clear();
    return love_return_new(L, image);
}

/// newImage(...)
static int new_image(lua_State *L) {
    return new_image_of_kind(L, TEXTURE_2D);
}

/// newArrayImage(...)
static int new_array_image(lua_State *L) {
    return new_image_of_kind(L, TEXTURE_ARRAY);
}

/// newCubeImage(...)
static int new_cube_image(lua_State *L) {
    return new_image_of_kind(L, TEXTURE_CUBE);
}

/// newVolumeImage(...)
static int new_volume_image(lua_State *L) {
    return new_image_of_kind(L, TEXTURE_VOLUME);
}

/// Image:isCompressed() -> compressed: boolean
static bool is_compressed(Image *image) {
    return pixel_format_is_compressed(image->texture.setup.format);
}

/// Image:isFormatLinear() -> linear: boolean
static bool is_format_linear(Image *image) {
    return graphics.gamma_correct && !image->texture.setup.is_srgb;
}

static bool can_take(const Image *image, Pixels pixels, int slice, int level, int x, int y) {
    const TextureSetup *setup = &image->texture.setup;
    if (pixels.format != setup->format) {
        return fail("Pixel formats must match.");
    }
    if (level < 0 || level >= (image->generates_mipmaps ? 1 : setup->levels)) {
        return fail("Invalid image mipmap index %d.", level + 1);
    }
    if (slice < 0 || slice >= texture_slices_at(setup, level)) {
        return fail("Invalid image slice index %d.", slice + 1);
    }
    int width = texture_side_at(setup->width, level), height = texture_side_at(setup->height, level);
    return (x >= 0 && y >= 0 && x + pixels.width <= width && y + pixels.height <= height) ||
           fail("Invalid rectangle dimensions (x=%d, y=%d, w=%d, h=%d) for %dx%d Image.", x, y, pixels.width,
                pixels.height, width, height);
}

/// Image:replacePixels(...)
static int replace_pixels(lua_State *L) {
    Image *image = love_check(L, 1, &image_type);
    const ImageData *data = love_check(L, 2, &image_data_type);
    int slice = image->texture.setup.kind == TEXTURE_2D ? 0 : love_check_integer(L, 3) - 1,
        level = love_opt_integer(L, 4, 1) - 1;
    bool has_place = !lua_isnoneornil(L, 5);
    int x = has_place ? love_check_integer(L, 5) : 0, y = has_place ? love_check_integer(L, 6) : 0;
    if (!can_take(image, data->pixels, slice, level, x, y)) {
        return love_raise(L);
    }
    love_texture_stop_sharing(&image->texture);
    batch_flush();
    texture_write_pixels(image->texture.own, slice, level, x, y, data->pixels, 0);
    if (image->generates_mipmaps && (!has_place || love_opt_boolean(L, 7, true))) {
        texture_generate_mipmaps(image->texture.own);
    }
    return 0;
}

#include "api/love/graphics/image_api.bindings.h"
