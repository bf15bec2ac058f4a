// The window and its OpenGL context. Headless, both exist all the same, on an EGL surface that nobody sees.
#pragma once

#include <stdbool.h>

typedef struct {
    int width, height;
} Size;

typedef struct {
    const char *title;
    Size size;
    bool fullscreen, vsync;
    bool for_direct_drawing; // It then has a depth buffer and a stencil, and is hidden until window_show.
    bool low_density;        // Its pixels are then units on any display.
} WindowSetup;

// Connects to the display, and fails if there is none.
bool window_system_start(bool headless);
void window_system_stop(void);
// Whether a person can see and close the window.
bool window_system_has_viewer(void);
// The room that the desktop has for a window.
Size window_system_room(void);

bool window_open(WindowSetup setup);
void window_swap(void);

// In the units of mouse positions, and in pixels, of which a dense display has more.
Size window_size(void);
Size window_pixel_size(void);
void window_set_size(Size size);
void window_set_title(const char *title);
bool window_is_fullscreen(void);
void window_set_fullscreen(bool fullscreen);

// The rest is for games that manage the window themselves.

typedef enum { FULLSCREEN_EXCLUSIVE, FULLSCREEN_DESKTOP } FullscreenType;

typedef struct {
    int x, y, display; // From that display's corner.
} WindowPlace;

typedef struct {
    Size size, least;
    bool resizable, borderless, centered;
    bool placed; // Otherwise only the place's display counts.
    WindowPlace place;
} WindowShape;

// While it fills the screen, this is the shape that it will go back to.
void window_reshape(WindowShape shape);
bool window_fill_screen(FullscreenType type);
// Hiding it drops its events.
void window_show(bool shown);
WindowPlace window_place(void);
void window_set_place(WindowPlace place);

typedef enum { WINDOW_MINIMIZE, WINDOW_MAXIMIZE, WINDOW_RESTORE } WindowCommand;
void window_command(WindowCommand command);
bool window_is_minimized(void);
bool window_is_maximized(void);

void window_set_icon(const void *rgba, Size size);
// -1 waits for the display only when a frame is on time.
void window_set_vsync(int interval);
void window_flash(bool until_focused);
void window_grab_pointer(bool grabbed);
void window_move_pointer(int x, int y);
