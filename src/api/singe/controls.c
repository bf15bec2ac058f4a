#include "api/singe/controls.h"

#include <string.h>

#include "api/singe/callbacks.h"
#include "api/singe/system.h"
#include "base/memory.h"
#include "runtime/input.h"
#include "runtime/run.h"

// A stick must go further to press a switch than to keep it pressed, or it would chatter at the edge.
enum { AXIS_PRESSES = PAD_AXIS_FULL / 2, AXIS_RELEASES = PAD_AXIS_FULL * 3 / 8 };

static const struct {
    const char *key;
    Switch which;
} KEYS[] = {
    {"Up", SWITCH_UP},
    {"Left", SWITCH_LEFT},
    {"Down", SWITCH_DOWN},
    {"Right", SWITCH_RIGHT},
    {"1", SWITCH_START1},
    {"2", SWITCH_START2},
    {"Left Ctrl", SWITCH_BUTTON1},
    {"Left Alt", SWITCH_BUTTON2},
    {"Space", SWITCH_BUTTON3},
    {"5", SWITCH_COIN1},
    {"6", SWITCH_COIN2},
    {"Left Shift", SWITCH_SKILL1},
    {"Z", SWITCH_SKILL2},
    {"X", SWITCH_SKILL3},
    {"9", SWITCH_SERVICE},
    {"F2", SWITCH_TEST},
    {"F4", SWITCH_TEST},
    {"0", SWITCH_RESET},
    {"F12", SWITCH_SCREENSHOT},
    {"Escape", SWITCH_QUIT},
    {"P", SWITCH_PAUSE},
    {"\\", SWITCH_CONSOLE},
    {"T", SWITCH_TILT},
};

// A switch is on while its button is held or its axis is pushed that way.
static const struct {
    Switch which;
    int button;
    int axis, sign; // A sign of 0 for none.
} PAD_SWITCHES[] = {
    {SWITCH_UP, PAD_UP, PAD_LEFT_Y, -1},
    {SWITCH_DOWN, PAD_DOWN, PAD_LEFT_Y, 1},
    {SWITCH_LEFT, PAD_LEFT, PAD_LEFT_X, -1},
    {SWITCH_RIGHT, PAD_RIGHT, PAD_LEFT_X, 1},
    {SWITCH_BUTTON1, PAD_A, 0, 0},
    {SWITCH_BUTTON2, PAD_B, 0, 0},
    {SWITCH_BUTTON3, PAD_X, PAD_RIGHT_TRIGGER, 1},
    {SWITCH_BUTTON4, PAD_Y, 0, 0},
    {SWITCH_START1, PAD_START, 0, 0},
    {SWITCH_COIN1, PAD_BACK, 0, 0},
    {SWITCH_SERVICE, PAD_RIGHT_STICK, 0, 0},
};

struct Controls controls;

static bool pad_switches[PAD_COUNT][COUNT_OF(PAD_SWITCHES)];

void controls_start(void) {
    controls = (struct Controls){.listener = &plain_listener};
    memset(pad_switches, 0, sizeof pad_switches);
}

static void tell(lua_State *L, Switch which, bool down, int device) {
    callback_run(L, down ? ON_INPUT_PRESSED : ON_INPUT_RELEASED, 2, (double[]){which, device});
}

// Letters go by their meaning and the rest by their place, since some layouts have digits only with Shift.
static Switch switch_of_key(const Event *event) {
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        int key = key_named(KEYS[i].key);
        if (key >= 'a' && key <= 'z' && event->key < 0x80 ? event->key == key
                                                          : event->code == scancode_named(KEYS[i].key)) {
            return KEYS[i].which;
        }
    }
    return NO_SWITCH;
}

static void tell_of_key(lua_State *L, const Event *event, Switch which) {
    if (event->down && which == SWITCH_QUIT && !controls.game_catches_quit) {
        run_quit();
    }
    if (event->down && which == SWITCH_SCREENSHOT && !system_take_screenshot()) {
        warn("%s", failure());
    }
    if (controls.keyboard_mode == MODE_FULL) {
        tell(L, event->key & 0xFF, event->down, NO_DEVICE);
    } else if (which != NO_SWITCH) {
        tell(L, which, event->down, NO_DEVICE);
    }
}

static void tell_of_move(lua_State *L, double x, double y, double dx, double dy, int device) {
    callback_run(L, ON_MOUSE_MOVED, 5, (double[]){x, y, dx, dy, device});
}

const ControlsListener plain_listener = {tell_of_key, tell, tell_of_move};

static void deliver_key(lua_State *L, const Event *event) {
    *(event->down ? &controls.last_down : &controls.last_up) = event->code;
    controls.listener->key(L, event, switch_of_key(event));
}

static void deliver_mouse(lua_State *L, const Event *event) {
    static const Switch buttons[] = {
        [MOUSE_LEFT] = SWITCH_BUTTON3, [MOUSE_MIDDLE] = SWITCH_BUTTON2, [MOUSE_RIGHT] = SWITCH_BUTTON1};
    if (event->kind == EVENT_MOUSE_MOVE) {
        controls.listener->move(L, event->x, event->y, input_state.mouse_dx, input_state.mouse_dy, NO_DEVICE);
    } else if (event->kind == EVENT_MOUSE_BUTTON && event->code <= MOUSE_RIGHT) {
        controls.listener->flip(L, buttons[event->code], event->down, NO_DEVICE);
    } else if (event->kind == EVENT_WHEEL && event->y != 0) {
        Switch which = event->y > 0 ? SWITCH_WHEEL_UP : SWITCH_WHEEL_DOWN;
        controls.listener->flip(L, which, true, NO_DEVICE);
        controls.listener->flip(L, which, false, NO_DEVICE);
    }
}

// Working from the pad's whole state also lets go of whatever was held when it is pulled out.
static void deliver_pad(lua_State *L, int pad) {
    const PadState *state = &input_state.pads[pad];
    for (size_t i = 0; i < COUNT_OF(PAD_SWITCHES); i++) {
        bool *was_on = &pad_switches[pad][i];
        int push = state->axes[PAD_SWITCHES[i].axis] * PAD_SWITCHES[i].sign;
        bool on = state->buttons[PAD_SWITCHES[i].button] || push > (*was_on ? AXIS_RELEASES : AXIS_PRESSES);
        if (on != *was_on) {
            *was_on = on;
            Switch which = PAD_SWITCHES[i].which;
            bool for_second_player = pad % 2 == 1 && (which == SWITCH_START1 || which == SWITCH_COIN1);
            controls.listener->flip(L, which + for_second_player, on, pad);
        }
    }
}

void controls_deliver(lua_State *L) {
    controls.last_down = controls.last_up = 0;
    for (Event event; input_next(&event);) {
        switch (event.kind) {
        case EVENT_KEY:
            deliver_key(L, &event);
            break;
        case EVENT_MOUSE_MOVE:
        case EVENT_MOUSE_BUTTON:
        case EVENT_WHEEL:
            deliver_mouse(L, &event);
            break;
        case EVENT_PAD_CONNECTION:
        case EVENT_PAD_BUTTON:
        case EVENT_PAD_AXIS:
            deliver_pad(L, event.pad);
            break;
        default:
            break;
        }
    }
}
