// Text as fontQuality and the two colours would have it.
#pragma once

#include "gfx/text.h"

// One pen, or for shaded text two, to be used in order.
typedef struct {
    Pen pens[2];
    int count;
} Lettering;

// With the overlay's present font, quality and colours.
Lettering lettering_now(void);
