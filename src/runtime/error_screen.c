#include "runtime/error_screen.h"

#include <math.h>

#include "base/numbers.h"
#include "base/utf8.h"
#include "files/watch.h"
#include "gfx/shapes.h"
#include "gfx/state.h"
#include "gfx/text.h"
#include "platform/clock.h"
#include "platform/events.h"
#include "platform/gamepad.h"
#include "platform/keys.h"
#include "platform/process.h"
#include "platform/window.h"
#include "runtime/run.h"

#define BACKGROUND COLOR(28, 26, 38, 255)
#define HIGHLIGHT COLOR(92, 36, 48, 255)
#define HEADLINE COLOR(255, 140, 120, 255)
#define HINT COLOR(255, 220, 120, 255)
#define PLAIN COLOR(228, 226, 236, 255)
#define FAINT COLOR(150, 148, 168, 255)

enum { COLUMNS = 100, ROWS = 26, SMALLEST_TYPE = 10 };

typedef struct {
    Font *font;
    int margin, columns, y;
} Page;

// As much of a line as fits, ending after a space if there is one.
static Text first_row(Text line, int columns) {
    const char *cursor = line.chars, *end = line.chars + line.length, *space = NULL;
    for (int column = 0; column < columns && cursor < end; column++) {
        space = utf8_next(&cursor, end) == ' ' ? cursor : space;
    }
    return (Text){line.chars, (size_t)((cursor < end && space ? space : cursor) - line.chars)};
}

static void write_line(Page *page, Text line, Color color, bool highlighted) {
    int row_height = page->font->height * 5 / 4;
    do {
        Text row = first_row(line, page->columns);
        if (highlighted) {
            shape_fill((Region){0, page->y - row_height / 10, gfx_state().width, row_height}, HIGHLIGHT);
        }
        text_draw((Pen){page->font, GLYPHS_SMOOTH, color}, row, page->margin, page->y);
        page->y += row_height;
        line = (Text){line.chars + row.length, line.length - row.length};
    } while (line.length > 0);
}

static Color color_of(const char *line) {
    return strncmp(line, "Hint:", 5) == 0 ? HINT : strncmp(line, "  ", 2) == 0 && line[3] != 'o' ? FAINT : PLAIN;
}

static void draw(const char *report, Font *font, Size size) {
    int advance = font_glyph(font, GLYPHS_SMOOTH, ' ')->advance;
    Page page = {font, 3 * advance, larger_int(1, size.width / advance - 6), 3 * advance};
    gfx_set_state(gfx_state_for_window(size.width, size.height));
    gfx_clear(BACKGROUND);
    for (const char *line = report; *line;) {
        size_t length = strcspn(line, "\n");
        write_line(&page, (Text){line, length}, line == report ? HEADLINE : color_of(line), line[0] == '>');
        page.y += line == report ? font->height : 0;
        line += length + (line[length] != '\0');
    }
    page.y += font->height;
    write_line(
        &page,
        text_of(watch_is_on() ? "Save the game to try again, or press Escape to close." : "Press Escape to close."),
        FAINT, false);
    gfx_end_frame();
    window_swap();
}

static bool is_dismissed(void) {
    for (Event event; events_poll(&event);) {
        if (event.kind == EVENT_CLOSE || (event.kind == EVENT_KEY && event.down && event.code == SCANCODE_ESCAPE) ||
            (event.kind == EVENT_PAD_BUTTON && event.down && event.code == PAD_BACK)) {
            return true;
        }
    }
    return process_is_interrupted() || watch_sees_change() || run_seconds_left() <= 0;
}

void error_screen_show(const char *report) {
    if (!window_system_has_viewer()) {
        while (watch_is_on() && !is_dismissed()) {
            clock_sleep(1.0 / 60);
        }
        return;
    }
    // Nobody waits at a run with a set number of frames, so the error stays only for as long as they would last.
    Count frames = run_options()->frames;
    double until = frames.given && !watch_is_on() ? clock_now() + (double)(frames.value - run_frame()) / 60 : INFINITY;
    FittedFont fitted = {0};
    do {
        Size size = window_pixel_size();
        int fitting = larger_int(SMALLEST_TYPE, smaller_int(size.width * 5 / 3 / COLUMNS, size.height * 2 / 3 / ROWS));
        draw(report, font_fit(&fitted, fitting), size);
        clock_sleep(1.0 / 20);
    } while (!is_dismissed() && clock_now() < until);
    font_release(fitted.font);
}
