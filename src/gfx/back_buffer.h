// What the window's drawing lands on: the window itself, or a stand-in that is shown in it. Either has its first row at
// the bottom, a depth buffer and a stencil.
#pragma once

#include "gfx/bitmap.h"
#include "gfx/geometry.h"

typedef struct {
    int width, height;
    bool stand_in;
    int samples; // These two need a stand-in.
    bool srgb;
} BackBufferSetup;

// Gives no more samples than the driver has. On failure the back buffer is as it was.
bool back_buffer_set(BackBufferSetup setup);
BackBufferSetup back_buffer(void);
void back_buffer_stop(void);

// To be bound in place of framebuffer 0.
unsigned back_buffer_framebuffer(void);
// Puts a stand-in in the window, on black.
void back_buffer_show(Region where);

// Copies the picture within the GPU, where it outlasts more drawing and a change of size.
void back_buffer_keep(void);
// Puts that copy back, if it still fits.
void back_buffer_restore(void);
// That copy, opaque and with its top row first. It has no pixels if none was made.
Bitmap back_buffer_read_kept(void);
