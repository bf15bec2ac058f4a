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

// A joystick's own buttons, axes and hats are numbered as its maker pleased.
enum { JOYSTICK_MOST_CONTROLS = 256, PAD_GUID_SIZE = 33 };
enum { HAT_UP = 1, HAT_RIGHT = 2, HAT_DOWN = 4, HAT_LEFT = 8, HAT_POSITIONS = 16 };

// NULL where a hat cannot be.
extern const char *const HAT_NAMES[HAT_POSITIONS];

// From now on pads, those already plugged in too, report through events_poll.
void gamepads_start(void);
// The same, but any joystick counts, and those already plugged in are connected at once.
void gamepads_start_all(void);
// Reads the pads. Looking for new ones takes system calls, so while there are none it is done only now and then.
void gamepads_update(void);
// Whether pads report while another program has the keyboard.
void gamepads_listen_unfocused(bool listening);
bool gamepad_is_connected(int pad);
// The motors' strengths are from 0 to 1. Nothing happens if the pad cannot, or is not there.
void gamepad_rumble(int pad, double heavy, double light, double seconds);

// GUID, whether its layout is known, whether it rumbles, axes, buttons, hats, vendor, product, version and name.
typedef struct {
    char text[256];
} PadDescription;

PadDescription gamepad_describe(int pad);

// A mapping is a line of SDL's that gives a joystick a gamepad's layout. The caller frees it; NULL if there is none.
char *gamepad_mapping(const char *guid);
bool gamepad_add_mapping(const char *mapping);

// These take SDL's own numbers for a device, and return the pad or NO_PAD.
int gamepad_connect(int device_index);
int gamepad_disconnect(int instance);
int gamepad_of(int instance);

// A name that stands for nothing gives -1.
const char *gamepad_button_name(int button);
int gamepad_button_named(const char *name);
const char *gamepad_axis_name(int axis);
int gamepad_axis_named(const char *name);
