#include "gfx/back_buffer.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "gfx/batch.h"
#include "gfx/driver.h"
#include "gfx/gl.h"
#include "gfx/pipeline.h"

// With no canvas, it is the window.
typedef struct {
    BackBufferSetup setup;
    Canvas *canvas;
    Texture *color, *depth;
} Target;

static const Canvas WINDOW;

static Target drawn, kept, merged;

static void destroy(Target *target) {
    canvas_destroy(target->canvas);
    texture_destroy(target->color);
    texture_destroy(target->depth);
    *target = (Target){0};
}

static Texture *create_part(BackBufferSetup setup, PixelFormat format) {
    return texture_create_as((TextureSetup){TEXTURE_2D, format, setup.width, setup.height, .slices = 1, .levels = 1,
                                            .is_write_only = setup.samples > 0 || !pixel_format_is_color(format),
                                            .samples = setup.samples});
}

// Only a stand-in has a depth buffer and a stencil.
static bool create(Target *target, BackBufferSetup setup) {
    *target = (Target){setup, .color = create_part(setup, setup.srgb ? PIXEL_SRGBA8 : PIXEL_RGBA8),
                       .depth = setup.stand_in ? create_part(setup, PIXEL_DEPTH24_STENCIL8) : NULL};
    if (target->color && (target->depth || !setup.stand_in)) {
        target->setup.samples = target->color->setup.samples;
        target->canvas =
            canvas_assemble(&(Attachment){.texture = target->color}, 1, (Attachment){.texture = target->depth});
    }
    if (!target->canvas) {
        destroy(target);
        return fail("The graphics driver cannot make a picture of %d by %d.", setup.width, setup.height);
    }
    return true;
}

static GfxState state_for(const Canvas *canvas, int width, int height) {
    GfxState state = gfx_state_for_window(width, height);
    state.canvas = canvas;
    state.blend = BLEND_REPLACE;
    return state;
}

static void clear(const Canvas *canvas) {
    GfxState outer = gfx_state();
    gfx_set_state(state_for(canvas, 1, 1));
    gfx_clear_color(0, (const float[]){0, 0, 0, 1});
    gfx_clear_depth_and_stencil(&(float){1}, &(int){0});
    gfx_set_state(outer);
}

bool back_buffer_set(BackBufferSetup setup) {
    setup.samples = setup.samples > 1 ? smaller_int(setup.samples, driver.most_samples) : 0;
    Target target = {.setup = setup};
    if (!bitmap_size_is_allowed(setup.width, setup.height) || (setup.stand_in && !create(&target, setup))) {
        return false;
    }
    if (target.canvas) {
        clear(target.canvas);
    }
    pipeline_forget();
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
    destroy(&merged);
}

static const Canvas *canvas_of(const Target *target) {
    return target->canvas ? target->canvas : &WINDOW;
}

unsigned back_buffer_framebuffer(void) {
    return canvas_of(&drawn)->framebuffer;
}

static void blit(const Target *source, const Canvas *target, Region where) {
    int width = source->setup.width, height = source->setup.height;
    pipeline_forget();
    glDisable(GL_SCISSOR_TEST);
    if (!driver.is_embedded) {
        glDisable(GL_FRAMEBUFFER_SRGB);
    }
    glBindFramebuffer(GL_READ_FRAMEBUFFER, canvas_of(source)->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target->framebuffer);
    glBlitFramebuffer(0, 0, width, height, where.x, where.y, where.x + where.width, where.y + where.height,
                      GL_COLOR_BUFFER_BIT, where.width == width && where.height == height ? GL_NEAREST : GL_LINEAR);
}

// For what OpenGL ES will not blit: onto samples, or sRGB just as it is onto a window that does not know of it.
static void paint(const Target *source, const Canvas *target, Region where) {
    GfxState outer = gfx_state(), state = state_for(target, where.x + where.width, where.y + where.height);
    Program *encoder = source->setup.srgb && !target->is_srgb ? program_built_in(PROGRAM_TO_SRGB) : NULL;
    state.program = encoder ? encoder : state.program;
    gfx_set_state(state);
    bool is_stretched = where.width != source->setup.width || where.height != source->setup.height;
    batch_rectangle(patch_of(source->color), is_stretched ? FILTER_LINEAR : FILTER_NEAREST, where.x, where.y,
                    where.width, where.height, COLOR_WHITE);
    batch_flush();
    gfx_set_state(outer);
}

static Region whole(void) {
    return (Region){0, 0, drawn.setup.width, drawn.setup.height};
}

static bool fits(const Target *copy) {
    return copy->canvas && copy->setup.width == drawn.setup.width && copy->setup.height == drawn.setup.height &&
           copy->setup.srgb == drawn.setup.srgb;
}

static bool copy_to(Target *copy) {
    if (!fits(copy)) {
        destroy(copy);
        if (!create(copy, (BackBufferSetup){drawn.setup.width, drawn.setup.height, .srgb = drawn.setup.srgb})) {
            return false;
        }
    }
    blit(&drawn, copy->canvas, whole());
    return true;
}

void back_buffer_keep(void) {
    copy_to(&kept);
}

void back_buffer_restore(void) {
    if (fits(&kept)) {
        paint(&kept, canvas_of(&drawn), whole());
    }
}

void back_buffer_show(Region where) {
    clear(&WINDOW);
    // Samples cannot be merged and stretched in one go.
    if (drawn.setup.samples == 0 || copy_to(&merged)) {
        (drawn.setup.srgb && driver.is_embedded ? paint : blit)(drawn.setup.samples > 0 ? &merged : &drawn, &WINDOW,
                                                                where);
    }
}

Bitmap back_buffer_read_kept(void) {
    if (!kept.canvas) {
        return (Bitmap){0};
    }
    Bitmap bitmap = bitmap_create(kept.setup.width, kept.setup.height);
    canvas_read_pixels((Attachment){.texture = kept.color}, 0, 0, bitmap_as_pixels(bitmap));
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
