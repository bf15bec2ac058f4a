// Puts a game's picture in the window, as large as fits with its shape kept, or in a screenshot.
#pragma once

#include "gfx/geometry.h"
#include "platform/window.h"
#include "runtime/options.h"

typedef struct {
    Size size;
    // Draws the picture, stretched over `where`, on a target that is already black. NULL if it is the back buffer.
    void (*paint)(Region where);
} Scene;

bool screen_start(const Options *options);
// Opens the window, at the largest whole multiple of `size` that suits the desktop, and starts the renderer.
bool screen_open(const char *title, Size size);
// Opens it, hidden, for a game that shapes the window and draws on gfx/back_buffer.h itself.
bool screen_open_direct(Size size, bool high_density);
void screen_stop(void);
// Fits the window to another size of picture, unless the player has seen it already.
void screen_expect(Size size);

// From now on this is the game's picture.
void screen_set_scene(Scene scene);
bool screen_has_picture(void);
void screen_present(void);
bool screen_capture(const char *path);

// Turns a place in the window into the nearest of the picture's pixels.
void screen_locate(double *x, double *y);
// Puts the pointer on a place in the picture.
void screen_move_pointer(double x, double y);
