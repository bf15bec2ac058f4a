#include "gfx/state.h"

#include <epoxy/gl.h>

#include "gfx/atlas.h"
#include "gfx/back_buffer.h"
#include "gfx/batch.h"
#include "gfx/shapes.h"

static GfxState current;

bool gfx_start(void) {
    if (!program_built_in(PROGRAM_PLAIN)) {
        return false;
    }
    glEnable(GL_BLEND);
    glDisable(GL_DITHER);
    batch_start();
    atlas_start();
    gfx_set_state(gfx_state_for_window(1, 1));
    return true;
}

void gfx_stop(void) {
    back_buffer_stop();
    shapes_release();
    atlas_stop();
    batch_stop();
    programs_release();
    current = (GfxState){0};
}

GfxState gfx_state_for_window(int width, int height) {
    return (GfxState){.width = width, .height = height, .program = program_built_in(PROGRAM_PLAIN)};
}

GfxState gfx_state_for(const Canvas *canvas) {
    GfxState state = gfx_state_for_window(canvas->texture->width, canvas->texture->height);
    state.canvas = canvas;
    return state;
}

GfxState gfx_state(void) {
    return current;
}

void gfx_set_state(GfxState state) {
    bool new_target = state.canvas != current.canvas || state.width != current.width || state.height != current.height;
    bool new_program = state.program != current.program;
    if (!new_target && !new_program && state.blend == current.blend) {
        return;
    }
    batch_flush();
    if (new_target) {
        glBindFramebuffer(GL_FRAMEBUFFER, state.canvas ? state.canvas->framebuffer : back_buffer_framebuffer());
        glViewport(0, 0, state.width, state.height);
    }
    if (new_program) {
        glUseProgram(state.program->id);
    }
    if (new_target || new_program) {
        // OpenGL shows the window's first row at the bottom.
        float down = state.canvas ? 1 : -1;
        glUniform4f(state.program->projection, 2.0f / state.width, 2 * down / state.height, -1, -down);
    }
    glBlendFuncSeparate(state.blend == BLEND_ALPHA ? GL_SRC_ALPHA : GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE,
                        GL_ONE_MINUS_SRC_ALPHA);
    current = state;
}

void gfx_clear(Color color) {
    batch_discard();
    float alpha = color_channel(color, ALPHA) / 255.0f;
    float scale = alpha / 255;
    glClearColor(color_channel(color, RED) * scale, color_channel(color, GREEN) * scale,
                 color_channel(color, BLUE) * scale, alpha);
    glClear(GL_COLOR_BUFFER_BIT);
}

void gfx_end_frame(void) {
    batch_flush();
    glFlush();
    atlas_end_frame();
}
