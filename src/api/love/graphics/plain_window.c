// A window of LÖVE's default size, for a build that has no love.window.
#include "api/love/frame.h"
#include "gfx/back_buffer.h"
#include "runtime/run.h"
#include "runtime/screen.h"

enum { WIDTH = 800, HEIGHT = 600 };

__attribute__((weak)) Surface frame_surface;

__attribute__((weak)) void frame_watch(void (*changed)(void)) {
    if (changed && screen_open("Untitled", (Size){WIDTH, HEIGHT}) &&
        back_buffer_set((BackBufferSetup){WIDTH, HEIGHT, .stand_in = true})) {
        frame_surface = (Surface){true, WIDTH, HEIGHT, WIDTH, HEIGHT, .dpi_scale = 1};
        changed();
    }
}

__attribute__((weak)) void frame_present(lua_State *L) {
    (void)L;
    run_end_frame(1.0 / 60);
}
