// Turns keys, mouse buttons and gamepads into an arcade cabinet's switches, and tells the game.
#pragma once

#include <lua.h>
#include <stdbool.h>

#include "api/singe/wiring.h"
#include "platform/events.h"
#include "platform/gamepad.h"

enum { MODE_NORMAL, MODE_FULL };
enum { NO_DEVICE = -1 };

// What a dialect makes of the player's doings. `which` may be NO_SWITCH for a key.
typedef struct {
    void (*key)(lua_State *L, const Event *event, Switch which);
    void (*flip)(lua_State *L, Switch which, bool down, int device); // By a mouse or a gamepad.
    void (*move)(lua_State *L, double x, double y, double dx, double dy, int device);
} ControlsListener;

extern const ControlsListener plain_listener;

extern struct Controls {
    const ControlsListener *listener;
    int keyboard_mode;
    bool game_catches_quit;
    int pad_offset;                  // Added to a gamepad's number, so that a game can tell it from a mouse's.
    int last_down, last_up;          // Scancodes, from this frame's events; 0 for none.
    uint32_t held_by_pad[PAD_COUNT]; // A bit for each switch.
} controls;

void controls_start(void);
// Calls the game's callbacks for the frame's events.
void controls_deliver(lua_State *L);
