#include "api/singe/classic/figure.h"

#include <zlib.h>

#include "api/singe/classic/stage.h"
#include "base/memory.h"

// The latest live text for each hash of its words and lettering.
static Figure *recent[1024];

static Figure **recent_for(const Lettering *lettering, Text words) {
    unsigned long seed = lettering->pens[0].color ^ (unsigned)lettering->pens[0].font->height;
    return &recent[crc32(seed, (const Bytef *)words.chars, words.length) % COUNT_OF(recent)];
}

static void release(void *object) {
    Figure *figure = object;
    if (--figure->references > 0) {
        return;
    }
    if (figure->sprite) {
        sprite_kind.destroy(figure->sprite);
    }
    if (figure_is_text(figure)) {
        Figure **known = recent_for(&figure->lettering, text_of(figure->words));
        *known = *known == figure ? NULL : *known;
        font_release(figure->lettering.pens[0].font);
    }
    free(figure);
}

const HandleKind figure_kind = {"sprite", "spriteLoad", .destroy = release};

// For PROGRAM_KEYED, which skips a pixel of alpha 0 and erases with one of alpha 1.
static void apply_key(Bitmap bitmap, bool keys_black) {
    for (Color *pixel = bitmap.pixels; pixel < bitmap_at(bitmap, 0, bitmap.height); pixel++) {
        bool is_keyed = keys_black && color_with_alpha(*pixel, 0) == COLOR_CLEAR;
        *pixel = is_keyed ? COLOR_CLEAR : color_with_alpha(*pixel, larger_int(color_channel(*pixel, ALPHA), 1));
    }
}

Figure *figure_of_sprite(Sprite *sprite) {
    if (!sprite) {
        return NULL;
    }
    for (int picture = 0; picture < sprite_picture_count(sprite); picture++) {
        apply_key(sprite_pixels(sprite, picture), stage.keys_black);
    }
    Figure *figure = NEW(Figure);
    *figure = (Figure){sprite, .references = 1};
    return figure;
}

static bool is_same_pen(Pen a, Pen b) {
    return a.font == b.font && a.style == b.style && a.color == b.color;
}

Figure *figure_of_words(Text words) {
    Lettering lettering = lettering_now();
    Figure **known = recent_for(&lettering, words), *figure = *known;
    if (!figure || !is_same_pen(figure->lettering.pens[0], lettering.pens[0]) ||
        !is_same_pen(figure->lettering.pens[1], lettering.pens[1]) || strcmp(figure->words, words.chars) != 0) {
        figure = *known = allocate(sizeof(Figure) + words.length + 1);
        *figure = (Figure){.lettering = lettering, .bounds = text_bounds(lettering.pens[0], words)};
        memcpy(figure->words, words.chars, words.length);
        font_retain(lettering.pens[0].font);
    }
    figure->references++;
    return figure;
}

Sprite *figure_sprite(Figure *figure) {
    if (!figure->sprite) {
        figure->sprite = sprite_from_text(figure->lettering, text_of(figure->words));
    }
    return figure->sprite;
}
