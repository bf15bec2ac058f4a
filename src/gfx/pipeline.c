#include "gfx/pipeline.h"

#include <string.h>

#include "gfx/back_buffer.h"
#include "gfx/batch.h"
#include "gfx/bound.h"
#include "gfx/driver.h"

// The parts of the state that change apart.
enum { TARGET = 1, SCISSOR = 2, BLEND = 4, MASK = 8, STENCIL = 16, DEPTH = 32, FACES = 64, SHADING = 128, ALL = 255 };

// A part takes several calls, and most changes leave some of them as they were.
typedef enum {
    VIEWPORT,
    BLENDING,
    ENCODING,
    SCISSORING,
    EQUATION,
    STENCILLING,
    STENCIL_TEST,
    STENCIL_ACTION,
    FILLING,
    CALLS
} Call;

// How far from the screen, either way, a vertex may lie.
static const float DEPTH_RANGE = 10;

GfxState pipeline_wanted;

static GfxState in_force;
static Projection projection;
static Cull culling;
static unsigned unknown_parts;
static bool is_started, is_unsettled;
static uint64_t last_calls[CALLS]; // Their arguments, plus 1. 0 is unknown.

// Whether the call is worth making. It must then be made.
static bool is_news(Call call, unsigned first, unsigned second) {
    uint64_t arguments = ((uint64_t)first << 32 | second) + 1, last = last_calls[call];
    last_calls[call] = arguments;
    return arguments != last;
}

static void set_switch(Call call, GLenum capability, bool on) {
    if (is_news(call, on, 0)) {
        gl_switch(capability, on);
    }
}

static bool regions_differ(Region a, Region b) {
    return a.x != b.x || a.y != b.y || a.width != b.width || a.height != b.height;
}

static bool views_differ(const GfxState *a, const GfxState *b) {
    bool differ = a->has_view != b->has_view;
    for (int i = 0; a->has_view && i < 16; i++) {
        differ |= a->view[i] != b->view[i];
    }
    return differ;
}

static unsigned differences(const GfxState *a, const GfxState *b) {
    unsigned parts = 0;
    if (a->canvas != b->canvas || a->width != b->width || a->height != b->height) {
        parts |= TARGET | (a->has_scissor ? SCISSOR : 0) | (!a->canvas != !b->canvas ? FACES : 0);
    }
    parts |=
        a->has_scissor != b->has_scissor || (a->has_scissor && regions_differ(a->scissor, b->scissor)) ? SCISSOR : 0;
    parts |= a->blend != b->blend ? BLEND : 0;
    parts |= a->masked_channels != b->masked_channels ? MASK : 0;
    parts |= memcmp(&a->stencil, &b->stencil, sizeof(Stencil)) != 0 ? STENCIL : 0;
    parts |= a->depth_test != b->depth_test || a->depth_writes != b->depth_writes ? DEPTH : 0;
    parts |= a->clockwise != b->clockwise || a->wireframe != b->wireframe ? FACES : 0;
    bool same_units = a->units_across == b->units_across && a->units_down == b->units_down;
    return parts | (a->program != b->program || !same_units || views_differ(a, b) ? SHADING : 0);
}

static void apply_target(const GfxState *state) {
    glBindFramebuffer(GL_FRAMEBUFFER, state->canvas ? state->canvas->framebuffer : back_buffer_framebuffer());
    if (is_news(VIEWPORT, state->width, state->height)) {
        glViewport(0, 0, state->width, state->height);
    }
    set_switch(BLENDING, GL_BLEND, !state->canvas || !state->canvas->only_replaces);
    if (!driver.is_embedded) {
        set_switch(ENCODING, GL_FRAMEBUFFER_SRGB, state->canvas ? state->canvas->is_srgb : back_buffer().srgb);
    }
}

// OpenGL shows the window's first row at the bottom.
static void apply_scissor(const GfxState *state) {
    set_switch(SCISSORING, GL_SCISSOR_TEST, state->has_scissor);
    if (state->has_scissor) {
        Region part = state->scissor;
        glScissor(part.x, state->canvas ? part.y : state->height - part.y - part.height, part.width, part.height);
    }
}

static void apply_blend(Blend blend) {
    static const struct {
        GLenum equation, source, source_alpha, target;
    } ways[] = {
        [BLEND_PREMULTIPLIED] = {GL_FUNC_ADD, GL_ONE, GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
        [BLEND_ADD] = {GL_FUNC_ADD, GL_ONE, GL_ZERO, GL_ONE},
        [BLEND_SUBTRACT] = {GL_FUNC_REVERSE_SUBTRACT, GL_ONE, GL_ZERO, GL_ONE},
        [BLEND_MULTIPLY] = {GL_FUNC_ADD, GL_DST_COLOR, GL_DST_COLOR, GL_ZERO},
        [BLEND_LIGHTEN] = {GL_MAX, GL_ONE, GL_ONE, GL_ZERO},
        [BLEND_DARKEN] = {GL_MIN, GL_ONE, GL_ONE, GL_ZERO},
        [BLEND_SCREEN] = {GL_FUNC_ADD, GL_ONE, GL_ONE, GL_ONE_MINUS_SRC_COLOR},
        [BLEND_REPLACE] = {GL_FUNC_ADD, GL_ONE, GL_ONE, GL_ZERO},
    };
    __auto_type way = ways[blend % BLEND_TIMES_ALPHA];
    if (is_news(EQUATION, way.equation, 0)) {
        glBlendEquation(way.equation);
    }
    glBlendFuncSeparate(blend >= BLEND_TIMES_ALPHA ? GL_SRC_ALPHA : way.source, way.target, way.source_alpha,
                        way.target);
}

static void apply_stencil(Stencil stencil) {
    static const GLenum actions[] = {GL_KEEP, GL_REPLACE, GL_INCR, GL_DECR, GL_INCR_WRAP, GL_DECR_WRAP, GL_INVERT};
    bool is_on = stencil.test != COMPARE_ALWAYS || stencil.action != STENCIL_KEEP;
    set_switch(STENCILLING, GL_STENCIL_TEST, is_on);
    if (is_on && is_news(STENCIL_TEST, stencil.test, stencil.value)) {
        glStencilFunc(gl_compare_reversed(stencil.test), stencil.value, ~0U);
    }
    if (is_on && is_news(STENCIL_ACTION, stencil.action, 0)) {
        glStencilOp(GL_KEEP, GL_KEEP, actions[stencil.action]);
    }
}

static Projection projection_for(const GfxState *state) {
    float across = state->units_across ? state->units_across : state->width;
    float down = state->units_down ? state->units_down : state->height;
    float way_up = state->canvas ? 1 : -1;
    return (Projection){
        .scale = {2 / across, 2 * way_up / down, -1 / DEPTH_RANGE, 1},
        .offset = {-1, -way_up, 0, 0},
        .screen = {state->width, state->height, way_up, state->canvas ? 0 : state->height},
    };
}

static void apply(const GfxState *state, unsigned parts) {
    if (parts & TARGET) {
        apply_target(state);
    }
    if (parts & (TARGET | SHADING)) {
        projection = projection_for(state);
    }
    if (parts & SCISSOR) {
        apply_scissor(state);
    }
    if (parts & BLEND) {
        apply_blend(state->blend);
    }
    if (parts & MASK) {
        unsigned open = ~(unsigned)state->masked_channels;
        glColorMask(open >> RED & 1, open >> GREEN & 1, open >> BLUE & 1, open >> ALPHA & 1);
    }
    if (parts & STENCIL) {
        apply_stencil(state->stencil);
    }
    if (parts & DEPTH) {
        gl_switch(GL_DEPTH_TEST, state->depth_test != COMPARE_ALWAYS || state->depth_writes);
        glDepthFunc(gl_compare(state->depth_test));
        glDepthMask(!pipeline_protects_depth(state));
    }
    if (parts & FACES) {
        glFrontFace(state->clockwise == !state->canvas ? GL_CW : GL_CCW);
        if (!driver.is_embedded && is_news(FILLING, state->wireframe, 0)) {
            glPolygonMode(GL_FRONT_AND_BACK, state->wireframe ? GL_LINE : GL_FILL);
        }
    }
}

void pipeline_start(void) {
    glDisable(GL_DITHER);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    if (!driver.is_embedded) {
        glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    }
    pipeline_forget();
    is_started = true;
}

void pipeline_stop(void) {
    is_started = false;
    culling = CULL_NONE;
    pipeline_wanted = in_force = (GfxState){0};
}

bool pipeline_is_started(void) {
    return is_started;
}

void pipeline_unsettle(void) {
    if (!is_unsettled) {
        is_unsettled = true;
        batch_interrupt();
    }
}

void pipeline_settle(void) {
    if (!is_unsettled || !is_started) {
        return;
    }
    unsigned parts = unknown_parts | differences(&pipeline_wanted, &in_force);
    if (parts) {
        batch_flush();
        apply(&pipeline_wanted, parts);
        in_force = pipeline_wanted;
    }
    unknown_parts = 0;
    is_unsettled = false;
}

bool pipeline_catch_up(void) {
    batch_flush();
    pipeline_settle();
    return is_started;
}

static void forget(unsigned parts) {
    batch_flush();
    unknown_parts |= parts;
    pipeline_unsettle();
}

void pipeline_forget(void) {
    forget(ALL);
    memset(last_calls, 0, sizeof last_calls);
}

void pipeline_forget_target(void) {
    forget(TARGET | SCISSOR);
    last_calls[SCISSORING] = 0;
}

const GfxState *pipeline_state(void) {
    return &in_force;
}

bool pipeline_state_is_like(const GfxState *other) {
    return differences(other, &in_force) == 0;
}

static void set_culling(Cull cull) {
    if (cull != culling) {
        gl_switch(GL_CULL_FACE, cull != CULL_NONE);
        glCullFace(cull == CULL_FRONT ? GL_FRONT : GL_BACK);
        culling = cull;
    }
}

const Program *pipeline_prepare(const Draw *draw) {
    static const float unchanged[16] = {[0] = 1, [5] = 1, [10] = 1, [15] = 1}, white[4] = {1, 1, 1, 1};
    const Texture *texture = draw->texture;
    Program *program = program_for(in_force.program, texture ? texture->setup.kind : TEXTURE_2D);
    const float *view = in_force.has_view ? in_force.view : unchanged;
    bool has_size = draw->primitive == PRIMITIVE_POINTS && draw->point_size > 0;
    Viewpoint viewpoint = {&projection, draw->transform ? draw->transform : view, draw->tint ? draw->tint : white,
                           has_size ? draw->point_size : 1};
    program_use(program, &viewpoint);
    bind_texture(0, texture && texture->setup.kind == program->main_kind ? texture : texture_white(program->main_kind));
    set_culling(draw->cull);
    if (draw->primitive == PRIMITIVE_POINTS && !driver.is_embedded) {
        glPointSize(viewpoint.point_size);
    }
    return program;
}
