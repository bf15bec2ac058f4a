#include "runtime/caption.h"

#include "base/numbers.h"
#include "gfx/state.h"
#include "gfx/text.h"

enum { SMALLEST = 10, LINES_A_TARGET = 48 };

static FittedFont fitted;

static Font *fitting_font(void) {
    return font_fit(&fitted, larger_int(SMALLEST, gfx_state().height / LINES_A_TARGET));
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
    font_release(fitted.font);
    fitted.font = NULL;
}
