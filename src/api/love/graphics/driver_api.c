// What this system can do.
#include "api/love/frame.h"
#include "api/love/graphics/canvas.h"
#include "api/love/graphics/fields.h"
#include "base/memory.h"
#include "gfx/driver.h"
#include "script/values.h"

/// getRendererInfo() -> name: string, version: string, vendor: string, device: string
static Outcome get_renderer_info(const char **name, const char **version, const char **vendor, const char **device) {
    *name = driver.is_embedded ? "OpenGL ES" : "OpenGL";
    *version = driver.version;
    *vendor = driver.vendor;
    *device = driver.device;
    return graphics_need_window();
}

/// getSupported(...)
static int get_supported(lua_State *L) {
    static const char *const required[] = {"multicanvasformats", "lighten", "fullnpot",  "pixelshaderhighp",
                                           "shaderderivatives",  "glsl3",   "instancing"};
    fields_begin(L, 1, COUNT_OF(required) + 1);
    for (size_t i = 0; i < COUNT_OF(required); i++) {
        values_set_boolean(L, required[i], true);
    }
    values_set_boolean(L, "clampzero", driver.clamps_to_zero);
    return 1;
}

/// getTextureTypes(...)
static int get_texture_types(lua_State *L) {
    fields_begin(L, 1, TEXTURE_KIND_COUNT);
    for (int kind = 0; kind < TEXTURE_KIND_COUNT; kind++) {
        values_set_boolean(L, texture_kind_enum.names[kind], true);
    }
    return 1;
}

/// getSystemLimits(...)
static int get_system_limits(lua_State *L) {
    fields_begin(L, 1, 8);
    values_set_number(L, "pointsize", driver.largest_point);
    values_set_number(L, "texturesize", driver.longest_side);
    values_set_number(L, "texturelayers", driver.most_layers);
    values_set_number(L, "volumetexturesize", driver.longest_volume_side);
    values_set_number(L, "cubetexturesize", driver.longest_cube_side);
    values_set_number(L, "multicanvas", driver.most_canvases);
    values_set_number(L, "canvasmsaa", driver.most_samples);
    values_set_number(L, "anisotropy", driver.most_anisotropy);
    return 1;
}

/// getCanvasFormats(...)
static int get_canvas_formats(lua_State *L) {
    bool is_told = lua_isboolean(L, 1);
    fields_begin(L, 1 + is_told, PIXEL_DXT1);
    for (PixelFormat format = PIXEL_NORMAL; !pixel_format_is_compressed(format); format++) {
        bool is_readable = is_told ? lua_toboolean(L, 1) : pixel_format_is_color(format);
        bool is_supported = frame_surface.open && canvas_format_is_supported(love_canvas_format(format), !is_readable);
        values_set_boolean(L, pixel_format_names[format], is_supported);
    }
    return 1;
}

/// getImageFormats(...)
static int get_image_formats(lua_State *L) {
    fields_begin(L, 1, PIXEL_FORMAT_COUNT);
    for (PixelFormat format = PIXEL_NORMAL; format < PIXEL_FORMAT_COUNT; format++) {
        if (pixels_are_editable(format) || pixel_format_is_compressed(format)) {
            values_set_boolean(L, pixel_format_names[format], frame_surface.open && driver_can_read(format, false));
        }
    }
    return 1;
}

#include "api/love/graphics/driver_api.bindings.h"
