#include "app/picker/shelf.h"

#include "app/picker/previews.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "gfx/shapes.h"
#include "gfx/text.h"

#define BACKGROUND COLOR(22, 20, 31, 255)
#define BAR COLOR(14, 13, 21, 255)
#define CARD COLOR(38, 35, 52, 255)
#define CHOSEN_CARD COLOR(64, 46, 52, 255)
#define FLAME COLOR(255, 150, 60, 255)
#define PLAIN COLOR(236, 233, 242, 255)
#define FAINT COLOR(160, 157, 178, 255)

// In units of SHELF_SIZE.
enum { MARGIN = 28, GAP = 16, HEADER = 68, FOOTER = 108, PADDING = 9, RIM = 3 };
enum { CARD_WIDTH = 224, PICTURE_HEIGHT = 149, CARD_HEIGHT = 198, ROW = CARD_HEIGHT + GAP };

typedef struct {
    double scale, left, height; // The last is in units.
} Frame;

static Frame frame_for(Size window) {
    double scale = smaller((double)window.width / SHELF_SIZE.width, (double)window.height / SHELF_SIZE.height);
    return (Frame){scale, (window.width - scale * SHELF_SIZE.width) / 2, window.height / scale};
}

static Region region_in(Frame frame, double x, double y, double width, double height) {
    int left = (int)lround(frame.left + x * frame.scale), top = (int)lround(y * frame.scale);
    return (Region){left, top, (int)lround(width * frame.scale), (int)lround(height * frame.scale)};
}

static Region card_region(const Shelf *shelf, Frame frame, int lesson) {
    int column = lesson % SHELF_COLUMNS, row = lesson / SHELF_COLUMNS;
    return region_in(frame, MARGIN + column * (CARD_WIDTH + GAP), HEADER + GAP + (row - shelf->scroll) * ROW,
                     CARD_WIDTH, CARD_HEIGHT);
}

double shelf_rows_shown(void) {
    return (frame_for(window_size()).height - HEADER - FOOTER - GAP) / ROW;
}

int shelf_lesson_at(const Shelf *shelf, double x, double y) {
    Frame frame = frame_for(window_size());
    bool is_between_bars = y > HEADER * frame.scale && y < (frame.height - FOOTER) * frame.scale;
    for (int i = 0; i < shelf->lessons->count && is_between_bars; i++) {
        Region card = card_region(shelf, frame, i);
        if (x >= card.x && x < card.x + card.width && y >= card.y && y < card.y + card.height) {
            return i;
        }
    }
    return -1;
}

// As much as fits in the width, ending with a whole word if it can.
static Text fitting(Pen pen, const char *chars, int width) {
    Text all = text_of(chars), fit = {chars, 0};
    for (const char *at = chars, *end = chars + all.length; at < end;) {
        utf8_next(&at, end);
        Text longer = {chars, (size_t)(at - chars)};
        if (text_measure(pen, longer).width > width) {
            return fit.length > 0 ? fit : longer;
        }
        fit = *at == ' ' ? longer : fit;
    }
    return all;
}

// Wraps within the region's width, and marks it if the rows cannot hold all.
static void write_rows(Pen pen, const char *chars, Region where, int rows) {
    Text more = text_of("…");
    for (int y = where.y; rows > 0 && *chars; rows--, y += pen.font->height * 5 / 4) {
        Text row = fitting(pen, chars, where.width);
        if (rows == 1 && chars[row.length]) {
            row = fitting(pen, chars, where.width - text_measure(pen, more).width);
            row.length -= strchr(".,", chars[row.length - 1]) != NULL;
            text_draw(pen, more, where.x + text_measure(pen, row).width, y);
        }
        text_draw(pen, row, where.x, y);
        chars += row.length + (chars[row.length] == ' ');
    }
}

// Gives the room that is left on the line.
static Region write_word(Pen pen, const char *word, Region line) {
    text_draw(pen, text_of(word), line.x, line.y);
    int width = text_measure(pen, text_of(word)).width + text_measure(pen, text_of(" ")).width;
    return (Region){line.x + width, line.y, line.width - width, line.height};
}

static Pen pen_of(Font *font, Color color) {
    return (Pen){font, GLYPHS_SMOOTH, color};
}

// The picture fills its place, and loses a little of two edges if its shape is another.
static void draw_picture(const Texture *texture, Region where) {
    float shape = (float)texture->width * where.height / ((float)texture->height * where.width);
    float across = shape > 1 ? (1 - 1 / shape) / 2 : 0, down = shape < 1 ? (1 - shape) / 2 : 0;
    batch_rectangle((Patch){texture, across, down, 1 - across, 1 - down}, FILTER_OWN, where.x, where.y, where.width,
                    where.height, COLOR_WHITE);
}

static void draw_card(const Shelf *shelf, Frame frame, int index) {
    const Lesson *lesson = &shelf->lessons->items[index];
    Region card = card_region(shelf, frame, index), picture = card;
    int rim = (int)ceil(RIM * frame.scale), padding = (int)lround(PADDING * frame.scale);
    picture.height = (int)lround(PICTURE_HEIGHT * frame.scale);
    if (index == shelf->chosen) {
        shape_fill((Region){card.x - rim, card.y - rim, card.width + 2 * rim, card.height + 2 * rim}, FLAME);
    }
    shape_fill(card, index == shelf->chosen ? CHOSEN_CARD : CARD);
    shape_fill(picture, BAR);
    if (previews_get(index)) {
        draw_picture(previews_get(index), picture);
    } else {
        Pen pen = pen_of(shelf->large, CARD);
        Region size = text_measure(pen, text_of(lesson->label));
        text_draw(pen, text_of(lesson->label), card.x + (card.width - size.width) / 2,
                  card.y + (picture.height - size.height) / 2);
    }
    Region line = {card.x + padding, card.y + picture.height + padding * 3 / 4, card.width - 2 * padding, 0};
    write_rows(pen_of(shelf->plain, PLAIN), lesson->title, write_word(pen_of(shelf->plain, FLAME), lesson->label, line),
               1);
    line.y += shelf->plain->height + padding / 3;
    write_rows(pen_of(shelf->small, FAINT), lesson->about, line, 1);
}

static void draw_scroll_bar(const Shelf *shelf, Frame frame) {
    int rows = (shelf->lessons->count + SHELF_COLUMNS - 1) / SHELF_COLUMNS;
    double length = frame.height - HEADER - FOOTER - 2 * GAP, x = SHELF_SIZE.width - MARGIN / 2.0 - 2;
    if (rows > shelf_rows_shown()) {
        shape_fill(region_in(frame, x, HEADER + GAP, 4, length), CARD);
        shape_fill(
            region_in(frame, x, HEADER + GAP + length * shelf->scroll / rows, 4, length * shelf_rows_shown() / rows),
            FAINT);
    }
}

static void draw_bars(const Shelf *shelf, Frame frame, Size window) {
    const Lesson *lesson = &shelf->lessons->items[shelf->chosen];
    const double width = SHELF_SIZE.width - 2 * MARGIN, bottom = frame.height - FOOTER;
    int top_of_footer = (int)lround(bottom * frame.scale);
    shape_fill((Region){0, 0, window.width, (int)lround(HEADER * frame.scale)}, BAR);
    shape_fill((Region){0, top_of_footer, window.width, window.height - top_of_footer}, BAR);

    Region rest = write_word(pen_of(shelf->large, FLAME), "Scorch", region_in(frame, MARGIN, 16, width, 0));
    rest.y += shelf->large->ascent - shelf->plain->ascent;
    write_word(pen_of(shelf->plain, FAINT), "The games of the book. To make your own, type: scorch new my-game", rest);

    rest = write_word(pen_of(shelf->plain, FLAME), lesson->label, region_in(frame, MARGIN, bottom + 14, width, 0));
    write_word(pen_of(shelf->plain, PLAIN), lesson->title, rest);
    write_rows(pen_of(shelf->plain, shelf->notice ? FLAME : FAINT), shelf->notice ? shelf->notice : lesson->about,
               region_in(frame, MARGIN, bottom + 37, width, 0), 2);
    write_word(pen_of(shelf->small, PLAIN),
               "Choose: arrows or mouse      Play: Enter, click or A      Leave a game: Escape, or Back and Start",
               region_in(frame, MARGIN, bottom + 84, width, 0));
}

static Font *font_at(double size, Frame frame) {
    return font_create_built_in(clamp_int((int)(size * frame.scale), 1, FONT_LARGEST));
}

void shelf_draw(Shelf *shelf) {
    Size window = window_pixel_size();
    Frame frame = frame_for(window);
    if (frame.scale != shelf->scale) {
        shelf_release(shelf);
        shelf->small = font_at(12, frame);
        shelf->plain = font_at(14, frame);
        shelf->large = font_at(30, frame);
        shelf->scale = frame.scale;
    }
    gfx_set_state(gfx_state_for_window(window.width, window.height));
    gfx_clear(BACKGROUND);
    for (int i = 0; i < shelf->lessons->count; i++) {
        draw_card(shelf, frame, i);
    }
    draw_scroll_bar(shelf, frame);
    draw_bars(shelf, frame, window);
    gfx_end_frame();
    window_swap();
}

void shelf_release(Shelf *shelf) {
    font_release(shelf->small);
    font_release(shelf->plain);
    font_release(shelf->large);
}
