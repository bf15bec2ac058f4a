// Making a Canvas, and its methods.
#include "api/love/frame.h"
#include "api/love/graphics/canvas.h"
#include "api/love/graphics/fields.h"
#include "api/love/image/image_data.h"
#include "gfx/driver.h"

typedef struct {
    int width, height, slices; // The size is in units.
    TextureKind kind;
    PixelFormat format;
    MipmapMode mipmaps;
    float dpi_scale;
    int samples;
    bool is_readable;
} CanvasSettings;

static void finish_canvas(void *object) {
    LoveCanvas *canvas = object;
    canvases_forget(canvas);
    if (canvas->write_only && canvas->texture.is_readable) {
        texture_tally.bytes -= texture_bytes(&canvas->write_only->setup);
    }
    texture_destroy(canvas->write_only);
    texture_tally.canvases--;
}

const ObjectType canvas_type = {.name = "Canvas", .parent = &texture_type, .finish = finish_canvas};

static const Enum mipmap_mode_enum = ENUM("Canvas mipmap mode", "none", "manual", "auto");
static const Enum setting_enum =
    ENUM("canvas setting name", "mipmaps", "format", "type", "dpiscale", "msaa", "readable");

PixelFormat love_canvas_format(PixelFormat format) {
    if (format == PIXEL_NORMAL) {
        return graphics.gamma_correct ? PIXEL_SRGBA8 : PIXEL_RGBA8;
    }
    return format == PIXEL_HDR ? PIXEL_RGBA16F : format;
}

static bool settings_agree(const CanvasSettings *settings) {
    bool is_color = pixel_format_is_color(settings->format), has_samples = settings->samples > 1;
    if (settings->width <= 0 || settings->height <= 0 || settings->slices <= 0 ||
        !(smaller_int(settings->width, settings->height) * settings->dpi_scale >= 0.5)) {
        return fail("Canvas dimensions must be greater than 0.");
    }
    if (settings->kind != TEXTURE_2D && has_samples) {
        return fail("MSAA is only supported for Canvases with the 2D texture type.");
    }
    if (settings->is_readable && !is_color && has_samples) {
        return fail("Readable depth/stencil Canvases with MSAA are not currently supported.");
    }
    if ((!settings->is_readable || has_samples) && settings->mipmaps != MIPMAPS_NONE) {
        return fail("Non-readable and MSAA textures cannot have mipmaps.");
    }
    if (settings->mipmaps == MIPMAPS_AUTO && !is_color) {
        return fail("Automatic mipmap generation cannot be used for depth/stencil Canvases.");
    }
    if (!canvas_format_is_supported(love_canvas_format(settings->format), !settings->is_readable)) {
        return fail("The %s%s canvas format is not supported by your graphics drivers.",
                    pixel_format_names[settings->format],
                    settings->is_readable == is_color ? ""
                    : is_color                        ? " non-readable"
                                                      : " readable");
    }
    return settings->is_readable || settings->kind == TEXTURE_2D ||
           fail("Non-readable pixel formats are only supported for 2D texture types.");
}

static TextureSetup setup_for(const CanvasSettings *settings) {
    TextureSetup setup = {
        .kind = settings->kind,
        .format = love_canvas_format(settings->format),
        .width = api_integer(settings->width * settings->dpi_scale + 0.5),
        .height = api_integer(settings->height * settings->dpi_scale + 0.5),
        .slices = settings->kind == TEXTURE_CUBE ? CUBE_FACES
                  : settings->kind == TEXTURE_2D ? 1
                                                 : settings->slices,
    };
    setup.levels = settings->mipmaps == MIPMAPS_NONE ? 1 : texture_all_levels(&setup);
    return setup;
}

static bool create_erased(TextureSetup setup, Texture **texture) {
    *texture = texture_create_as(setup);
    return *texture && canvas_erase(*texture);
}

static LoveCanvas *create(const CanvasSettings *settings) {
    TextureSetup readable = setup_for(settings), drawn = readable;
    drawn.samples =
        settings->samples > 1 && driver.most_samples > 1 ? smaller_int(settings->samples, driver.most_samples) : 0;
    drawn.is_write_only = drawn.samples > 0 || !settings->is_readable;
    Texture *own = NULL, *write_only = NULL;
    if (!settings_agree(settings) || !love_texture_size_is_allowed(&readable) ||
        (settings->is_readable && !create_erased(readable, &own)) ||
        (drawn.is_write_only && !create_erased(drawn, &write_only))) {
        texture_destroy(own);
        texture_destroy(write_only);
        return NULL;
    }
    LoveCanvas *canvas = NEW_OBJECT(LoveCanvas, &canvas_type);
    canvas->texture.own = own;
    canvas->write_only = write_only;
    canvas->samples_asked = settings->samples;
    canvas->mipmaps = settings->mipmaps;
    love_texture_init(&canvas->texture, own ? readable : write_only->setup, settings->width, settings->height);
    texture_tally.bytes += own && write_only ? texture_bytes(&write_only->setup) : 0;
    texture_tally.canvases++;
    return canvas;
}

static void read_settings(lua_State *L, int index, CanvasSettings *settings) {
    fields_check_names(L, index, &setting_enum);
    settings->dpi_scale = fields_number(L, index, "dpiscale", settings->dpi_scale);
    settings->samples = api_integer(fields_number(L, index, "msaa", 0));
    settings->format = fields_enum(L, index, "format", &pixel_format_enum, PIXEL_NORMAL);
    settings->kind = fields_enum(L, index, "type", &texture_kind_enum, settings->kind);
    settings->is_readable = fields_boolean(L, index, "readable", pixel_format_is_color(settings->format));
    settings->mipmaps = fields_enum(L, index, "mipmaps", &mipmap_mode_enum, MIPMAPS_NONE);
}

/// newCanvas(...)
static int new_canvas(lua_State *L) {
    if (!graphics_need_window()) {
        return love_raise(L);
    }
    bool has_slices = lua_isnumber(L, 3);
    CanvasSettings settings = {.kind = has_slices ? TEXTURE_ARRAY : TEXTURE_2D,
                               .format = PIXEL_NORMAL,
                               .dpi_scale = frame_surface.dpi_scale,
                               .is_readable = true};
    settings.width = love_opt_integer(L, 1, frame_surface.width);
    settings.height = love_opt_integer(L, 2, frame_surface.height);
    settings.slices = has_slices ? love_check_integer(L, 3) : 1;
    if (!lua_isnoneornil(L, 3 + has_slices)) {
        read_settings(L, 3 + has_slices, &settings);
    }
    return love_return_new(L, create(&settings));
}

/// Canvas:getMSAA() -> samples: integer
static int get_msaa(LoveCanvas *canvas) {
    return canvas->write_only ? canvas->write_only->setup.samples : 0;
}

/// Canvas:getMipmapMode() -> mode: MipmapMode
static MipmapMode get_mipmap_mode(LoveCanvas *canvas) {
    return canvas->mipmaps;
}

/// Canvas:generateMipmaps()
static Outcome generate_mipmaps(LoveCanvas *canvas) {
    if (canvas->texture.setup.levels == 1) {
        return fail("generateMipmaps can only be called on a Canvas which was created with mipmaps enabled.");
    }
    if (!pixel_format_is_color(canvas->texture.setup.format)) {
        return fail("generateMipmaps cannot be called on a depth/stencil Canvas.");
    }
    batch_flush();
    texture_generate_mipmaps(canvas->texture.own);
    return OUTCOME_DONE;
}

static bool can_read(const LoveTexture *texture, int slice, int level, Region part) {
    const TextureSetup *setup = &texture->setup;
    if (!texture->is_readable) {
        return fail("Canvas:newImageData cannot be called on non-readable Canvases.");
    }
    if (!pixel_format_is_color(setup->format)) {
        return fail("Canvas:newImageData cannot be called on Canvases with depth/stencil pixel formats.");
    }
    if (part.x < 0 || part.y < 0 || part.width <= 0 || part.height <= 0 ||
        part.x + part.width > texture_side_at(setup->width, level) ||
        part.y + part.height > texture_side_at(setup->height, level)) {
        return fail("Invalid rectangle dimensions.");
    }
    if (slice < 0 || slice >= texture_slices_at(setup, level)) {
        return fail("Invalid slice index.");
    }
    return !canvases_include(texture, -1) ||
           fail("Canvas:newImageData cannot be called while that Canvas is currently active.");
}

/// Canvas:newImageData(...)
static int new_image_data(lua_State *L) {
    const LoveTexture *texture = love_check(L, 1, &canvas_type);
    const TextureSetup *setup = &texture->setup;
    int slice = setup->kind == TEXTURE_2D ? 0 : love_check_integer(L, 2) - 1, level = love_opt_integer(L, 3, 1) - 1;
    if (level < 0 || level >= setup->levels) {
        return luaL_error(L, "Invalid mipmap level %d.", level + 1);
    }
    Region part = {0, 0, texture_side_at(setup->width, level), texture_side_at(setup->height, level)};
    if (!lua_isnoneornil(L, 4)) {
        part.x = love_check_integer(L, 4);
        part.y = love_check_integer(L, 5);
        part.width = love_check_integer(L, 6);
        part.height = love_check_integer(L, 7);
    }
    PixelFormat format = setup->format == PIXEL_SRGBA8 ? PIXEL_RGBA8 : setup->format;
    ImageData *image =
        can_read(texture, slice, level, part) ? image_data_create(part.width, part.height, format) : NULL;
    if (!image) {
        return love_raise(L);
    }
    canvas_read_pixels((Attachment){texture->own, slice, level}, part.x, part.y, image->pixels);
    love_push_new(L, image);
    return 1;
}

#include "api/love/graphics/canvas_api.bindings.h"
