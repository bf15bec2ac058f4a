#include "api/singe/controls.h"

#include <string.h>

#include "api/singe/callbacks.h"
#include "api/singe/system.h"
#include "base/failure.h"
#include "runtime/input.h"
#include "runtime/run.h"

struct Controls controls;

void controls_start(void) {
    controls = (struct Controls){.listener = &plain_listener};
    wiring_forget_pads();
    if (wiring_has_joysticks()) {
        input_want_joysticks();
    }
}

static void tell(lua_State *L, Switch which, bool down, int device) {
    callback_run(L, down ? ON_INPUT_PRESSED : ON_INPUT_RELEASED, 2, (double[]){which, device});
}

// Always one that string.char takes, and below 128 only for a key with that character on it.
static int code_of_key(const Event *event) {
    enum { FIRST_OTHER = 128, KEYPAD_1 = 89 };
    static const char keypad[] = "1234567890.";
    int scancode = event->code;
    if (event->key > 0 && event->key < FIRST_OTHER) {
        return event->key;
    }
    if (scancode >= KEYPAD_1 && scancode < KEYPAD_1 + (int)strlen(keypad)) {
        return keypad[scancode - KEYPAD_1];
    }
    bool is_modifier = scancode >= SCANCODE_LEFT_CTRL && scancode <= SCANCODE_RIGHT_GUI;
    return is_modifier ? scancode : FIRST_OTHER + (scancode < KEYPAD_1 ? scancode : 0);
}

static void tell_of_key(lua_State *L, const Event *event, Switch which) {
    if (event->down && which == SWITCH_QUIT && !controls.game_catches_quit) {
        run_quit();
    }
    if (event->down && which == SWITCH_SCREENSHOT && !system_take_screenshot()) {
        warn("%s", failure());
    }
    if (controls.keyboard_mode == MODE_FULL) {
        tell(L, code_of_key(event), event->down, NO_DEVICE);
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
    controls.listener->key(L, event, wiring_switch_of(event));
}

static void deliver_mouse(lua_State *L, const Event *event) {
    int device = run_options()->cabinet.has_many_mice ? event->mouse : NO_DEVICE;
    const MouseState *mouse = &input_state.mice[event->mouse];
    if (event->kind == EVENT_MOUSE_MOVE) {
        controls.listener->move(L, mouse->x, mouse->y, mouse->dx, mouse->dy, device);
    } else if (event->kind == EVENT_MOUSE_BUTTON && wiring_switch_of(event) != NO_SWITCH) {
        controls.listener->flip(L, wiring_switch_of(event), event->down, device);
    } else if (event->kind == EVENT_WHEEL && event->y != 0) {
        Switch which = event->y > 0 ? SWITCH_WHEEL_UP : SWITCH_WHEEL_DOWN;
        controls.listener->flip(L, which, true, device);
        controls.listener->flip(L, which, false, device);
    } else if (event->kind == EVENT_MOUSE_LOSS && device != NO_DEVICE) {
        controls.listener->flip(L, SWITCH_MOUSE_LOST, false, device);
    }
}

// Switches are let go first, as when a stick is thrown from one side to the other.
static void deliver_pad(lua_State *L, const Event *event) {
    uint32_t held = wiring_follow_pad(event), changed = held ^ controls.held_by_pad[event->pad];
    controls.held_by_pad[event->pad] = held;
    for (unsigned down = 0; down <= 1; down++) {
        for (Switch which = 0; which < SWITCH_COUNT; which++) {
            if ((changed >> which & 1) && (held >> which & 1) == down) {
                controls.listener->flip(L, which, down, event->pad + controls.pad_offset);
            }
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
        case EVENT_MOUSE_LOSS:
            deliver_mouse(L, &event);
            break;
        case EVENT_PAD_CONNECTION:
        case EVENT_PAD_BUTTON:
        case EVENT_PAD_AXIS:
        case EVENT_JOYSTICK_BUTTON:
        case EVENT_JOYSTICK_AXIS:
        case EVENT_JOYSTICK_HAT:
            deliver_pad(L, &event);
            break;
        default:
            break;
        }
    }
}
