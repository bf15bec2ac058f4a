#include "gfx/back_buffer.h"

#include <epoxy/gl.h>

#include "base/memory.h"
#include "base/numbers.h"

// All zeros but for its setup, it is the window.
typedef struct {
    BackBufferSetup setup;
    GLuint framebuffer, color, depth;
} Target;

// What a blit would be upset by, or would upset.
typedef struct {
    GLint read, draw;
    bool scissor, srgb;
} Bindings;

static Target drawn, kept;

static void switch_to(GLenum capability, bool on) {
    (on ? glEnable : glDisable)(capability);
}

static Bindings set_aside(void) {
    Bindings bindings = {.scissor = glIsEnabled(GL_SCISSOR_TEST),
                         .srgb = drawn.setup.srgb && epoxy_is_desktop_gl() && glIsEnabled(GL_FRAMEBUFFER_SRGB)};
    glGetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &bindings.read);
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &bindings.draw);
    glDisable(GL_SCISSOR_TEST);
    if (bindings.srgb) {
        glDisable(GL_FRAMEBUFFER_SRGB);
    }
    return bindings;
}

static void restore(Bindings bindings) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, (GLuint)bindings.read);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)bindings.draw);
    switch_to(GL_SCISSOR_TEST, bindings.scissor);
    if (bindings.srgb) {
        glEnable(GL_FRAMEBUFFER_SRGB);
    }
}

static GLuint attach(BackBufferSetup setup, GLenum attachment, GLenum format) {
    GLuint buffer = 0;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, setup.samples, format, setup.width, setup.height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    return buffer;
}

static void destroy(Target *target) {
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteRenderbuffers(1, &target->color);
    glDeleteRenderbuffers(1, &target->depth);
    *target = (Target){0};
}

// Leaves it bound.
static Target create(BackBufferSetup setup) {
    Target target = {.setup = setup};
    glGenFramebuffers(1, &target.framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    target.color = attach(setup, GL_COLOR_ATTACHMENT0, setup.srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8);
    return target;
}

static void clear_to_black(void) {
    GLboolean mask[4];
    glGetBooleanv(GL_COLOR_WRITEMASK, mask);
    glColorMask(true, true, true, true);
    glClearBufferfv(GL_COLOR, 0, (const GLfloat[]){0, 0, 0, 1});
    glColorMask(mask[0], mask[1], mask[2], mask[3]);
}

static bool create_stand_in(Target *target) {
    GLint most_samples = 0;
    glGetIntegerv(GL_MAX_SAMPLES, &most_samples);
    target->setup.samples = target->setup.samples > 1 ? smaller_int(target->setup.samples, most_samples) : 0;
    Bindings bindings = set_aside();
    *target = create(target->setup);
    target->depth = attach(target->setup, GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8);
    bool complete = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    if (complete) {
        glGetIntegerv(GL_SAMPLES, &target->setup.samples);
        clear_to_black();
        glClearBufferfi(GL_DEPTH_STENCIL, 0, 1, 0);
    } else {
        fail("The graphics driver cannot make a picture of %d by %d.", target->setup.width, target->setup.height);
        destroy(target);
    }
    restore(bindings);
    return complete;
}

bool back_buffer_set(BackBufferSetup setup) {
    Target target = {.setup = setup};
    if (!bitmap_size_is_allowed(setup.width, setup.height) || (setup.stand_in && !create_stand_in(&target))) {
        return false;
    }
    GLint bound = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &bound);
    if ((GLuint)bound == drawn.framebuffer) {
        glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    }
    destroy(&drawn);
    drawn = target;
    return true;
}

BackBufferSetup back_buffer(void) {
    return drawn.setup;
}

void back_buffer_stop(void) {
    destroy(&drawn);
    destroy(&kept);
}

unsigned back_buffer_framebuffer(void) {
    return drawn.framebuffer;
}

static void blit(const Target *source, GLuint target, Region where) {
    int width = source->setup.width, height = source->setup.height;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target);
    glBlitFramebuffer(0, 0, width, height, where.x, where.y, where.x + where.width, where.y + where.height,
                      GL_COLOR_BUFFER_BIT, where.width == width && where.height == height ? GL_NEAREST : GL_LINEAR);
}

void back_buffer_keep(void) {
    Bindings bindings = set_aside();
    BackBufferSetup setup = {drawn.setup.width, drawn.setup.height, .srgb = drawn.setup.srgb};
    if (kept.setup.width != setup.width || kept.setup.height != setup.height || kept.setup.srgb != setup.srgb) {
        destroy(&kept);
        kept = create(setup);
    }
    blit(&drawn, kept.framebuffer, (Region){0, 0, setup.width, setup.height});
    restore(bindings);
}

void back_buffer_restore(void) {
    if (kept.setup.width == drawn.setup.width && kept.setup.height == drawn.setup.height) {
        Bindings bindings = set_aside();
        blit(&kept, drawn.framebuffer, (Region){0, 0, drawn.setup.width, drawn.setup.height});
        restore(bindings);
    }
}

void back_buffer_show(Region where) {
    // Samples cannot be merged and stretched in one go.
    if (drawn.setup.samples > 0) {
        back_buffer_keep();
    }
    Bindings bindings = set_aside();
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    clear_to_black();
    blit(drawn.setup.samples > 0 ? &kept : &drawn, 0, where);
    restore(bindings);
}

Bitmap back_buffer_read_kept(void) {
    if (!kept.framebuffer) {
        return (Bitmap){0};
    }
    Bitmap bitmap = bitmap_create(kept.setup.width, kept.setup.height);
    Bindings bindings = set_aside();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, kept.framebuffer);
    glReadPixels(0, 0, bitmap.width, bitmap.height, GL_RGBA, GL_UNSIGNED_BYTE, bitmap.pixels);
    restore(bindings);
    for (int y = 0; y < (bitmap.height + 1) / 2; y++) {
        Color *top = bitmap_at(bitmap, 0, y), *bottom = bitmap_at(bitmap, 0, bitmap.height - 1 - y);
        for (int x = 0; x < bitmap.width; x++) {
            Color raised = bottom[x] | COLOR_BLACK;
            bottom[x] = top[x] | COLOR_BLACK;
            top[x] = raised;
        }
    }
    return bitmap;
}
