#include "api/singe/classic/figure.h"
#include "api/singe/classic/shelf.h"
#include "api/singe/classic/stage.h"
#include "api/singe/overlay.h"
#include "base/utf8.h"

// Far more than fits across any overlay.
enum { LONGEST_LINE = 4096 };

// Text is one line of Latin-1, which ends at a zero byte. The result lasts until the next call.
static Text as_utf8(const char *latin1) {
    static char line[2 * LONGEST_LINE + UTF8_LONGEST];
    size_t length = 0;
    for (int i = 0; latin1[i] && i < LONGEST_LINE; i++) {
        length += utf8_encode(latin1[i] == '\n' ? ' ' : (uint8_t)latin1[i], line + length);
    }
    line[length] = '\0';
    return (Text){line, length};
}

/// fontLoad(path: path, size: 1..1024) -> font: integer
static Outcome font_load(const char *path, int size, int *id) {
    Font *font = lettering_load_font(path, size);
    if (font) {
        font_follow_sdl_ttf(font);
    }
    return shelf_add(&shelves.fonts, font, id);
}

/// fontUnload(font: integer)
static void font_unload(int id) {
    shelf_remove(&shelves.fonts, id);
}

/// fontSelect(font: integer)
static void font_select(int id) {
    if (id < (int)shelves.fonts.count) {
        overlay.font = id >= 0 ? shelves.fonts.objects[id] : NULL;
    }
}

/// fontQuality(quality: integer)
static void font_quality(int quality) {
    overlay.font_quality =
        quality == FONT_QUALITY_SHADED || quality == FONT_QUALITY_BLENDED ? quality : FONT_QUALITY_SOLID;
}

/// fontPrint(x, y, text: text)
static void font_print(double x, double y, Text text) {
    if (overlay.font) {
        Lettering lettering = lettering_now();
        Text line = as_utf8(text.chars);
        stage_write(&lettering, line, stage_x(x), stage_y(y), text_bounds(lettering.pens[0], line));
    }
}

/// fontToSprite(text: text) -> sprite: integer
static Outcome font_to_sprite(Text text, int *id) {
    *id = -1;
    return overlay.font ? shelf_add(&shelves.sprites, figure_of_words(as_utf8(text.chars)), id) : OUTCOME_DONE;
}

#include "api/singe/classic/font_api.bindings.h"
