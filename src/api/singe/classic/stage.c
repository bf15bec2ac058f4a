#include "api/singe/classic/stage.h"

#include "api/singe/overlay.h"
#include "gfx/shapes.h"

struct Stage stage;

static void use_blending(bool blends) {
    GfxState state = gfx_state();
    Program *keyed = program_built_in(PROGRAM_KEYED);
    state.program = keyed ? keyed : state.program;
    state.blend = blends ? BLEND_ALPHA : BLEND_REPLACE + BLEND_TIMES_ALPHA;
    gfx_set_state(state);
}

void stage_set_blending(bool blends) {
    stage.blends = blends;
    use_blending(blends);
}

void stage_show_full_alpha(void) {
    overlay.cuts_off = false;
    stage_set_blending(true);
}

void stage_take_size(void) {
    if (!(stage.wanted_divisor ? overlay_share_video(stage.wanted_divisor) : overlay_resize(stage.wanted_size))) {
        warn("The overlay keeps its size. %s", failure());
        stage.wanted_size = overlay.size;
        stage.wanted_divisor = 0;
    }
    stage.shift_x = (double)overlay.size.width / stage.screen.width;
    stage.shift_y = (double)overlay.size.height / stage.screen.height;
    use_blending(stage.blends);
}

void stage_start(const CabinetOptions *cabinet) {
    stage = (struct Stage){.keys_black = true, .blends = cabinet->blends_sprites, .wanted_size = {320, 240}};
    const Framing *framing = &cabinet->framing;
    stage.screen =
        (Size){framing->width > 0 ? (int)framing->width : 640, framing->height > 0 ? (int)framing->height : 480};
    stage_take_size();
    stage.wanted_divisor = 2;
    overlay.cuts_off = true;
    if (cabinet->has_full_alpha) {
        stage_show_full_alpha();
    }
}

void stage_erase(Region region) {
    if (!stage.blends) {
        shape_fill(region, COLOR_CLEAR);
    }
}

static bool is_blended(const Lettering *lettering) {
    return lettering->pens[0].style == GLYPHS_SMOOTH;
}

void stage_write(const Lettering *lettering, Text text, int x, int y, Region bounds) {
    // All of such text has its colour, and only its alpha differs.
    if (is_blended(lettering) && stage.keys_black && color_with_alpha(lettering->pens[0].color, 0) == COLOR_CLEAR) {
        return;
    }
    if (is_blended(lettering)) {
        stage_erase((Region){x, y, bounds.width, bounds.height});
    }
    bool is_layered = lettering->count > 1 && !stage.blends;
    if (is_layered) {
        use_blending(true);
    }
    lettering_draw(lettering, text, x - bounds.x, y - bounds.y);
    if (is_layered) {
        use_blending(false);
    }
}
