#include "runtime/progress_bar.h"

#include <stdio.h>

#include "base/failure.h"
#include "base/numbers.h"
#include "base/path.h"
#include "gfx/shapes.h"
#include "gfx/state.h"
#include "platform/clock.h"
#include "platform/events.h"
#include "platform/process.h"
#include "platform/window.h"
#include "runtime/caption.h"
#include "runtime/run.h"

#define TROUGH COLOR(58, 56, 72, 255)
#define FILLING COLOR(255, 140, 60, 255)

// Showing a picture may wait for the display, so it is done seldom. A longer silence than the second means new work.
static const double REDRAW_SECONDS = 0.1, SILENCE_SECONDS = 1;

static void draw(const char *name, double done) {
    Size size = window_pixel_size();
    GfxState outer = gfx_state();
    gfx_set_state(gfx_state_for_window(size.width, size.height));
    gfx_clear(COLOR_BLACK);
    Region bar = {size.width / 8, size.height / 2, size.width * 3 / 4, caption_height()};
    char words[128];
    snprintf(words, sizeof words, "Indexing %s. This is done only once.", path_name(name));
    caption_write(bar.x, bar.y - 2 * caption_height(), words, COLOR_WHITE);
    shape_fill(bar, TROUGH);
    bar.width = (int)(bar.width * clamp(done, 0, 1));
    shape_fill(bar, FILLING);
    gfx_end_frame();
    window_swap();
    gfx_set_state(outer);
}

bool progress_bar_show(const char *name, double done) {
    static double last_call, next_draw;
    double now = clock_now();
    next_draw = now > last_call + SILENCE_SECONDS ? now + REDRAW_SECONDS : next_draw;
    last_call = now;
    if (now >= next_draw && window_system_has_viewer()) {
        draw(name, done);
        next_draw = clock_now() + REDRAW_SECONDS;
    }
    if (run_seconds_left() <= 0) {
        return run_fail_as_overdue();
    }
    return !(process_is_interrupted() || events_quit_is_waiting()) || fail("It was stopped while being indexed.");
}
