// What Images and Canvases have in common.
#include "api/love/binding.h"
#include "api/love/graphics/settings.h"
#include "api/love/graphics/texture.h"

static const Enum wrap_mode_enum = ENUM("wrap mode", "clamp", "clampzero", "repeat", "mirroredrepeat");

// Scripts count levels from 1.
static bool has_level(const LoveTexture *texture, int level) {
    return (level >= 1 && level <= texture->setup.levels) || fail("Invalid mipmap index: %d", level);
}

/// Texture:getDimensions(level: integer = 1) -> width: integer, height: integer
static Outcome get_dimensions(LoveTexture *texture, int level, int *width, int *height) {
    if (!has_level(texture, level)) {
        return OUTCOME_FAILED;
    }
    *width = love_texture_width(texture, level - 1);
    *height = love_texture_height(texture, level - 1);
    return OUTCOME_DONE;
}

/// Texture:getWidth(level: integer = 1) -> width: integer
static Outcome get_width(LoveTexture *texture, int level, int *width) {
    return get_dimensions(texture, level, width, &(int){0});
}

/// Texture:getHeight(level: integer = 1) -> height: integer
static Outcome get_height(LoveTexture *texture, int level, int *height) {
    return get_dimensions(texture, level, &(int){0}, height);
}

/// Texture:getPixelDimensions(level: integer = 1) -> width: integer, height: integer
static Outcome get_pixel_dimensions(LoveTexture *texture, int level, int *width, int *height) {
    if (!has_level(texture, level)) {
        return OUTCOME_FAILED;
    }
    *width = texture_side_at(texture->setup.width, level - 1);
    *height = texture_side_at(texture->setup.height, level - 1);
    return OUTCOME_DONE;
}

/// Texture:getPixelWidth(level: integer = 1) -> width: integer
static Outcome get_pixel_width(LoveTexture *texture, int level, int *width) {
    return get_pixel_dimensions(texture, level, width, &(int){0});
}

/// Texture:getPixelHeight(level: integer = 1) -> height: integer
static Outcome get_pixel_height(LoveTexture *texture, int level, int *height) {
    return get_pixel_dimensions(texture, level, &(int){0}, height);
}

/// Texture:getDepth(level: integer = 1) -> depth: integer
static Outcome get_depth(LoveTexture *texture, int level, int *depth) {
    if (!has_level(texture, level)) {
        return OUTCOME_FAILED;
    }
    *depth = texture->setup.kind == TEXTURE_VOLUME ? texture_slices_at(&texture->setup, level - 1) : 1;
    return OUTCOME_DONE;
}

/// Texture:getLayerCount() -> count: integer
static int get_layer_count(LoveTexture *texture) {
    return texture->setup.kind == TEXTURE_ARRAY ? texture->setup.slices : 1;
}

/// Texture:getMipmapCount() -> count: integer
static int get_mipmap_count(LoveTexture *texture) {
    return texture->setup.levels;
}

/// Texture:getDPIScale() -> scale
static double get_dpi_scale(LoveTexture *texture) {
    return love_texture_dpi_scale(texture);
}

/// Texture:getTextureType() -> kind: TextureKind
static TextureKind get_texture_type(LoveTexture *texture) {
    return texture->setup.kind;
}

/// Texture:getFormat() -> format: string
static const char *get_format(LoveTexture *texture) {
    return pixel_format_names[texture->setup.format];
}

/// Texture:isReadable() -> readable: boolean
static bool is_readable(LoveTexture *texture) {
    return texture->is_readable;
}

/// Texture:setFilter(shrunk: FilterMode, enlarged: FilterMode = shrunk, anisotropy = 1)
static Outcome set_filter(LoveTexture *texture, Smoothing shrunk, Smoothing enlarged, double anisotropy) {
    if (shrunk == SMOOTHING_NONE || enlarged == SMOOTHING_NONE) {
        return fail("Invalid texture filter.");
    }
    Sampling sampling = texture->sampling;
    sampling.shrunk = shrunk;
    sampling.enlarged = enlarged;
    sampling.anisotropy = anisotropy;
    love_texture_set_sampling(texture, sampling);
    return OUTCOME_DONE;
}

/// Texture:getFilter() -> shrunk: FilterMode, enlarged: FilterMode, anisotropy
static void get_filter(LoveTexture *texture, Smoothing *shrunk, Smoothing *enlarged, double *anisotropy) {
    *shrunk = texture->sampling.shrunk;
    *enlarged = texture->sampling.enlarged;
    *anisotropy = texture->sampling.anisotropy;
}

/// Texture:setMipmapFilter(mode: FilterMode = "none", sharpness = 0)
static Outcome set_mipmap_filter(LoveTexture *texture, Smoothing mode, double sharpness) {
    if (mode != SMOOTHING_NONE && texture->setup.levels == 1) {
        return fail("Non-mipmapped texture cannot have mipmap filtering.");
    }
    Sampling sampling = texture->sampling;
    sampling.between_levels = mode;
    sampling.sharpness = sharpness;
    love_texture_set_sampling(texture, sampling);
    return OUTCOME_DONE;
}

/// Texture:getMipmapFilter() -> mode: FilterMode, sharpness
static void get_mipmap_filter(LoveTexture *texture, Smoothing *mode, double *sharpness) {
    *mode = texture->sampling.between_levels;
    *sharpness = texture->sampling.sharpness;
}

/// Texture:setWrap(across: WrapMode, down: WrapMode = across, through: WrapMode = across) -> done: boolean
static bool set_wrap(LoveTexture *texture, Wrap across, Wrap down, Wrap through) {
    Sampling sampling = texture->sampling;
    sampling.wrap[0] = across;
    sampling.wrap[1] = down;
    sampling.wrap[2] = through;
    love_texture_set_sampling(texture, sampling);
    return memcmp(sampling.wrap, texture->sampling.wrap, sizeof sampling.wrap) == 0;
}

/// Texture:getWrap() -> across: WrapMode, down: WrapMode, through: WrapMode
static void get_wrap(LoveTexture *texture, Wrap *across, Wrap *down, Wrap *through) {
    *across = texture->sampling.wrap[0];
    *down = texture->sampling.wrap[1];
    *through = texture->sampling.wrap[2];
}

static void set_comparison(LoveTexture *texture, bool compares, Compare compare) {
    Sampling sampling = texture->sampling;
    sampling.compares = compares;
    sampling.compare = compare;
    love_texture_set_sampling(texture, sampling);
}

/// Texture:setDepthSampleMode(compare: CompareMode)
static Outcome set_depth_sample_mode(LoveTexture *texture, Compare compare) {
    if (!texture->is_readable || !pixel_format_has_depth(texture->setup.format)) {
        return fail("Only readable depth textures can have a depth sample compare mode.");
    }
    set_comparison(texture, true, compare);
    return OUTCOME_DONE;
}

/// Texture:setDepthSampleMode(compare: nil)
static void clear_depth_sample_mode(LoveTexture *texture) {
    if (texture->sampling.compares) {
        set_comparison(texture, false, COMPARE_ALWAYS);
    }
}

/// Texture:getDepthSampleMode() -> compare: CompareMode
static Outcome get_depth_sample_mode(LoveTexture *texture, Compare *compare) {
    *compare = texture->sampling.compare;
    return texture->sampling.compares ? OUTCOME_DONE : OUTCOME_NIL;
}

#include "api/love/graphics/texture_api.bindings.h"
