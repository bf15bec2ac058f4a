#include "api/love/binding.h"
#include "api/love/event/queue.h"
#include "api/love/keyboard/keyboard.h"
#include "api/love/keyboard/names.h"
#include "api/love/thread/workers.h"
#include "api/love/window/mode.h"
#include "gfx/geometry.h"
#include "runtime/input.h"

static bool held[KEY_COUNT];

static struct {
    bool repeats, typing_is_off;
    Region typing_place;
} keyboard;

static void receive_key(const Event *event) {
    Key key = key_of_code(event->key);
    Variant name = variant_of_text(text_of(key_enum.names[key]));
    Variant place = variant_of_text(text_of(scancode_enum.names[scancode_known(event->code)]));
    if (event->kind == EVENT_KEY) {
        held[key] = event->down && key;
    }
    if (event->down) {
        POST("keypressed", name, place, variant_of_boolean(event->kind == EVENT_KEY_REPEAT));
    } else {
        POST("keyreleased", name, place);
    }
}

void keyboard_receive(const Event *event) {
    if (event->kind == EVENT_KEY || (event->kind == EVENT_KEY_REPEAT && keyboard.repeats)) {
        receive_key(event);
    } else if (event->kind == EVENT_TEXT && !keyboard.typing_is_off) {
        POST("textinput", variant_of_text(text_of(event->text)));
    } else if (event->kind == EVENT_TEXT_EDIT && !keyboard.typing_is_off) {
        POST("textedited", variant_of_text(text_of(event->text)), variant_of_number(event->x),
             variant_of_number(event->y));
    }
}

void keyboard_release_all(void) {
    memset(held, 0, sizeof held);
}

/// isDown(key: Key, second: Key = key, third: Key = key, more: nil) -> down: boolean
static bool keyboard_is_down(Key key, Key second, Key third) {
    return held[key] || held[second] || held[third];
}

static bool is_key_down(lua_State *L, int index) {
    return held[love_check_enum(L, index, &key_enum)];
}

/// isDown(...)
static int keyboard_is_any_down(lua_State *L) {
    return love_push_any(L, 1, is_key_down);
}

/// isScancodeDown(place: Scancode, second: Scancode = place, third: Scancode = place,
///     more: nil) -> down: boolean
static bool keyboard_is_scancode_down(Scancode place, Scancode second, Scancode third) {
    return input_state.keys[place] || input_state.keys[second] || input_state.keys[third];
}

static bool is_scancode_down(lua_State *L, int index) {
    return input_state.keys[love_check_enum(L, index, &scancode_enum)];
}

/// isScancodeDown(...)
static int keyboard_is_any_scancode_down(lua_State *L) {
    return love_push_any(L, 1, is_scancode_down);
}

/// getKeyFromScancode(place: Scancode) -> key: Key
static Key keyboard_get_key_from_scancode(Scancode place) {
    return key_of_code(key_at(place));
}

/// getScancodeFromKey(key: Key) -> place: Scancode
static Scancode keyboard_get_scancode_from_key(Key key) {
    return scancode_known(scancode_of(code_of_key(key)));
}

/// setKeyRepeat(on: boolean)
static void keyboard_set_key_repeat(bool on) {
    keyboard.repeats = on;
}

/// hasKeyRepeat() -> on: boolean
static bool keyboard_has_key_repeat(void) {
    return keyboard.repeats;
}

static void allow_typing(void) {
    keys_allow_typing(!keyboard.typing_is_off);
}

static void place_typing(void) {
    Region place = keyboard.typing_place;
    keys_set_typing_place(place.x, place.y, place.width, place.height);
}

static void switch_typing(bool on) {
    keyboard.typing_is_off = !on;
    workers_ask_main(allow_typing);
}

/// setTextInput(on: boolean, x, y, width, height)
static void keyboard_set_text_input_at(bool on, double x, double y, double width, double height) {
    double scale = mode_units_scale();
    keyboard.typing_place = (Region){api_integer(x / scale), api_integer(y / scale), api_integer(width / scale),
                                     api_integer(height / scale)};
    workers_ask_main(place_typing);
    switch_typing(on);
}

/// setTextInput(on: boolean)
static void keyboard_set_text_input(bool on) {
    switch_typing(on);
}

/// hasTextInput() -> on: boolean
static bool keyboard_has_text_input(void) {
    return !keyboard.typing_is_off;
}

/// hasScreenKeyboard() -> has: boolean
static bool keyboard_has_screen_keyboard(void) {
    return false;
}

static bool keyboard_start(lua_State *L) {
    (void)L;
    key_names_prepare();
    return true;
}

static void keyboard_stop(void) {
    keyboard.repeats = false;
    switch_typing(true);
}

LOVE_MODULE("keyboard", .start = keyboard_start, .stop = keyboard_stop)

#include "api/love/keyboard/keyboard_api.bindings.h"
