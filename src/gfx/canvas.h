// A texture that can be drawn on. Drawing on it leaves its colours multiplied by alpha.
#pragma once

#include "gfx/texture.h"

typedef struct {
    Texture *texture;
    unsigned framebuffer;
} Canvas;

// All clear.
Canvas *canvas_create(int width, int height);
void canvas_destroy(Canvas *canvas);
// Gives `target` the contents of `source`, which is the same size.
void canvas_copy(Canvas *target, const Canvas *source);
// Waits for the GPU, so it is for screenshots and not for play.
Bitmap canvas_read(const Canvas *canvas);
