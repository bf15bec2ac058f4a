// Joysticks, as input events describe them. One that is plugged in again is the same object.
#pragma once

#include "api/love/object.h"
#include "platform/events.h"
#include "platform/gamepad.h"

// LÖVE has no names for the buttons after these.
enum { GAMEPAD_BUTTON_COUNT = PAD_RIGHT + 1 };

typedef struct {
    Object object;
    int id, instance;
    int pad; // NO_PAD while it is not plugged in.
    char guid[PAD_GUID_SIZE], name[128];
    int is_gamepad, rumbles, axis_count, button_count, hat_count, vendor, product, version;
    bool is_imagined; // An input file's plain gamepad, whose own buttons follow its named ones.
    int axes[JOYSTICK_MOST_CONTROLS];
    bool buttons[JOYSTICK_MOST_CONTROLS];
    unsigned char hats[JOYSTICK_MOST_CONTROLS];
    double heavy_motor, light_motor, rumbles_until;
} Joystick;

extern const ObjectType joystick_type;
extern const char *const GAMEPAD_AXIS_NAMES[PAD_AXIS_COUNT], *const GAMEPAD_BUTTON_NAMES[GAMEPAD_BUTTON_COUNT];

// Connects those that are plugged in already. Until then, events are ignored.
void joysticks_start(void);
void joysticks_stop(void);
void joysticks_receive(const Event *event);

// Those that are plugged in, in the order in which they were.
int joysticks_count(void);
Joystick *joysticks_at(int index);

// From -1 to 1, and still at the centre and the ends.
double joystick_axis_value(int raw);
