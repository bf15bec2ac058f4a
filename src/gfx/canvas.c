#include "gfx/canvas.h"

#include <epoxy/gl.h>

#include "base/memory.h"
#include "gfx/batch.h"
#include "gfx/state.h"

Canvas *canvas_create(int width, int height) {
    Canvas *canvas = NEW(Canvas);
    canvas->texture = texture_create(width, height, NULL);
    glGenFramebuffers(1, &canvas->framebuffer);
    GfxState outer = gfx_state();
    gfx_set_state(gfx_state_for(canvas));
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, canvas->texture->id, 0);
    gfx_clear(COLOR_CLEAR);
    gfx_set_state(outer);
    return canvas;
}

void canvas_destroy(Canvas *canvas) {
    if (!canvas) {
        return;
    }
    if (gfx_state().canvas == canvas) {
        gfx_set_state(gfx_state_for_window(1, 1));
    }
    glDeleteFramebuffers(1, &canvas->framebuffer);
    texture_destroy(canvas->texture);
    free(canvas);
}

void canvas_copy(Canvas *target, const Canvas *source) {
    batch_flush();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source->framebuffer);
    glBindTexture(GL_TEXTURE_2D, target->texture->id);
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, source->texture->width, source->texture->height);
}

Bitmap canvas_read(const Canvas *canvas) {
    batch_flush();
    Bitmap bitmap = bitmap_create(canvas->texture->width, canvas->texture->height);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, canvas->framebuffer);
    glReadPixels(0, 0, bitmap.width, bitmap.height, GL_RGBA, GL_UNSIGNED_BYTE, bitmap.pixels);
    return bitmap;
}
