#include "gfx/state.h"

#include "gfx/atlas.h"
#include "gfx/back_buffer.h"
#include "gfx/batch.h"
#include "gfx/bound.h"
#include "gfx/draw.h"
#include "gfx/driver.h"
#include "gfx/pipeline.h"
#include "gfx/shapes.h"
#include "gfx/stream.h"

GfxCounts gfx_counts;

bool gfx_start(void) {
    if (!driver_start() || !program_built_in(PROGRAM_PLAIN)) {
        return false;
    }
    bound_start();
    batch_start();
    pipeline_start();
    atlas_start();
    gfx_set_state(gfx_state_for_window(1, 1));
    return true;
}

void gfx_stop(void) {
    batch_discard();
    back_buffer_stop();
    shapes_release();
    atlas_stop();
    textures_release();
    canvas_spares_release();
    draws_release();
    batch_stop();
    programs_release();
    pipeline_stop();
    bound_stop();
}

GfxState gfx_state_for_window(int width, int height) {
    return (GfxState){
        .width = width, .height = height, .blend = BLEND_ALPHA, .program = program_built_in(PROGRAM_PLAIN)};
}

GfxState gfx_state_for(const Canvas *canvas) {
    GfxState state = gfx_state_for_window(canvas->texture->width, canvas->texture->height);
    state.canvas = canvas;
    return state;
}

GfxState gfx_state(void) {
    return pipeline_wanted;
}

GfxState *gfx_change_state(void) {
    pipeline_unsettle();
    return &pipeline_wanted;
}

void gfx_set_state(GfxState state) {
    *gfx_change_state() = state;
}

void gfx_clear(Color color) {
    pipeline_settle();
    batch_cover(color);
}

void gfx_clear_color(int index, const float color[4]) {
    if (!pipeline_catch_up()) {
        return;
    }
    glClearBufferfv(GL_COLOR, index, color);
}

static void let_depth_be_cleared(bool cleared) {
    if (pipeline_protects_depth(&pipeline_wanted)) {
        glDepthMask(cleared);
    }
}

void gfx_clear_depth_and_stencil(const float *depth, const int *stencil) {
    if (!pipeline_catch_up()) {
        return;
    }
    let_depth_be_cleared(true);
    if (depth && stencil) {
        glClearBufferfi(GL_DEPTH_STENCIL, 0, *depth, *stencil);
    } else if (depth) {
        glClearBufferfv(GL_DEPTH, 0, depth);
    } else if (stencil) {
        glClearBufferiv(GL_STENCIL, 0, stencil);
    }
    let_depth_be_cleared(false);
}

void gfx_clear_all(const float color[4]) {
    if (!pipeline_catch_up()) {
        return;
    }
    glClearColor(color[RED], color[GREEN], color[BLUE], color[ALPHA]);
    let_depth_be_cleared(true);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    let_depth_be_cleared(false);
}

void gfx_discard(unsigned colors, bool depth_and_stencil) {
    if (!driver.discards || !pipeline_catch_up()) {
        return;
    }
    bool is_window = !pipeline_wanted.canvas && !back_buffer_framebuffer();
    GLenum parts[CANVAS_MOST_COLORS + 2];
    int count = 0;
    for (int i = 0; i < (is_window ? 1 : driver.most_canvases); i++) {
        if (colors >> i & 1) {
            parts[count++] = is_window ? GL_COLOR : GL_COLOR_ATTACHMENT0 + (GLenum)i;
        }
    }
    if (depth_and_stencil) {
        parts[count++] = is_window ? GL_DEPTH : GL_DEPTH_ATTACHMENT;
        parts[count++] = is_window ? GL_STENCIL : GL_STENCIL_ATTACHMENT;
    }
    glInvalidateFramebuffer(GL_FRAMEBUFFER, count, parts);
}

void gfx_end_frame(void) {
    batch_flush();
    stream_end_frame();
    atlas_end_frame();
}

// A fence does that as a flush does, but does not wake a driver's thread.
void gfx_start_work(void) {
    glDeleteSync(glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0));
}
