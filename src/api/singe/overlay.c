#include "api/singe/overlay.h"

#include "api/singe/space/space.h"
#include "base/failure.h"
#include "base/numbers.h"
#include "gfx/state.h"
#include "runtime/freshness.h"
#include "runtime/screen.h"

enum { BUILT_IN_FONT_SIZE = 10 };

struct Overlay overlay;

// A game may draw over several updates and keep the last picture up meanwhile, so there are two.
static Canvas *drawn, *shown;
static bool are_alike; // As of the last showing.
static uint64_t showings;
static Font *built_in_font;
static Size video_size;
static int video_divisor; // 0 once the game has chosen a size.

static void replace_canvas(Canvas **canvas) {
    Canvas *old = *canvas;
    *canvas = canvas_create(overlay.size.width, overlay.size.height);
    canvas_destroy(old);
    are_alike = false;
}

static void start_drawing(void) {
    replace_canvas(&drawn);
    gfx_set_state(gfx_state_for(drawn));
}

void overlay_start(void) {
    overlay = (struct Overlay){OVERLAY_FIRST_SIZE, COLOR_WHITE, COLOR_CLEAR, .font_quality = FONT_QUALITY_SOLID,
                               .opacity = 255};
    video_divisor = 2;
    video_size = (Size){overlay.size.width * video_divisor, overlay.size.height * video_divisor};
    start_drawing();
}

void overlay_stop(void) {
    screen_set_scene((Scene){.size = overlay.size});
    font_release(built_in_font);
    canvas_destroy(drawn);
    canvas_destroy(shown);
    built_in_font = NULL;
    drawn = shown = NULL;
}

static bool has_overlay_size(const Canvas *canvas) {
    return canvas && canvas->texture->width == overlay.size.width && canvas->texture->height == overlay.size.height;
}

static bool take_size(Size size) {
    if (!texture_size_is_allowed(size.width, size.height)) {
        return false;
    }
    overlay.size = size;
    if (!has_overlay_size(drawn)) {
        start_drawing();
        screen_expect(size);
    }
    return true;
}

bool overlay_resize(Size size) {
    bool taken = take_size(size);
    video_divisor = taken ? 0 : video_divisor;
    return taken;
}

bool overlay_share_video(int divisor) {
    bool taken =
        take_size((Size){larger_int(1, video_size.width / divisor), larger_int(1, video_size.height / divisor)});
    video_divisor = taken ? divisor : video_divisor;
    return taken;
}

void overlay_follow_video(Size video) {
    bool changed = video.width != video_size.width || video.height != video_size.height;
    video_size = video;
    if (changed && video_divisor && !overlay_share_video(video_divisor)) {
        warn("The overlay cannot follow the video. %s", failure());
    }
}

static void paint(Region where) {
    space_paint(where, screen_has_backdrop());
    GfxState state = gfx_state();
    GfxState outer = state;
    Program *program = program_built_in(overlay.monochrome * PROGRAM_GREY + overlay.cuts_off * PROGRAM_CUT_OFF);
    state.program = program ? program : state.program;
    state.blend = BLEND_PREMULTIPLIED;
    gfx_set_state(state);
    // Enlarged pixels stay crisp; shrunk ones are averaged, lest whole rows vanish.
    bool is_crisp = where.width >= shown->texture->width && !screen_framing.is_smooth;
    Filter filter = is_crisp ? FILTER_NEAREST : FILTER_LINEAR;
    int opacity = overlay.opacity;
    batch_rectangle(patch_of(shown->texture), filter, where.x, where.y, where.width, where.height,
                    COLOR(opacity, opacity, opacity, opacity));
    gfx_set_state(outer);
    if (overlay.paint_over) {
        overlay.paint_over(where);
    }
}

void overlay_show(void) {
    if (!has_overlay_size(shown)) {
        replace_canvas(&shown);
    }
    if (batch_finish_picture() || !are_alike) {
        canvas_copy(shown, drawn);
        are_alike = true;
        showings++;
    }
    overlay_keep();
}

void overlay_keep(void) {
    if (!shown) {
        replace_canvas(&shown);
    }
    screen_set_scene((Scene){{shown->texture->width, shown->texture->height}, paint});
}

void overlay_note_looks(void) {
    const uint64_t looks[] = {showings, overlay.opacity, overlay.monochrome, overlay.cuts_off};
    FRESHNESS_NOTE(looks);
    if (overlay.paint_over || space_is_in_use()) {
        freshness_spoil();
    }
}

void overlay_print(int x, int y, Text text, Color color, bool outlined) {
    built_in_font = built_in_font ? built_in_font : font_create_built_in(BUILT_IN_FONT_SIZE);
    if (outlined) {
        text_draw((Pen){built_in_font, GLYPHS_OUTLINE, COLOR_BLACK}, text, x, y);
    }
    text_draw((Pen){built_in_font, GLYPHS_CRISP, color}, text, x, y);
}
