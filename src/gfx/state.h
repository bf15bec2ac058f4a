// The renderer: starting it, and everything about a draw that quads in one batch must share.
#pragma once

#include "gfx/canvas.h"
#include "gfx/program.h"

// Each of these but BLEND_ALPHA takes colours to be multiplied by alpha already, unless BLEND_TIMES_ALPHA is added to
// it.
typedef enum {
    BLEND_PREMULTIPLIED,
    BLEND_ADD,
    BLEND_SUBTRACT,
    BLEND_MULTIPLY,
    BLEND_LIGHTEN,
    BLEND_DARKEN,
    BLEND_SCREEN,
    BLEND_REPLACE,
    BLEND_TIMES_ALPHA,
    BLEND_ALPHA = BLEND_PREMULTIPLIED + BLEND_TIMES_ALPHA,
} Blend;

typedef enum {
    STENCIL_KEEP,
    STENCIL_REPLACE,
    STENCIL_INCREMENT,
    STENCIL_DECREMENT,
    STENCIL_INCREMENT_AND_WRAP,
    STENCIL_DECREMENT_AND_WRAP,
    STENCIL_INVERT,
} StencilAction;

typedef struct {
    Compare test; // What is stored, against `value`.
    int value;
    StencilAction action;
} Stencil;

// Zero is the ordinary setting of everything after `program`.
typedef struct {
    const Canvas *canvas; // NULL for the window.
    int width, height;    // The target's size. Coordinates are its pixels, from the top left,
    Blend blend;
    Program *program;
    int units_across, units_down; // or else these many units span it.
    Region scissor;               // In pixels.
    Stencil stencil;
    Compare depth_test;
    unsigned char masked_channels; // A bit for each that is left alone.
    bool has_scissor, depth_writes, wireframe;
    bool clockwise; // How a triangle's front looks.
    bool has_view;  // Whether the batch's vertices go through `view`: 4 by 4, by columns.
    float view[16];
} GfxState;

// Needs a current OpenGL context. Until then, whatever is put in the batch is dropped.
bool gfx_start(void);
void gfx_stop(void);

// Ordinary alpha blending on the whole of a target.
GfxState gfx_state_for(const Canvas *canvas);
GfxState gfx_state_for_window(int width, int height);

GfxState gfx_state(void);
// Takes effect at the next draw, so a state that is undone before then, or that already holds, does not break the
// batch.
void gfx_set_state(GfxState state);
// The same, for a caller that changes the state in place before it draws again.
GfxState *gfx_change_state(void);

// The whole target.
void gfx_clear(Color color);
// These keep to the scissor and the mask. `index` counts a canvas's textures, and NULL leaves that part alone.
void gfx_clear_color(int index, const float color[4]);
void gfx_clear_depth_and_stencil(const float *depth, const int *stencil);
// Every texture to that colour, depth to 1 and the stencil to 0.
void gfx_clear_all(const float color[4]);
// Lets the driver lose the contents of the textures whose bits are set, and of the depth buffer and stencil.
void gfx_discard(unsigned colors, bool depth_and_stencil);

// Hands everything drawn so far to the driver.
void gfx_end_frame(void);
// Sets a software renderer to work on that, where no swap will.
void gfx_start_work(void);

// Counts that only ever grow.
typedef struct {
    uint64_t draws, quads_joined, program_switches;
} GfxCounts;

extern GfxCounts gfx_counts;
