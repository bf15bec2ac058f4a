#include "api/singe/wiring.h"

#include <string.h>

#include "base/memory.h"
#include "platform/gamepad.h"
#include "platform/keys.h"

enum { MOST_WIRES = 256 };

// A stick must go further to press a switch than to keep it pressed, or it would chatter at the edge.
enum { AXIS_PRESSES = PAD_AXIS_FULL / 2, AXIS_RELEASES = PAD_AXIS_FULL * 3 / 8 };

static const struct {
    const char *key;
    Switch which;
} USUAL_KEYS[] = {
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

static const Wire USUAL_WIRES[] = {
    {SWITCH_BUTTON3, BY_MOUSE_BUTTON, .code = MOUSE_LEFT},
    {SWITCH_BUTTON2, BY_MOUSE_BUTTON, .code = MOUSE_MIDDLE},
    {SWITCH_BUTTON1, BY_MOUSE_BUTTON, .code = MOUSE_RIGHT},
    {SWITCH_UP, BY_PAD_BUTTON, PAD_UP, .pads = EVERY_PAD},
    {SWITCH_DOWN, BY_PAD_BUTTON, PAD_DOWN, .pads = EVERY_PAD},
    {SWITCH_LEFT, BY_PAD_BUTTON, PAD_LEFT, .pads = EVERY_PAD},
    {SWITCH_RIGHT, BY_PAD_BUTTON, PAD_RIGHT, .pads = EVERY_PAD},
    {SWITCH_UP, BY_PAD_AXIS, PAD_LEFT_Y, .sign = -1, .pads = EVERY_PAD},
    {SWITCH_DOWN, BY_PAD_AXIS, PAD_LEFT_Y, .sign = 1, .pads = EVERY_PAD},
    {SWITCH_LEFT, BY_PAD_AXIS, PAD_LEFT_X, .sign = -1, .pads = EVERY_PAD},
    {SWITCH_RIGHT, BY_PAD_AXIS, PAD_LEFT_X, .sign = 1, .pads = EVERY_PAD},
    {SWITCH_BUTTON1, BY_PAD_BUTTON, PAD_A, .pads = EVERY_PAD},
    {SWITCH_BUTTON2, BY_PAD_BUTTON, PAD_B, .pads = EVERY_PAD},
    {SWITCH_BUTTON3, BY_PAD_BUTTON, PAD_X, .pads = EVERY_PAD},
    {SWITCH_BUTTON3, BY_PAD_AXIS, PAD_RIGHT_TRIGGER, .sign = 1, .pads = EVERY_PAD},
    {SWITCH_BUTTON4, BY_PAD_BUTTON, PAD_Y, .pads = EVERY_PAD},
    {SWITCH_START1, BY_PAD_BUTTON, PAD_START, .pads = FIRST_PLAYER_PADS},
    {SWITCH_START2, BY_PAD_BUTTON, PAD_START, .pads = SECOND_PLAYER_PADS},
    {SWITCH_COIN1, BY_PAD_BUTTON, PAD_BACK, .pads = FIRST_PLAYER_PADS},
    {SWITCH_COIN2, BY_PAD_BUTTON, PAD_BACK, .pads = SECOND_PLAYER_PADS},
    {SWITCH_SERVICE, BY_PAD_BUTTON, PAD_RIGHT_STICK, .pads = EVERY_PAD},
};

// A wire that has been cut stays, with NO_SWITCH.
static Wire wires[MOST_WIRES];
static int count;
static bool is_live[PAD_COUNT][MOST_WIRES];

// Letters go by their meaning and the rest by their place, since some layouts have digits only with Shift.
static void lay_usual_wires(void) {
    if (count > 0) {
        return;
    }
    for (size_t i = 0; i < COUNT_OF(USUAL_KEYS); i++) {
        const char *name = USUAL_KEYS[i].key;
        wires[count++] = (Wire){USUAL_KEYS[i].which, BY_KEY, key_named(name), .place = scancode_named(name)};
    }
    memcpy(wires + count, USUAL_WIRES, sizeof USUAL_WIRES);
    count += COUNT_OF(USUAL_WIRES);
}

void wiring_cut_keys(Switch which) {
    lay_usual_wires();
    for (Wire *wire = wires; wire < wires + count; wire++) {
        wire->which = wire->which == which && wire->kind == BY_KEY ? NO_SWITCH : wire->which;
    }
}

void wiring_cut_usual_pads(void) {
    lay_usual_wires();
    for (Wire *wire = wires; wire < wires + COUNT_OF(USUAL_KEYS) + COUNT_OF(USUAL_WIRES); wire++) {
        wire->which = wire->pads ? NO_SWITCH : wire->which;
    }
}

bool wiring_add(Wire wire) {
    lay_usual_wires();
    if (count == MOST_WIRES) {
        return fail("There are more than %d keys and buttons.", MOST_WIRES);
    }
    wires[count++] = wire;
    return true;
}

bool wiring_has_joysticks(void) {
    for (int i = 0; i < count; i++) {
        if (wires[i].kind >= BY_JOYSTICK_BUTTON) {
            return true;
        }
    }
    return false;
}

static bool is_worked_by(const Wire *wire, const Event *event) {
    if (event->kind == EVENT_MOUSE_BUTTON) {
        return wire->kind == BY_MOUSE_BUTTON && wire->code == event->code;
    }
    bool by_meaning = !wire->place || (wire->code >= 'a' && wire->code <= 'z' && event->key < 0x80);
    return wire->kind == BY_KEY && (by_meaning ? event->key == wire->code : event->code == wire->place);
}

// The latest wire wins.
Switch wiring_switch_of(const Event *event) {
    lay_usual_wires();
    for (int i = count - 1; i >= 0; i--) {
        if (wires[i].which != NO_SWITCH && is_worked_by(&wires[i], event)) {
            return wires[i].which;
        }
    }
    return NO_SWITCH;
}

static bool is_live_after(const Wire *wire, bool was_live, const Event *event) {
    static const EventKind HEARS[] = {
        [BY_KEY] = EVENT_KEY,
        [BY_MOUSE_BUTTON] = EVENT_MOUSE_BUTTON,
        [BY_PAD_BUTTON] = EVENT_PAD_BUTTON,
        [BY_PAD_AXIS] = EVENT_PAD_AXIS,
        [BY_JOYSTICK_BUTTON] = EVENT_JOYSTICK_BUTTON,
        [BY_JOYSTICK_AXIS] = EVENT_JOYSTICK_AXIS,
        [BY_JOYSTICK_HAT] = EVENT_JOYSTICK_HAT,
    };
    if (event->kind != HEARS[wire->kind] || !(wire->pads >> event->pad & 1)) {
        return was_live && event->kind != EVENT_PAD_CONNECTION;
    }
    if (wire->kind == BY_JOYSTICK_HAT) {
        return (int)event->x & wire->code;
    }
    bool is_pushed = event->x * wire->sign > (was_live ? AXIS_RELEASES : AXIS_PRESSES);
    return event->code == wire->code ? event->down || is_pushed : was_live;
}

uint32_t wiring_follow_pad(const Event *event) {
    lay_usual_wires();
    uint32_t held = 0;
    for (int i = 0; i < count; i++) {
        bool *live = &is_live[event->pad][i];
        *live = is_live_after(&wires[i], *live, event);
        held |= *live && wires[i].which != NO_SWITCH ? 1u << wires[i].which : 0;
    }
    return held;
}

void wiring_forget_pads(void) {
    memset(is_live, 0, sizeof is_live);
}
