// Puts a game's picture in the window, as large as fits with its shape kept, or in a screenshot.
#pragma once

#include "gfx/geometry.h"
#include "gfx/state.h"
#include "platform/window.h"
#include "runtime/options.h"

typedef struct {
    Size size;
    // Draws the picture, stretched over `where`, on a target that is already black.
    void (*paint)(Region where);
} Scene;

bool screen_start(const Options *options);
// Opens the window, at the largest whole multiple of `size` that suits the desktop, and starts the renderer.
bool screen_open(const char *title, Size size);
void screen_stop(void);
// Fits the window to another size of picture, unless the player has seen it already.
void screen_expect(Size size);

// From now on this is the game's picture.
void screen_set_scene(Scene scene);
bool screen_has_picture(void);
void screen_present(void);
// Draws the inspector and the statistics, if they are on. screen_present and screen_capture do this themselves.
void screen_annotate(GfxState target, Size picture, Region where);
bool screen_capture(const char *path);

// Turns a place in the window into the nearest of the picture's pixels.
void screen_locate(double *x, double *y);
