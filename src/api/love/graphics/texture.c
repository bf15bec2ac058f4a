#include "api/love/graphics/texture.h"

#include "base/failure.h"
#include "base/numbers.h"
#include "gfx/driver.h"

static void finish_texture(void *object) {
    LoveTexture *texture = object;
    texture_tally.bytes -= texture_bytes(&texture->setup);
    picture_release(&texture->picture);
    texture_destroy(texture->own);
}

const ObjectType drawable_type = {.name = "Drawable", .parent = &object_type, .is_for_main_thread = true};
const ObjectType texture_type = {.name = "Texture", .parent = &drawable_type, .finish = finish_texture};

const Enum filter_mode_enum = ENUM("filter mode", "linear", "nearest", "none");
const Enum texture_kind_enum = ENUM("texture type", "2d", "volume", "array", "cube");

struct TextureTally texture_tally;

void love_texture_init(LoveTexture *texture, TextureSetup setup, int width, int height) {
    texture->drawable.draw = love_texture_draw;
    texture->setup = setup;
    texture->is_readable = !setup.is_write_only;
    quad_set(&texture->whole, (double[]){0, 0, width, height}, width, height);
    Sampling sampling = graphics.state.default_sampling;
    sampling.between_levels = setup.levels > 1 ? sampling.between_levels : SMOOTHING_NONE;
    love_texture_set_sampling(texture, sampling);
    texture_tally.bytes += texture_bytes(&setup);
}

static bool fits(const char *what, int size, int limit) {
    return size <= limit || fail("Cannot create texture: %s of %d is too large for this system.", what, size);
}

bool love_texture_size_is_allowed(const TextureSetup *setup) {
    if (setup->kind == TEXTURE_CUBE && setup->width != setup->height) {
        return fail("Cubemap textures must have equal width and height.");
    }
    int longest = setup->kind == TEXTURE_VOLUME ? driver.longest_volume_side
                  : setup->kind == TEXTURE_CUBE ? driver.longest_cube_side
                                                : driver.longest_side;
    return fits(setup->width > setup->height ? "pixel width" : "pixel height", larger_int(setup->width, setup->height),
                longest) &&
           (setup->kind != TEXTURE_ARRAY || fits("array layer count", setup->slices, driver.most_layers)) &&
           (setup->kind != TEXTURE_VOLUME || fits("pixel depth", setup->slices, longest));
}

static Sampling within_reach(const TextureSetup *setup, Sampling sampling) {
    if (!driver.filters_floats && pixel_format_has_wide_floats(setup->format)) {
        sampling.shrunk = sampling.enlarged = SMOOTHING_NEAREST;
        sampling.between_levels = sampling.between_levels == SMOOTHING_NONE ? SMOOTHING_NONE : SMOOTHING_NEAREST;
    }
    for (int axis = 0; axis < 3; axis++) {
        if (setup->kind == TEXTURE_CUBE || (sampling.wrap[axis] == WRAP_CLAMP_TO_ZERO && !driver.clamps_to_zero)) {
            sampling.wrap[axis] = WRAP_CLAMP;
        }
    }
    double sharpest = larger(driver.most_sharpness - 0.01, 0);
    sampling.anisotropy = clamp(sampling.anisotropy, 1, driver.most_anisotropy);
    sampling.sharpness = clamp(sampling.sharpness, -sharpest, sharpest);
    return sampling;
}

static bool samplings_differ(const Sampling *a, const Sampling *b) {
    return a->shrunk != b->shrunk || a->enlarged != b->enlarged || a->between_levels != b->between_levels ||
           a->anisotropy != b->anisotropy || a->sharpness != b->sharpness || a->wrap[0] != b->wrap[0] ||
           a->wrap[1] != b->wrap[1] || a->wrap[2] != b->wrap[2] || a->compares != b->compares ||
           a->compare != b->compare;
}

// The atlas repeats each picture's edge, which is all that a plain filter reads beyond it.
static Filter shared_filter_of(const LoveTexture *texture) {
    const Sampling *sampling = &texture->sampling;
    bool is_plain = texture->picture.bitmap.pixels && sampling->shrunk == sampling->enlarged &&
                    sampling->anisotropy == 1 && sampling->wrap[0] == WRAP_CLAMP && sampling->wrap[1] == WRAP_CLAMP;
    return !is_plain ? 0 : sampling->shrunk == SMOOTHING_NEAREST ? FILTER_NEAREST : FILTER_LINEAR;
}

void love_texture_set_sampling(LoveTexture *texture, Sampling sampling) {
    sampling = within_reach(&texture->setup, sampling);
    if (texture->own && samplings_differ(&sampling, &texture->sampling)) {
        batch_flush();
        texture_set_sampling(texture->own, &sampling);
    }
    texture->sampling = sampling;
    texture->shared_filter = shared_filter_of(texture);
}

Texture *love_texture_own(LoveTexture *texture) {
    Bitmap bitmap = texture->picture.bitmap;
    if (!texture->own && bitmap.pixels) {
        texture->own = texture_create(bitmap.width, bitmap.height, bitmap.pixels);
        texture_set_sampling(texture->own, &texture->sampling);
    }
    return texture->own;
}

void love_texture_stop_sharing(LoveTexture *texture) {
    love_texture_own(texture);
    picture_release(&texture->picture);
    texture->shared_filter = 0;
}

bool love_texture_suits(const LoveTexture *texture, const Uniform *uniform) {
    if (!texture->is_readable) {
        return fail("Textures with non-readable formats cannot be sampled from in a shader.");
    }
    if (texture->setup.kind != uniform->texture_kind) {
        return fail("Texture's type (%s) must match the type of the shader's main texture type (%s).",
                    texture_kind_enum.names[texture->setup.kind], texture_kind_enum.names[uniform->texture_kind]);
    }
    if (uniform->compares_depth && !texture->sampling.compares) {
        return fail("Depth comparison samplers in shaders can only be used with depth textures which have depth "
                    "comparison set.");
    }
    return uniform->compares_depth == texture->sampling.compares ||
           fail("Depth textures which have depth comparison set can only be used with depth/shadow samplers in "
                "shaders.");
}
