// Gamepads. One that is plugged in takes the lowest free number, from 0, and keeps it until it is pulled out.
#pragma once

#include <stdbool.h>

enum { PAD_COUNT = 8, NO_PAD = -1, PAD_AXIS_FULL = 32767 };

enum {
    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_BACK,
    PAD_GUIDE,
    PAD_START,
    PAD_LEFT_STICK,
    PAD_RIGHT_STICK,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_BUTTON_COUNT = 21,
};

enum { PAD_LEFT_X, PAD_LEFT_Y, PAD_RIGHT_X, PAD_RIGHT_Y, PAD_LEFT_TRIGGER, PAD_RIGHT_TRIGGER, PAD_AXIS_COUNT };

// From now on pads, those already plugged in too, report through events_poll.
void gamepads_start(void);
bool gamepad_is_connected(int pad);
// Strength is from 0 to 1. Nothing happens if the pad cannot, or is not there.
void gamepad_rumble(int pad, double strength, double seconds);

// These take SDL's own numbers for a device, and return the pad or NO_PAD.
int gamepad_connect(int device_index);
int gamepad_disconnect(int instance);
int gamepad_of(int instance);

// A name that stands for nothing gives -1.
const char *gamepad_button_name(int button);
int gamepad_button_named(const char *name);
const char *gamepad_axis_name(int axis);
int gamepad_axis_named(const char *name);
