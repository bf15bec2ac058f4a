#include "runtime/caption.h"

#include "base/numbers.h"
#include "gfx/state.h"
#include "gfx/text.h"

enum { SMALLEST = 10, LINES_A_TARGET = 48 };

static Font *font;
static int font_size;

static Font *fitting_font(void) {
    int size = larger_int(SMALLEST, gfx_state().height / LINES_A_TARGET);
    if (!font || size != font_size) {
        font_release(font);
        font = font_create_built_in(font_size = size);
    }
    return font;
}

void caption_write(int x, int y, const char *words, Color color) {
    text_draw((Pen){fitting_font(), GLYPHS_OUTLINE, COLOR_BLACK}, text_of(words), x, y);
    text_draw((Pen){fitting_font(), GLYPHS_CRISP, color}, text_of(words), x, y);
}

int caption_height(void) {
    return fitting_font()->height;
}

int caption_width(int characters) {
    return characters * font_glyph(fitting_font(), GLYPHS_CRISP, ' ')->advance;
}

void caption_release(void) {
    font_release(font);
    font = NULL;
}
