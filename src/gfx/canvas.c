#include "gfx/canvas.h"

#include "base/memory.h"
#include "gfx/batch.h"
#include "gfx/bound.h"
#include "gfx/driver.h"
#include "gfx/pipeline.h"

enum { READING, WRITING, ERASING, USES };

// For the jobs that need a texture in a framebuffer only for a moment. The next is often for the same texture, so that
// stays attached, and the driver need not check it again.
static GLuint spares[USES];
static Attachment held[USES];

static GLenum attachment_point(PixelFormat format) {
    return pixel_format_has_stencil(format) ? GL_DEPTH_STENCIL_ATTACHMENT
           : pixel_format_has_depth(format) ? GL_DEPTH_ATTACHMENT
                                            : GL_COLOR_ATTACHMENT0;
}

static void attach(GLenum target, Attachment picture, int index) {
    const Texture *texture = picture.texture;
    GLenum point = attachment_point(texture->setup.format) + (GLenum)index;
    if (texture->setup.is_write_only) {
        glFramebufferRenderbuffer(target, point, GL_RENDERBUFFER, texture->id);
    } else if (texture->setup.kind == TEXTURE_2D) {
        glFramebufferTexture2D(target, point, GL_TEXTURE_2D, texture->id, picture.level);
    } else if (texture->setup.kind == TEXTURE_CUBE) {
        glFramebufferTexture2D(target, point, GL_TEXTURE_CUBE_MAP_POSITIVE_X + (GLenum)picture.slice, texture->id,
                               picture.level);
    } else {
        glFramebufferTextureLayer(target, point, texture->id, picture.level, picture.slice);
    }
}

// For the framebuffer that is bound, once everything is attached.
static bool complete(int color_count) {
    GLenum outputs[CANVAS_MOST_COLORS] = {GL_NONE};
    for (int i = 0; i < color_count; i++) {
        outputs[i] = GL_COLOR_ATTACHMENT0 + (GLenum)i;
    }
    glDrawBuffers(color_count ? color_count : 1, outputs);
    glReadBuffer(outputs[0]);
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE ||
           fail("The graphics driver cannot draw on that kind of canvas.");
}

Canvas *canvas_assemble(const Attachment *colors, int color_count, Attachment depth_or_stencil) {
    Canvas *canvas = NEW(Canvas);
    pipeline_forget_target();
    glGenFramebuffers(1, &canvas->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, canvas->framebuffer);
    for (int i = 0; i < color_count; i++) {
        attach(GL_FRAMEBUFFER, colors[i], i);
        canvas->is_srgb |= colors[i].texture->setup.format == PIXEL_SRGBA8;
        canvas->only_replaces |= !driver.blends_floats && pixel_format_has_wide_floats(colors[i].texture->setup.format);
    }
    if (depth_or_stencil.texture) {
        attach(GL_FRAMEBUFFER, depth_or_stencil, 0);
    }
    if (!complete(color_count)) {
        canvas_destroy(canvas);
        return NULL;
    }
    return canvas;
}

Canvas *canvas_create(int width, int height) {
    Texture *texture = texture_create(width, height, NULL);
    canvas_erase(texture);
    Canvas *canvas = canvas_assemble(&(Attachment){.texture = texture}, 1, (Attachment){0});
    canvas = canvas ? canvas : NEW(Canvas);
    canvas->texture = texture;
    return canvas;
}

void canvas_destroy(Canvas *canvas) {
    if (!canvas) {
        return;
    }
    if (gfx_state().canvas == canvas) {
        gfx_set_state(gfx_state_for_window(1, 1));
    }
    pipeline_forget();
    glDeleteFramebuffers(1, &canvas->framebuffer);
    texture_destroy(canvas->texture);
    free(canvas);
}

void canvas_copy(Canvas *target, const Canvas *source) {
    batch_flush();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source->framebuffer);
    bind_texture(0, target->texture);
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, source->texture->width, source->texture->height);
}

Bitmap canvas_read(const Canvas *canvas) {
    Bitmap bitmap = bitmap_create(canvas->texture->width, canvas->texture->height);
    canvas_read_pixels((Attachment){.texture = canvas->texture}, 0, 0, bitmap_as_pixels(bitmap));
    return bitmap;
}

static GLenum spare_target(int use) {
    return (const GLenum[USES]){GL_READ_FRAMEBUFFER, GL_DRAW_FRAMEBUFFER, GL_FRAMEBUFFER}[use];
}

// A picture with no texture leaves it empty.
static void hold(int use, Attachment picture) {
    pipeline_forget_target();
    if (!spares[use]) {
        glGenFramebuffers(1, &spares[use]);
    }
    glBindFramebuffer(spare_target(use), spares[use]);
    Attachment old = held[use];
    if (old.texture == picture.texture && old.slice == picture.slice && old.level == picture.level) {
        return;
    }
    if (old.texture) {
        glFramebufferRenderbuffer(spare_target(use), attachment_point(old.texture->setup.format), GL_RENDERBUFFER, 0);
    }
    if (picture.texture) {
        attach(spare_target(use), picture, 0);
    }
    held[use] = picture;
}

void canvas_let_go_of(const Texture *texture) {
    for (int use = 0; use < USES; use++) {
        if (held[use].texture == texture) {
            hold(use, (Attachment){0});
        }
    }
}

bool canvas_erase(const Texture *texture) {
    bool is_color = pixel_format_is_color(texture->setup.format), is_complete = true;
    pipeline_forget();
    glDisable(GL_SCISSOR_TEST);
    glColorMask(true, true, true, true);
    glDepthMask(true);
    for (int level = 0; level < texture->setup.levels; level++) {
        for (int slice = 0; is_complete && slice < texture_slices_at(&texture->setup, level); slice++) {
            hold(ERASING, (Attachment){texture, slice, level});
            is_complete = complete(is_color);
            if (is_complete && is_color) {
                glClearBufferfv(GL_COLOR, 0, (const GLfloat[4]){0});
            } else if (is_complete) {
                glClearBufferfi(GL_DEPTH_STENCIL, 0, 1, 0);
            }
        }
    }
    hold(ERASING, (Attachment){0});
    return is_complete;
}

bool canvas_format_is_supported(PixelFormat format, bool is_write_only) {
    if (pixel_format_is_compressed(format) ||
        !(driver_can_read(format, false) || (is_write_only && format == PIXEL_STENCIL8))) {
        return false;
    }
    // Only a trial tells, and its answer is kept.
    static enum { UNTRIED, REFUSED, ACCEPTED } answers[PIXEL_FORMAT_COUNT][2];
    if (answers[format][is_write_only] == UNTRIED) {
        Texture *trial =
            texture_create_as((TextureSetup){TEXTURE_2D, format, 1, 1, 1, 1, .is_write_only = is_write_only});
        answers[format][is_write_only] = trial && canvas_erase(trial) ? ACCEPTED : REFUSED;
        texture_destroy(trial);
    }
    return answers[format][is_write_only] == ACCEPTED;
}

void canvas_resolve(Texture *target, const Texture *source) {
    hold(READING, (Attachment){.texture = source});
    hold(WRITING, (Attachment){.texture = target});
    glDisable(GL_SCISSOR_TEST);
    int width = source->width, height = source->height;
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

// OpenGL ES promises to give each kind of pixel in one format only.
static PixelFormat format_to_read(PixelFormat format) {
    if (!driver.is_embedded || format == PIXEL_RGB10A2) {
        return format;
    }
    return pixel_format_has_floats(format)                 ? PIXEL_RGBA32F
           : format >= PIXEL_R16 && format <= PIXEL_RGBA16 ? PIXEL_RGBA16
                                                           : PIXEL_RGBA8;
}

void canvas_read_pixels(Attachment source, int x, int y, Pixels pixels) {
    PixelFormat format = format_to_read(pixels.format);
    Pixels read = format == pixels.format ? pixels : pixels_create(pixels.width, pixels.height, format);
    hold(READING, source);
    glReadPixels(x, y, read.width, read.height, gl_format(format).channels, gl_format(format).type, read.bytes);
    if (format != pixels.format) {
        pixels_paste(pixels, 0, 0, read, (Region){0, 0, read.width, read.height});
        free(read.bytes);
    }
}

void canvas_spares_release(void) {
    glDeleteFramebuffers(COUNT_OF(spares), spares);
    memset(spares, 0, sizeof spares);
    memset(held, 0, sizeof held);
}
