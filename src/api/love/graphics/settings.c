#include "api/love/graphics/settings.h"
#include "api/love/graphics/font.h"

#include "api/love/binding.h"
#include "api/love/frame.h"
#include "api/love/graphics/canvas.h"
#include "api/love/graphics/image_source.h"
#include "api/love/graphics/shader.h"
#include "gfx/back_buffer.h"

enum { ALL_CHANNELS = 15, FARTHEST_PIXEL = 1 << 29 };

static const GraphicsState FIRST_STATE = {
    .tint = COLOR_WHITE,
    .color = {{1, 1, 1, 1}},
    .background = {{0, 0, 0, 1}},
    .line_width = 1,
    .point_size = 1,
    .default_sampling = {.anisotropy = 1},
};

const Enum compare_mode_enum =
    ENUM("compare mode", "always", "never", "less", "lequal", "equal", "notequal", "gequal", "greater");

struct Graphics graphics;

static Stencil stencil_writing;
static bool holds_colors_back;
static bool is_started, has_renderer, window_has_samples;

bool graphics_need_window(void) {
    return frame_surface.open || fail("love.graphics cannot function without a window!");
}

static Blend blend_of(const GraphicsState *state) {
    if (state->blend_mode == MODE_NONE) {
        return BLEND_REPLACE;
    }
    return (Blend)(state->blend_mode + (state->is_premultiplied ? 0 : BLEND_TIMES_ALPHA)); // They are listed alike.
}

static int in_pixels(int units) {
    return (int)clamp(units * (double)graphics.dpi_scale, -FARTHEST_PIXEL, FARTHEST_PIXEL);
}

static void aim(GfxState *gfx, const Canvases *canvases) {
    if (canvases) {
        gfx->canvas = canvases->canvas;
        gfx->width = canvases->pixel_width;
        gfx->height = canvases->pixel_height;
        gfx->units_across = canvases->width;
        gfx->units_down = canvases->height;
        graphics.dpi_scale = canvases->dpi_scale;
    } else {
        gfx->canvas = NULL;
        gfx->width = frame_surface.pixel_width;
        gfx->height = frame_surface.pixel_height;
        gfx->units_across = frame_surface.width;
        gfx->units_down = frame_surface.height;
        graphics.dpi_scale = frame_surface.dpi_scale;
    }
}

void settings_apply_rules(void) {
    const GraphicsState *state = &graphics.state;
    if (!has_renderer) {
        return;
    }
    bool writes_stencil = stencil_writing.action != STENCIL_KEEP;
    GfxState *gfx = gfx_change_state();
    gfx->blend = blend_of(state);
    gfx->stencil =
        writes_stencil ? stencil_writing : (Stencil){state->stencil_test, state->stencil_value, STENCIL_KEEP};
    gfx->depth_test = state->depth_test;
    gfx->masked_channels = holds_colors_back ? ALL_CHANNELS : state->masked_channels;
    gfx->has_scissor = state->has_scissor;
    gfx->depth_writes = state->depth_writes;
    gfx->wireframe = state->wireframe;
    gfx->clockwise = state->clockwise;
    if (state->has_scissor) {
        Region part = state->scissor;
        gfx->scissor = (Region){in_pixels(part.x), in_pixels(part.y), in_pixels(part.width), in_pixels(part.height)};
    }
}

void settings_apply(void) {
    const GraphicsState *state = &graphics.state;
    if (!has_renderer) {
        return;
    }
    GfxState *gfx = gfx_change_state();
    gfx->program = state->shader ? state->shader->program
                                 : program_built_in(graphics.gamma_correct ? PROGRAM_LINEAR_LIGHT : PROGRAM_PLAIN);
    gfx->has_view = graphics.place.is_deep;
    aim(gfx, state->canvases);
    settings_apply_rules();
    // What LÖVE batches gets depth from a Transform, but no perspective.
    for (int i = 0; gfx->has_view && i < 16; i++) {
        gfx->view[i] = i % 4 < 3 ? graphics.place.deep.column[i / 4][i % 4] : i == 15;
    }
    float margin = state->shader || gfx->has_view ? INFINITY : 1 / graphics.dpi_scale;
    graphics.view = (Lanes){0, 0, gfx->units_across, gfx->units_down} + margin;
    // With several samples, a pixel on a quad's edge reads texels from beyond it.
    graphics.may_share = !state->shader && !(state->canvases ? state->canvases->has_samples : window_has_samples);
}

GraphicsState settings_save(void) {
    object_retain(graphics.state.font);
    object_retain(graphics.state.shader);
    canvases_retain(graphics.state.canvases);
    return graphics.state;
}

void settings_release(const GraphicsState *state) {
    object_release(state->font);
    object_release(state->shader);
    canvases_release(state->canvases);
}

void settings_restore(const GraphicsState *saved) {
    GraphicsState dropped = graphics.state;
    if (saved->canvases != dropped.canvases) {
        canvases_leave(dropped.canvases);
    }
    holds_colors_back &= saved->masked_channels == dropped.masked_channels;
    graphics.state = *saved;
    settings_apply();
    settings_release(&dropped);
}

void settings_reset(void) {
    stencil_writing = (Stencil){0};
    holds_colors_back = false;
    graphics.place = (Place){affine_translation(0, 0), .pixel_scale = 1};
    settings_restore(&FIRST_STATE);
}

void settings_write_stencil(StencilAction action, int value) {
    if (action != STENCIL_KEEP || stencil_writing.action != STENCIL_KEEP) {
        stencil_writing = (Stencil){COMPARE_ALWAYS, value, action};
        holds_colors_back = action != STENCIL_KEEP;
        settings_apply_rules();
    }
}

void settings_mask_channels(unsigned channels) {
    graphics.state.masked_channels = channels;
    holds_colors_back = false;
    settings_apply_rules();
}

static void notice_window(void) {
    has_renderer |= frame_surface.open;
    graphics.gamma_correct = frame_surface.gamma_correct;
    window_has_samples = back_buffer().samples > 0;
    settings_apply();
}

static bool start(lua_State *L) {
    (void)L;
    if (!is_started) {
        is_started = graphics.may_share = true;
        graphics.dpi_scale = 1;
        graphics.gamma_correct = frame_surface.gamma_correct;
        settings_reset();
        frame_watch(notice_window);
    }
    return true;
}

static void stop(void) {
    frame_watch(NULL);
    stack_drop_all();
    settings_reset();
    image_source_clear();
    shaders_stop();
    love_fonts_stop();
    is_started = has_renderer = false;
}

LOVE_MODULE("graphics", .start = start, .stop = stop, .is_for_main_thread = true)
