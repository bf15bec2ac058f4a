// The renderer: starting it, and everything about a draw that quads in one batch must share.
#pragma once

#include "gfx/canvas.h"
#include "gfx/program.h"

typedef enum { BLEND_ALPHA, BLEND_PREMULTIPLIED } Blend;

typedef struct {
    const Canvas *canvas; // NULL for the window.
    int width, height;    // The target's size. Coordinates are its pixels, from the top left.
    Blend blend;
    const Program *program;
} GfxState;

// Needs a current OpenGL context.
bool gfx_start(void);
void gfx_stop(void);

// Ordinary alpha blending on the whole of a target.
GfxState gfx_state_for(const Canvas *canvas);
GfxState gfx_state_for_window(int width, int height);

GfxState gfx_state(void);
// Setting the state that already holds does not break the batch.
void gfx_set_state(GfxState state);
void gfx_clear(Color color);
// Hands everything drawn so far to the driver.
void gfx_end_frame(void);
