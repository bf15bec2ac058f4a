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
