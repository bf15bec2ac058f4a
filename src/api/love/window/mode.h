// The window as the game believes it to be. The real one is made to match, but there may be none, and in a replay
// the recording has the last word.
#pragma once

#include "api/love/thread/variant.h"
#include "platform/events.h"
#include "platform/window.h"

// What setMode takes.
typedef struct {
    WindowShape shape;
    bool fullscreen;
    FullscreenType fullscreen_type;
    int vsync, samples, depth;
    bool stencil, high_density, uses_dpi_scale;
} WindowSettings;

extern const WindowSettings DEFAULT_WINDOW_SETTINGS;

// To be changed only through the functions below.
extern struct Mode {
    WindowSettings settings;
    Size pixels, windowed; // The second is its size when it does not fill the screen.
    bool unfocused, mouse_is_away, hidden, minimized, maximized;
    bool grabs_pointer;
    char *title;
} mode;

// Opens the window, or changes it.
bool mode_set(WindowSettings settings);
// False if that did not come about.
bool mode_set_fullscreen(bool fullscreen, FullscreenType type);
void mode_set_place(WindowPlace place);
void mode_set_vsync(int interval);
void mode_set_title(const char *title);
void mode_command(WindowCommand command);
void mode_grab_pointer(bool grabbed);
void mode_close(void);

void mode_receive(const Event *event);

// Whether the real pointer is the game's to move and hold.
bool mode_has_the_pointer(void);
// The game's units in one of the window's, and a distance in the window's as the game is told it.
double mode_units_scale(void);
Variant mode_distance(double window_units);

// Fails, in LÖVE's words, while the game is drawing on a Canvas.
bool mode_check_no_canvas(const char *function);

// When the game has ended. The real window stays, for a restart or an error's report.
void mode_forget(void);
bool mode_open_for_report(void);
