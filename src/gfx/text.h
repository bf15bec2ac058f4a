// UTF-8 text in a font. A line feed starts a new line, and the origin is the top left of the first.
#pragma once

#include "gfx/font.h"

typedef struct {
    Font *font;
    GlyphStyle style;
    Color color;
} Pen;

// The size of the lines' boxes. Only `width` and `height` are set.
Region text_measure(Pen pen, Text text);
// The same, grown to hold any outline that stands out of them, to the left and above too.
Region text_bounds(Pen pen, Text text);
// At its own size, on whole pixels.
void text_draw(Pen pen, Text text, int x, int y);
void text_draw_transformed(Pen pen, Text text, Affine at, Filter filter);
void text_paint(Pen pen, Text text, Bitmap target);
