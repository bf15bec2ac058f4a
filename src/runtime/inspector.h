// The hit-box inspector: outlines the shapes that a frame tested, and can hold the game still.
#pragma once

#include "gfx/geometry.h"
#include "platform/window.h"

void inspector_switch(bool on);
bool inspector_is_on(void);
// `report` will be called after each frame while the inspector is on, to witness shapes that exist without being
// tested.
void inspector_add_source(void (*report)(void));
void inspector_stop(void);

// These two do nothing while it is off.
void inspector_toggle_pause(void);
// Pauses, and lets one frame through if the game was paused already.
void inspector_step(void);
// Whether the next frame must wait.
bool inspector_holds(void);

void inspector_begin_frame(void);
// Over a picture of that size, shown at `where`.
void inspector_paint(Size picture, Region where);
