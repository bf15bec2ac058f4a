#include "gfx/texture.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "gfx/batch.h"
#include "gfx/bound.h"
#include "gfx/driver.h"

enum { FACES = 6 };

enum { SHRINKING, ENLARGING, WRAP_S, WRAP_T, WRAP_R, ANISOTROPY, BIAS, COMPARE_MODE, COMPARE_TEST };

static const struct {
    GLenum name;
    float initial;
} parameters[TEXTURE_PARAMETERS] = {
    [SHRINKING] = {GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_LINEAR},
    [ENLARGING] = {GL_TEXTURE_MAG_FILTER, GL_LINEAR},
    [WRAP_S] = {GL_TEXTURE_WRAP_S, GL_REPEAT},
    [WRAP_T] = {GL_TEXTURE_WRAP_T, GL_REPEAT},
    [WRAP_R] = {GL_TEXTURE_WRAP_R, GL_REPEAT},
    [ANISOTROPY] = {GL_TEXTURE_MAX_ANISOTROPY, 1},
    [BIAS] = {GL_TEXTURE_LOD_BIAS, 0},
    [COMPARE_MODE] = {GL_TEXTURE_COMPARE_MODE, GL_NONE},
    [COMPARE_TEST] = {GL_TEXTURE_COMPARE_FUNC, GL_LEQUAL},
};

static Texture *whites[TEXTURE_KIND_COUNT];
static uint64_t editions;

bool texture_size_is_allowed(int width, int height) {
    if (width > driver.longest_side || height > driver.longest_side) {
        return fail("%dx%d is past this graphics card's limit of %d pixels a side.", width, height,
                    driver.longest_side);
    }
    return bitmap_size_is_allowed(width, height);
}

int texture_all_levels(const TextureSetup *setup) {
    int longest =
        larger_int(larger_int(setup->width, setup->height), setup->kind == TEXTURE_VOLUME ? setup->slices : 1);
    return 32 - __builtin_clz((unsigned)longest);
}

int texture_slices_at(const TextureSetup *setup, int level) {
    return setup->kind == TEXTURE_VOLUME ? texture_side_at(setup->slices, level) : setup->slices;
}

static size_t slice_bytes(const TextureSetup *setup, int level) {
    return pixel_format_size(setup->format, texture_side_at(setup->width, level),
                             texture_side_at(setup->height, level));
}

size_t texture_bytes(const TextureSetup *setup) {
    size_t bytes = 0;
    for (int level = 0; level < setup->levels; level++) {
        bytes += slice_bytes(setup, level) * (size_t)texture_slices_at(setup, level);
    }
    return bytes * (size_t)larger_int(setup->samples, 1);
}

static GLenum bind_to_change(const Texture *texture) {
    bind_texture(0, texture);
    return gl_texture_target(texture->setup.kind);
}

static GLenum internal_format(const TextureSetup *setup) {
    GlFormat format = gl_format(setup->format);
    return setup->is_srgb && format.srgb ? format.srgb : format.internal;
}

static bool is_stacked(const TextureSetup *setup) {
    return setup->kind == TEXTURE_ARRAY || setup->kind == TEXTURE_VOLUME;
}

static GLenum slice_target(const TextureSetup *setup, int slice) {
    return setup->kind == TEXTURE_CUBE ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + (GLenum)slice
                                       : gl_texture_target(setup->kind);
}

static Texture *create(TextureSetup setup) {
    Texture *texture = NEW(Texture);
    *texture =
        (Texture){0, setup.width, setup.height, 1.0f / setup.width, 1.0f / setup.height, setup, .edition = ++editions};
    if (setup.is_write_only) {
        glGenRenderbuffers(1, &texture->id);
        glBindRenderbuffer(GL_RENDERBUFFER, texture->id);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, setup.samples, internal_format(&setup), setup.width,
                                         setup.height);
        glGetRenderbufferParameteriv(GL_RENDERBUFFER, GL_RENDERBUFFER_SAMPLES, &texture->setup.samples);
        return texture;
    }
    glGenTextures(1, &texture->id);
    GLenum target = bind_to_change(texture);
    for (int i = 0; i < TEXTURE_PARAMETERS; i++) {
        texture->parameters[i] = parameters[i].initial;
    }
    texture_set_sampling(texture, &(Sampling){0});
    if (is_stacked(&setup)) {
        glTexStorage3D(target, setup.levels, internal_format(&setup), setup.width, setup.height, setup.slices);
    } else {
        glTexStorage2D(target, setup.levels, internal_format(&setup), setup.width, setup.height);
    }
    return texture;
}

Texture *texture_create(int width, int height, const Color *pixels) {
    Texture *texture = create((TextureSetup){TEXTURE_2D, PIXEL_RGBA8, width, height, .slices = 1, .levels = 1});
    if (pixels) {
        texture_write(texture, 0, 0, (Bitmap){width, height, (Color *)pixels});
    }
    return texture;
}

Texture *texture_create_as(TextureSetup setup) {
    if (setup.width < 1 || setup.height < 1) {
        fail("A texture cannot be %dx%d.", setup.width, setup.height);
        return NULL;
    }
    if (texture_bytes(&setup) > TEXTURE_MOST_BYTES) {
        fail("A texture of %zu MiB is past the limit of %d MiB.", texture_bytes(&setup) >> 20,
             TEXTURE_MOST_BYTES >> 20);
        return NULL;
    }
    if (setup.kind == TEXTURE_VOLUME && !driver_can_make_volume(setup.format)) {
        fail("The graphics driver cannot make a volume texture in the %s format.", pixel_format_names[setup.format]);
        return NULL;
    }
    gl_forget_errors();
    Texture *texture = create(setup);
    GLenum error = glGetError();
    if (error != GL_NO_ERROR) {
        texture_destroy(texture);
        fail("The graphics driver %s a %dx%d texture of that kind in the %s format.",
             error == GL_OUT_OF_MEMORY ? "has no room for" : "cannot make", setup.width, setup.height,
             pixel_format_names[setup.format]);
        return NULL;
    }
    return texture;
}

Texture *texture_create_mipmapped(Bitmap bitmap, PixelFormat format, const Sampling *sampling) {
    TextureSetup setup = {TEXTURE_2D, format, bitmap.width, bitmap.height, .slices = 1};
    setup.levels = texture_all_levels(&setup);
    Texture *texture = texture_size_is_allowed(bitmap.width, bitmap.height) ? texture_create_as(setup) : NULL;
    if (texture) {
        texture_write(texture, 0, 0, bitmap);
        texture_generate_mipmaps(texture);
        texture_set_sampling(texture, sampling);
    }
    return texture;
}

void texture_destroy(Texture *texture) {
    if (texture) {
        batch_flush();
        canvas_let_go_of(texture);
        if (texture->setup.is_write_only) {
            glDeleteRenderbuffers(1, &texture->id);
        } else {
            delete_texture(texture->id);
        }
        free(texture);
    }
}

const Texture *texture_white(TextureKind kind) {
    if (!whites[kind]) {
        whites[kind] = create((TextureSetup){kind, PIXEL_RGBA8, 1, 1, kind == TEXTURE_CUBE ? FACES : 1, .levels = 1});
        Pixels white = {1, 1, PIXEL_RGBA8, (uint8_t[]){255, 255, 255, 255}};
        for (int slice = 0; slice < whites[kind]->setup.slices; slice++) {
            texture_write_pixels(whites[kind], slice, 0, 0, 0, white, 0);
        }
    }
    return whites[kind];
}

void textures_release(void) {
    for (int kind = 0; kind < TEXTURE_KIND_COUNT; kind++) {
        texture_destroy(whites[kind]);
        whites[kind] = NULL;
    }
}

void texture_write(Texture *texture, int x, int y, Bitmap bitmap) {
    texture_write_pixels(texture, 0, 0, x, y, bitmap_as_pixels(bitmap), 0);
}

void texture_write_pixels(Texture *texture, int slice, int level, int x, int y, Pixels pixels, int row_length) {
    texture->edition = ++editions;
    bind_to_change(texture);
    const TextureSetup *setup = &texture->setup;
    GLenum target = slice_target(setup, slice), internal = internal_format(setup);
    GlFormat format = gl_format(pixels.format);
    bool compressed = pixel_format_is_compressed(pixels.format);
    int width = pixels.width, height = pixels.height, size = (int)pixels_size(pixels);
    if (row_length > 0) {
        glPixelStorei(GL_UNPACK_ROW_LENGTH, row_length);
    }
    if (is_stacked(setup) && compressed) {
        glCompressedTexSubImage3D(target, level, x, y, slice, width, height, 1, internal, size, pixels.bytes);
    } else if (is_stacked(setup)) {
        glTexSubImage3D(target, level, x, y, slice, width, height, 1, format.channels, format.type, pixels.bytes);
    } else if (compressed) {
        glCompressedTexSubImage2D(target, level, x, y, width, height, internal, size, pixels.bytes);
    } else {
        glTexSubImage2D(target, level, x, y, width, height, format.channels, format.type, pixels.bytes);
    }
    if (row_length > 0) {
        glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    }
}

static inline void set_parameter(Texture *texture, int which, double value) {
    if (texture->parameters[which] != (float)value) {
        texture->parameters[which] = (float)value;
        glTexParameterf(bind_to_change(texture), parameters[which].name, (float)value);
    }
}

void texture_set_sampling(Texture *texture, const Sampling *sampling) {
    static const GLint filters[][2] = {
        [SMOOTHING_LINEAR] = {GL_LINEAR_MIPMAP_LINEAR, GL_NEAREST_MIPMAP_LINEAR},
        [SMOOTHING_NEAREST] = {GL_LINEAR_MIPMAP_NEAREST, GL_NEAREST_MIPMAP_NEAREST},
        [SMOOTHING_NONE] = {GL_LINEAR, GL_NEAREST},
    };
    static const GLint wraps[] = {GL_CLAMP_TO_EDGE, GL_CLAMP_TO_BORDER, GL_REPEAT, GL_MIRRORED_REPEAT};
    Smoothing between_levels = texture->setup.levels > 1 ? sampling->between_levels : SMOOTHING_NONE;
    // A filter that the driver lacks would make the texture read as black.
    bool is_sharp = !driver_can_filter(texture->setup.format, sampling->compares);
    between_levels = is_sharp && between_levels == SMOOTHING_LINEAR ? SMOOTHING_NEAREST : between_levels;
    set_parameter(texture, SHRINKING, filters[between_levels][is_sharp || sampling->shrunk == SMOOTHING_NEAREST]);
    set_parameter(texture, ENLARGING, filters[SMOOTHING_NONE][is_sharp || sampling->enlarged == SMOOTHING_NEAREST]);
    for (int axis = 0; axis < (texture->setup.kind == TEXTURE_2D ? 2 : 3); axis++) {
        set_parameter(texture, WRAP_S + axis, wraps[sampling->wrap[axis]]);
    }
    set_parameter(texture, ANISOTROPY, clamp(sampling->anisotropy, 1, driver.most_anisotropy));
    set_parameter(texture, BIAS, driver.most_sharpness > 0 ? -sampling->sharpness : 0);
    if (pixel_format_has_depth(texture->setup.format)) {
        set_parameter(texture, COMPARE_MODE, sampling->compares ? GL_COMPARE_REF_TO_TEXTURE : GL_NONE);
        set_parameter(texture, COMPARE_TEST, gl_compare_reversed(sampling->compare));
    }
}

void texture_generate_mipmaps(Texture *texture) {
    GLenum target = bind_to_change(texture);
    if (driver_can_make_mipmaps(texture->setup.format)) {
        glGenerateMipmap(target);
    } else {
        glTexParameteri(target, GL_TEXTURE_MAX_LEVEL, 0);
    }
}
