// Each frame's events, from the devices or from a recording, and the state that they add up to. Scripts see only this,
// never a device, which is what makes a replay exact.
#pragma once

#include "platform/gamepad.h"
#include "platform/keys.h"
#include "runtime/input_file.h"

typedef struct {
    bool connected;
    bool buttons[PAD_BUTTON_COUNT];
    int axes[PAD_AXIS_COUNT];
} PadState;

typedef struct {
    bool keys[SCANCODE_COUNT];
    bool mouse_buttons[MOUSE_BUTTON_COUNT];
    double mouse_x, mouse_y;   // In the game's pixels.
    double mouse_dx, mouse_dy; // Its latest movement.
    PadState pads[PAD_COUNT];
} InputState;

// As of the last event that input_next gave.
extern InputState input_state;

// Takes over `playback`. Until that runs out, the player can only quit.
void input_start(InputFile playback);
void input_stop(void);

// Collects the events that come before a frame's update. False if one of them ends the run.
bool input_gather(int64_t frame);
bool input_next(Event *event);
