// Which keys, buttons and sticks work which of a cabinet's switches.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "platform/events.h"
#include "platform/gamepad.h"

typedef enum {
    NO_SWITCH = -1,
    SWITCH_UP,
    SWITCH_LEFT,
    SWITCH_DOWN,
    SWITCH_RIGHT,
    SWITCH_START1,
    SWITCH_START2,
    SWITCH_BUTTON1,
    SWITCH_BUTTON2,
    SWITCH_BUTTON3,
    SWITCH_COIN1,
    SWITCH_COIN2,
    SWITCH_SKILL1,
    SWITCH_SKILL2,
    SWITCH_SKILL3,
    SWITCH_SERVICE,
    SWITCH_TEST,
    SWITCH_RESET,
    SWITCH_SCREENSHOT,
    SWITCH_QUIT,
    SWITCH_PAUSE,
    SWITCH_CONSOLE,
    SWITCH_BUTTON4,
    SWITCH_TILT,
    SWITCH_WHEEL_UP,
    SWITCH_WHEEL_DOWN,
    SWITCH_COUNT,
    SWITCH_MOUSE_LOST = SWITCH_COUNT, // Only classic games hear of it.
} Switch;

typedef enum {
    BY_KEY,
    BY_MOUSE_BUTTON,
    BY_PAD_BUTTON,
    BY_PAD_AXIS,
    BY_JOYSTICK_BUTTON, // These three go by a device's own numbers, whatever its layout.
    BY_JOYSTICK_AXIS,
    BY_JOYSTICK_HAT,
} WireKind;

// A wire's `pads` has a bit for each that it serves.
enum { EVERY_PAD = 0xFF, FIRST_PLAYER_PADS = 0x55, SECOND_PLAYER_PADS = 0xAA };

typedef struct {
    Switch which;
    WireKind kind;
    int code;  // The key's meaning, the button, the axis, or the hat's direction.
    int place; // For a key that goes by its place instead, the scancode.
    int sign;  // Which way an axis is pushed.
    int pads;
} Wire;

// Until these change it, the wiring is that of docs/singe.md.
void wiring_cut_keys(Switch which);
void wiring_cut_usual_pads(void);
// It takes its key or mouse button from any other switch. Fails if there are too many.
bool wiring_add(Wire wire);
bool wiring_has_joysticks(void);

// For a key or a mouse button; NO_SWITCH if it works none.
Switch wiring_switch_of(const Event *event);
// Takes note of what a gamepad or a joystick did, and gives a bit for each switch that it now holds on.
uint32_t wiring_follow_pad(const Event *event);
void wiring_forget_pads(void);
