// Which keys, buttons and sticks work which of a cabinet's switches.
#pragma once

#include "api/singe/controls.h"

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
