#include "gfx/driver.h"

#include <string.h>

#include "base/failure.h"
#include "base/numbers.h"
#include "gfx/canvas.h"
#include "gfx/gl.h"

Driver driver;

// Looking for an extension means reading the whole list.
static enum { UNASKED, ABSENT, PRESENT } formats[PIXEL_FORMAT_COUNT][2];

static int whole_limit(GLenum name) {
    GLint limit = 0;
    glGetIntegerv(name, &limit);
    return limit;
}

// Of a range, its top.
static float real_limit(GLenum name) {
    GLfloat range[2] = {0};
    glGetFloatv(name, range);
    return larger(range[0], range[1]);
}

static bool has(const char *extension) {
    return epoxy_has_gl_extension(extension);
}

bool driver_start(void) {
    memset(formats, UNASKED, sizeof formats);
    bool desktop = epoxy_is_desktop_gl();
    driver = (Driver){
        .is_embedded = !desktop,
        .version = (const char *)glGetString(GL_VERSION),
        .vendor = (const char *)glGetString(GL_VENDOR),
        .device = (const char *)glGetString(GL_RENDERER),
        .longest_side = whole_limit(GL_MAX_TEXTURE_SIZE),
        .longest_volume_side = whole_limit(GL_MAX_3D_TEXTURE_SIZE),
        .longest_cube_side = whole_limit(GL_MAX_CUBE_MAP_TEXTURE_SIZE),
        .most_layers = whole_limit(GL_MAX_ARRAY_TEXTURE_LAYERS),
        .most_canvases = smaller_int(smaller_int(whole_limit(GL_MAX_DRAW_BUFFERS), CANVAS_MOST_COLORS),
                                     whole_limit(GL_MAX_COLOR_ATTACHMENTS)),
        .most_samples = whole_limit(GL_MAX_SAMPLES),
        .most_texture_units = whole_limit(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS),
        .largest_point = real_limit(desktop ? GL_POINT_SIZE_RANGE : GL_ALIASED_POINT_SIZE_RANGE),
        .most_anisotropy = has("GL_EXT_texture_filter_anisotropic") ? real_limit(GL_MAX_TEXTURE_MAX_ANISOTROPY) : 1,
        .most_sharpness = desktop ? real_limit(GL_MAX_TEXTURE_LOD_BIAS) : 0,
        .clamps_to_zero = desktop || has("GL_EXT_texture_border_clamp"),
        .draws_on_floats = desktop || has("GL_EXT_color_buffer_float"),
        .filters_floats = desktop || has("GL_OES_texture_float_linear"),
        .blends_floats = desktop || has("GL_EXT_float_blend"),
        .converts_whole_numbers = !desktop && has("GL_EXT_shader_implicit_conversions"),
        .compiles_embedded = !desktop || has("GL_ARB_ES3_compatibility"),
        .discards = !desktop || has("GL_ARB_invalidate_subdata"),
    };
    return !desktop || has("GL_ARB_texture_storage") ||
           fail("Scorch needs ARB_texture_storage, which this graphics driver lacks. A newer one should have it.");
}

static bool ask_about(PixelFormat format, bool is_srgb) {
    switch (format) {
    case PIXEL_R16 ... PIXEL_RGBA16:
        return !driver.is_embedded || has("GL_EXT_texture_norm16");
    case PIXEL_RGB565:
        return driver.is_embedded || has("GL_ARB_ES2_compatibility");
    case PIXEL_STENCIL8:
        return false;
    case PIXEL_DXT1 ... PIXEL_DXT5:
        return has("GL_EXT_texture_compression_s3tc") &&
               (!is_srgb || has("GL_EXT_texture_sRGB") || has("GL_EXT_texture_compression_s3tc_srgb"));
    case PIXEL_BC4 ... PIXEL_BC5_SIGNED:
        return !driver.is_embedded || has("GL_EXT_texture_compression_rgtc");
    case PIXEL_BC6H ... PIXEL_BC7:
        return has("GL_ARB_texture_compression_bptc") || has("GL_EXT_texture_compression_bptc");
    case PIXEL_PVR1_RGB2 ... PIXEL_PVR1_RGBA4:
        return has("GL_IMG_texture_compression_pvrtc");
    case PIXEL_ETC1 ... PIXEL_EAC_RG_SIGNED:
        return driver.is_embedded || has("GL_ARB_ES3_compatibility");
    case PIXEL_ASTC_4X4 ... PIXEL_ASTC_12X12:
        return has("GL_KHR_texture_compression_astc_ldr");
    default:
        return true;
    }
}

bool driver_can_read(PixelFormat format, bool is_srgb) {
    GlFormat gl = gl_format(format);
    if (!gl.internal || (is_srgb && !gl.srgb)) {
        return false;
    }
    if (formats[format][is_srgb] == UNASKED) {
        formats[format][is_srgb] = ask_about(format, is_srgb) ? PRESENT : ABSENT;
    }
    return formats[format][is_srgb] == PRESENT;
}

bool driver_can_make_volume(PixelFormat format) {
    switch (format) {
    case PIXEL_DXT1 ... PIXEL_DXT5:
        return has("GL_NV_texture_compression_vtc");
    case PIXEL_BC6H ... PIXEL_BC7:
        return true;
    case PIXEL_ASTC_4X4 ... PIXEL_ASTC_12X12:
        return has("GL_KHR_texture_compression_astc_hdr") || has("GL_KHR_texture_compression_astc_sliced_3d");
    default:
        return !pixel_format_is_compressed(format);
    }
}

bool driver_can_filter(PixelFormat format, bool compares) {
    return pixel_format_has_depth(format) ? compares || !driver.is_embedded
                                          : driver.filters_floats || !pixel_format_has_wide_floats(format);
}

bool driver_can_make_mipmaps(PixelFormat format) {
    return driver_can_filter(format, false) && (driver.draws_on_floats || !pixel_format_has_floats(format));
}
