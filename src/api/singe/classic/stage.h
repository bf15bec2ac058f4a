// The overlay under Hypseus's rules: black is skipped, other pixels replace what was there, what is less than half
// opaque goes unseen, and a new size waits for the next update that is shown.
#pragma once

#include "api/singe/lettering.h"
#include "platform/window.h"
#include "runtime/cabinet_options.h"
#include "script/api.h"

extern struct Stage {
    Size screen;     // What Hypseus takes for its size: 640x480, unless -x and -y say otherwise.
    bool keys_black; // In the sprites that are made from now on.
    bool blends;     // Set by stage_set_blending.
    Size wanted_size;
    int wanted_divisor; // Of the video's size; 0 for `wanted_size`.
    double shift_x, shift_y;
} stage;

void stage_start(const CabinetOptions *cabinet);
void stage_take_size(void);
void stage_set_blending(bool blends);
void stage_show_full_alpha(void);
// Does what a clear pixel would: nothing if pixels blend.
void stage_erase(Region region);
// Puts the corner of the text's `bounds` at x, y.
void stage_write(const Lettering *lettering, Text text, int x, int y, Region bounds);

// Sprites and text land a little right of, and below, where they are put.
static inline int stage_x(double x) {
    return api_integer(x + stage.shift_x);
}

static inline int stage_y(double y) {
    return api_integer(y + stage.shift_y);
}
