// What the player does. Keys, buttons and axes carry SDL's numbers and names.
#pragma once

#include <stdbool.h>

typedef enum {
    EVENT_QUIT,
    EVENT_KEY,
    EVENT_MOUSE_MOVE,
    EVENT_MOUSE_BUTTON,
    EVENT_WHEEL,
    EVENT_PAD_CONNECTION,
    EVENT_PAD_BUTTON,
    EVENT_PAD_AXIS,
} EventKind;

enum { MOUSE_LEFT = 1, MOUSE_MIDDLE, MOUSE_RIGHT, MOUSE_BUTTON_COUNT = 6 };

typedef struct {
    EventKind kind;
    bool down;   // Pressed, or plugged in.
    int pad;     // Which gamepad.
    int code;    // The button, the axis, or the key's place on the keyboard.
    int key;     // What the key means in the player's layout.
    double x, y; // The pointer's place or the wheel's turn; x is an axis's value.
} Event;

// Takes the next event from the devices. The pointer's place is in window units.
bool events_poll(Event *event);
