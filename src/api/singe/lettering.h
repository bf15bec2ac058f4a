// Text as fontQuality and the two colours would have it.
#pragma once

#include "gfx/text.h"
#include "script/handles.h"

extern const HandleKind font_kind;

// Selects it too.
Font *lettering_load_font(const char *path, int size);

// One pen, or for shaded text two, to be used in order.
typedef struct {
    Pen pens[2];
    int count;
} Lettering;

// With the overlay's present font, quality and colours.
Lettering lettering_now(void);

static inline void lettering_draw(const Lettering *lettering, Text text, int x, int y) {
    for (int i = 0; i < lettering->count; i++) {
        text_draw(lettering->pens[i], text, x, y);
    }
}
