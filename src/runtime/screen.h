// Puts a game's picture in the window, as large as fits with its shape kept, or in a screenshot.
#pragma once

#include "runtime/framing.h"
#include "runtime/options.h"

typedef struct {
    Size size;
    // Draws the picture, stretched over `where`, on a target that is already black. NULL if it is the back buffer.
    void (*paint)(Region where);
} Scene;

// A video under the scene, which is then stretched to its shape. All zeros is none.
typedef struct {
    Size size;
    double pixel_shape; // How many times wider than tall.
    void (*paint)(Region where);
} Backdrop;

// At first the command line's. A game may change it at any time.
extern Framing screen_framing;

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
void screen_set_backdrop(Backdrop backdrop);
bool screen_has_backdrop(void);
bool screen_has_picture(void);
// How many times wider than tall the picture is shown.
double screen_shape(void);
void screen_present(void);
// For runtime/freshness.h: all but what the scene and the backdrop paint.
void screen_note_looks(void);
// While the inspector holds the game still.
void screen_present_again(void);
// At the scene's size, or the backdrop's if that is larger.
bool screen_capture(const char *path);

// Turns a place in the window into the nearest of the picture's pixels.
void screen_locate(double *x, double *y);
// The nearest of them to a place that is in fractions of the picture.
Spot screen_pixel_at(Spot fractions);
// What the whole of a light gun's range stands for.
typedef enum { GUN_SPANS_WINDOW, GUN_SPANS_FRAME, GUN_SPANS_PICTURE } GunRange;
// Turns fractions of that range into fractions of the picture.
Spot screen_aim(GunRange range, Spot fractions);
// Puts the pointer on a place in the picture.
void screen_move_pointer(double x, double y);
