#include "platform/window.h"

#include <SDL.h>

#include "base/failure.h"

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
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    Uint32 flags = SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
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
    SDL_GL_SetSwapInterval(setup.vsync);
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
