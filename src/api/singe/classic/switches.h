// Input with Hypseus's quirks.
#pragma once

#include "api/singe/controls.h"
#include "runtime/cabinet_options.h"

// Whether held directions also move the pointer, so that gun games can be played on a joystick.
extern bool switches_move_pointer;

// How many -manymouse found.
extern int switches_mouse_count;

// Becomes the controls' listener.
void switches_start(const CabinetOptions *cabinet);
// Call once a frame.
void switches_steer(lua_State *L);
