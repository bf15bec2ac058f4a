// Turns keys, mouse buttons and gamepads into an arcade cabinet's switches, and tells the game.
#pragma once

#include <lua.h>
#include <stdbool.h>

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
} Switch;

enum { MODE_NORMAL, MODE_FULL };

extern struct Controls {
    int keyboard_mode;
    bool game_catches_quit;
    int last_down, last_up; // Scancodes, from this frame's events; 0 for none.
} controls;

void controls_start(void);
// Calls the game's callbacks for the frame's events.
void controls_deliver(lua_State *L);
