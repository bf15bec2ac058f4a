#include "gfx/text.h"

#include "base/numbers.h"
#include "base/utf8.h"

// However long the text, the pen stops here, so that its place cannot overflow.
enum { FARTHEST = 1 << 28 };

// A walk through a text, from one inked glyph to the next.
typedef struct {
    Pen pen;
    const char *cursor, *end;
    uint32_t previous;
    int pen_x, pen_y;
    int spare;    // The part of a unit that kerning has left over.
    int widest;   // Of the lines that have ended.
    Glyph *glyph; // The glyph that the walk has reached,
    int x, y;     // and its corner.
} Walk;

static Walk walk_through(Pen pen, Text text) {
    return (Walk){.pen = pen, .cursor = text.chars, .end = text.chars + text.length};
}

__attribute__((always_inline)) static inline bool step(Walk *walk) {
    Font *font = walk->pen.font;
    while (walk->cursor < walk->end) {
        uint32_t codepoint = utf8_next(&walk->cursor, walk->end);
        if (codepoint == '\n') {
            walk->widest = larger_int(walk->widest, walk->pen_x);
            walk->pen_x = walk->previous = 0;
            walk->pen_y = smaller_int(walk->pen_y + font->height, FARTHEST);
            continue;
        }
        Glyph *glyph = font_glyph(font, walk->pen.style, codepoint);
        int kerning = walk->spare + font_kerning(font, walk->previous, codepoint);
        int x = walk->pen_x + (kerning >> font->kerning_fraction);
        walk->spare = kerning & ((1 << font->kerning_fraction) - 1);
        walk->pen_x = clamp_int(x + glyph->advance, -FARTHEST, FARTHEST);
        walk->previous = codepoint;
        if (glyph->picture.bitmap.pixels) {
            walk->glyph = glyph;
            walk->x = x + glyph->left;
            walk->y = walk->pen_y + glyph->top;
            return true;
        }
    }
    return false;
}

Region text_measure(Pen pen, Text text) {
    Walk walk = walk_through(pen, text);
    while (step(&walk)) {
    }
    return (Region){.width = larger_int(walk.widest, walk.pen_x), .height = walk.pen_y + pen.font->height};
}

Region text_bounds(Pen pen, Text text) {
    int left = 0, top = 0, right = 0, bottom = 0;
    Walk walk = walk_through(pen, text);
    while (step(&walk)) {
        Region outline = walk.glyph->outline;
        int x = walk.x - walk.glyph->left + outline.x, y = walk.pen_y + outline.y;
        left = smaller_int(left, x);
        top = smaller_int(top, y);
        right = larger_int(right, x + outline.width);
        bottom = larger_int(bottom, y + outline.height);
    }
    right = larger_int(right, larger_int(walk.widest, walk.pen_x));
    return (Region){left, top, right - left, larger_int(bottom, walk.pen_y + pen.font->height) - top};
}

void text_draw(Pen pen, Text text, int x, int y) {
    for (Walk walk = walk_through(pen, text); step(&walk);) {
        picture_draw(&walk.glyph->picture, x + walk.x, y + walk.y, pen.color);
    }
}

void text_draw_transformed(Pen pen, Text text, Affine at, Filter filter) {
    for (Walk walk = walk_through(pen, text); step(&walk);) {
        Bitmap bitmap = walk.glyph->picture.bitmap;
        batch_transformed(picture_patch(&walk.glyph->picture), filter, affine_translated(at, walk.x, walk.y),
                          bitmap.width, bitmap.height, pen.color);
    }
}

void text_paint(Pen pen, Text text, Bitmap target) {
    for (Walk walk = walk_through(pen, text); step(&walk);) {
        bitmap_blend(target, walk.glyph->picture.bitmap, walk.x, walk.y, pen.color);
    }
}
