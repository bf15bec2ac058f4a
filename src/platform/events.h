// What the player does. Keys, buttons and axes carry SDL's numbers and names.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    EVENT_QUIT, // The end of an input file's run.
    EVENT_KEY,
    EVENT_MOUSE_MOVE,
    EVENT_MOUSE_BUTTON,
    EVENT_WHEEL,
    EVENT_MOUSE_LOSS,     // One of several mice has been pulled out.
    EVENT_PAD_CONNECTION, // `text` is gamepad_describe's, or NULL for a plain gamepad.
    EVENT_PAD_BUTTON,
    EVENT_PAD_AXIS,

    // Only LÖVE games hear of these, and those that ask of joysticks.
    EVENT_CLOSE, // The player would like to leave.
    EVENT_KEY_REPEAT,
    EVENT_TEXT,
    EVENT_TEXT_EDIT, // What an input method has so far, with the start and length of its selection in x and y.
    EVENT_JOYSTICK_BUTTON,
    EVENT_JOYSTICK_AXIS,
    EVENT_JOYSTICK_HAT, // x has the HAT_ bits.
    EVENT_TOUCH,
    EVENT_WINDOW,
    EVENT_RESIZE, // x and y are the size in window units, dx and dy in pixels.
    EVENT_PLACE,  // `code` is the display.
    EVENT_DROP,

    // These are in input files only.
    EVENT_STEP,   // x seconds pass.
    EVENT_ANSWER, // To the Question in `code`.
} EventKind;

enum { MOUSE_LEFT = 1, MOUSE_MIDDLE, MOUSE_RIGHT, MOUSE_BUTTON_COUNT = 6 };
enum { MOUSE_COUNT = 8 };
enum { TOUCH_DOWN, TOUCH_MOVE, TOUCH_UP };

typedef enum {
    WINDOW_FOCUSED,
    WINDOW_UNFOCUSED,
    WINDOW_ENTERED,
    WINDOW_LEFT,
    WINDOW_SHOWN,
    WINDOW_HIDDEN,
    WINDOW_MINIMIZED,
    WINDOW_MAXIMIZED,
    WINDOW_RESTORED,
    WINDOW_CHANGE_COUNT,
} WindowChange;

typedef struct {
    EventKind kind;
    bool down;     // Pressed, or plugged in.
    bool by_touch; // A finger stands in for the mouse.
    bool has_motion;
    int pad;   // Which gamepad.
    int code;  // The button, the axis, the hat, the key's place on the keyboard, or what happened.
    int key;   // What the key means in the player's layout.
    int mouse; // Which of several.
    int clicks;
    double x, y;   // The pointer's place or the wheel's turn; x is an axis's value.
    double dx, dy; // With `has_motion`, how far the mouse went, which a pointer that is held still does not show.
    double pressure;
    int64_t finger;
    const char *text;
} Event;

// Takes the next event from the devices. Places are in window units. Its text lasts until the next call.
bool events_poll(Event *event);
// Whether the player has asked to close the window. It leaves the events where they are.
bool events_quit_is_waiting(void);
