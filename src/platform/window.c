#include "platform/window.h"

#include <SDL.h>

#include "base/failure.h"
#include "base/numbers.h"
#include "platform/watchdog.h"

static SDL_Window *window;
static SDL_GLContext context;

bool window_system_has_viewer(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return driver && strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0;
}

bool window_system_start(bool headless) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (headless) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    }
    // Left to choose, SDL settles for a driver that shows nothing.
    bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    if (!started || (!SDL_GetHint(SDL_HINT_VIDEODRIVER) && !window_system_has_viewer())) {
        return fail("There is no display to open a window on. Add --headless to run without one.");
    }
    return true;
}

void window_system_stop(void) {
    if (window) {
        watchdog_stop();
        SDL_GL_DeleteContext(context);
        SDL_DestroyWindow(window);
        window = NULL;
    }
    SDL_Quit();
}

Size window_system_room(void) {
    SDL_Rect room = {.w = 1280, .h = 1024};
    SDL_GetDisplayUsableBounds(0, &room);
    return (Size){room.w, room.h};
}

static bool open_with_profile(WindowSetup setup, SDL_GLprofile profile, int minor_version) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, profile);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, minor_version);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, setup.for_direct_drawing ? 24 : 0);
    SDL_GL_SetAttribute(SDL_GL_STENCIL_SIZE, setup.for_direct_drawing ? 8 : 0);
    // Hidden, so that a try that fails does not flash past.
    Uint32 flags = SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN | (setup.for_direct_drawing ? 0 : SDL_WINDOW_RESIZABLE);
    flags |= setup.low_density ? 0 : SDL_WINDOW_ALLOW_HIGHDPI;
    flags |= setup.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0;
    window = SDL_CreateWindow(setup.title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, setup.size.width,
                              setup.size.height, flags);
    context = window ? SDL_GL_CreateContext(window) : NULL;
    if (!context) {
        fail("Scorch needs OpenGL 3.3 or OpenGL ES 3.0, and could not start either: %s.", SDL_GetError());
        SDL_DestroyWindow(window);
        window = NULL;
    }
    return context != NULL;
}

bool window_open(WindowSetup setup) {
    if (!open_with_profile(setup, SDL_GL_CONTEXT_PROFILE_CORE, 3) &&
        !open_with_profile(setup, SDL_GL_CONTEXT_PROFILE_ES, 0)) {
        return false;
    }
    if (!setup.for_direct_drawing) {
        SDL_ShowWindow(window);
    }
    SDL_GL_SetSwapInterval(setup.vsync);
    watchdog_start(window);
    return true;
}

void window_swap(void) {
    SDL_GL_SwapWindow(window);
}

Size window_size(void) {
    Size size;
    SDL_GetWindowSize(window, &size.width, &size.height);
    return size;
}

Size window_pixel_size(void) {
    Size size;
    SDL_GL_GetDrawableSize(window, &size.width, &size.height);
    return size;
}

void window_set_size(Size size) {
    SDL_SetWindowSize(window, size.width, size.height);
    SDL_SetWindowPosition(window, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
}

void window_set_title(const char *title) {
    SDL_SetWindowTitle(window, title);
}

bool window_is_fullscreen(void) {
    return SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN;
}

void window_set_fullscreen(bool fullscreen) {
    SDL_SetWindowFullscreen(window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

static void centre_on(int display) {
    int centre = (int)SDL_WINDOWPOS_CENTERED_DISPLAY((unsigned)display);
    SDL_SetWindowPosition(window, centre, centre);
}

void window_reshape(WindowShape shape) {
    if (window_is_maximized()) {
        SDL_RestoreWindow(window);
    }
    SDL_SetWindowBordered(window, !shape.borderless);
    SDL_SetWindowResizable(window, shape.resizable);
    SDL_SetWindowMinimumSize(window, shape.least.width, shape.least.height);
    SDL_SetWindowSize(window, shape.size.width, shape.size.height);
    if (shape.placed) {
        window_set_place(shape.place);
    } else if (shape.centered || shape.place.display != window_place().display) {
        centre_on(shape.place.display);
    }
}

bool window_fill_screen(FullscreenType type) {
    return SDL_SetWindowFullscreen(window, type == FULLSCREEN_DESKTOP ? SDL_WINDOW_FULLSCREEN_DESKTOP
                                                                      : SDL_WINDOW_FULLSCREEN) == 0;
}

void window_show(bool shown) {
    (shown ? SDL_ShowWindow : SDL_HideWindow)(window);
    if (!shown) {
        SDL_PumpEvents();
        SDL_FlushEvent(SDL_WINDOWEVENT);
    }
}

static SDL_Rect bounds_of(int display) {
    SDL_Rect bounds = {0};
    SDL_GetDisplayBounds(display, &bounds);
    return bounds;
}

WindowPlace window_place(void) {
    WindowPlace place = {.display = larger_int(0, SDL_GetWindowDisplayIndex(window))};
    SDL_GetWindowPosition(window, &place.x, &place.y);
    SDL_Rect bounds = bounds_of(place.display);
    return (WindowPlace){place.x - bounds.x, place.y - bounds.y, place.display};
}

void window_set_place(WindowPlace place) {
    SDL_Rect bounds = bounds_of(place.display);
    SDL_SetWindowPosition(window, bounds.x + clamp_int(place.x, INT16_MIN, INT16_MAX),
                          bounds.y + clamp_int(place.y, INT16_MIN, INT16_MAX));
}

void window_command(WindowCommand command) {
    static void (*const commands[])(SDL_Window *) = {SDL_MinimizeWindow, SDL_MaximizeWindow, SDL_RestoreWindow};
    commands[command](window);
}

bool window_is_minimized(void) {
    return SDL_GetWindowFlags(window) & SDL_WINDOW_MINIMIZED;
}

bool window_is_maximized(void) {
    return SDL_GetWindowFlags(window) & SDL_WINDOW_MAXIMIZED;
}

void window_set_icon(const void *rgba, Size size) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom((void *)rgba, size.width, size.height, 32, 4 * size.width,
                                                              SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(window, surface);
    SDL_FreeSurface(surface);
}

void window_set_vsync(int interval) {
    if (SDL_GL_SetSwapInterval(interval) != 0 && interval < 0) {
        SDL_GL_SetSwapInterval(1);
    }
}

void window_flash(bool until_focused) {
    SDL_FlashWindow(window, until_focused ? SDL_FLASH_UNTIL_FOCUSED : SDL_FLASH_BRIEFLY);
}

void window_grab_pointer(bool grabbed) {
    SDL_SetWindowMouseGrab(window, grabbed);
}

void window_move_pointer(int x, int y) {
    SDL_WarpMouseInWindow(window, x, y);
}
