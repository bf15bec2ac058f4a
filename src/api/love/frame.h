// The frame and the window, as love.graphics sees them. Main thread only.
#pragma once

#include <lua.h>
#include <stdbool.h>

// What a game draws on when no canvas is set: back_buffer_framebuffer(), of gfx/back_buffer.h.
typedef struct {
    bool open;
    int width, height; // In the game's units.
    int pixel_width, pixel_height;
    double dpi_scale;   // Pixels to a unit.
    bool gamma_correct; // Known before any module but love.filesystem starts.
} Surface;

extern Surface frame_surface;

// `changed` is called when the window has been opened, resized or closed, and at once if it is open already. The first
// call comes with OpenGL ready and gfx_start done, and the context then lasts as long as the process. Afterwards the
// bound framebuffer may be another, so bind it afresh. NULL ends the calls.
void frame_watch(void (*changed)(void));

// Shows the back buffer, which must have all the frame's drawing, and ends the frame. It leaves OpenGL's state as it
// was. If the game carries on when the run is over, it calls love.quit and does not return.
void frame_present(lua_State *L);
