#include <math.h>

#include "api/love/binding.h"
#include "api/love/joystick/joystick.h"
#include "base/embed.h"
#include "base/memory.h"
#include "runtime/game_time.h"
#include "runtime/input.h"
#include "script/values.h"

EMBED_LUA(mappings_glue, "api/love/joystick/mappings.lua")

typedef int GamepadAxis, GamepadButton;

static const Enum gamepad_axis_enum = {"gamepad axis", GAMEPAD_AXIS_NAMES, PAD_AXIS_COUNT, .is_unlisted = true};
static const Enum gamepad_button_enum = {"gamepad button", GAMEPAD_BUTTON_NAMES, GAMEPAD_BUTTON_COUNT,
                                         .is_unlisted = true};

/// getJoysticks() -> joysticks: table
static void joystick_get_joysticks(lua_State *L) {
    lua_createtable(L, joysticks_count(), 0);
    for (int i = 0; i < joysticks_count(); i++) {
        love_push(L, joysticks_at(i));
        lua_rawseti(L, -2, i + 1);
    }
}

/// getJoystickCount() -> count: integer
static int joystick_get_joystick_count(void) {
    return joysticks_count();
}

// mappings.lua takes these two for itself.

/// _getMapping(...)
static int joystick_get_mapping(lua_State *L) {
    return values_push_new_text(L, gamepad_mapping(luaL_checkstring(L, 1)));
}

/// _addMapping(mapping: string) -> added: boolean
static bool joystick_add_mapping(const char *mapping) {
    bool added = gamepad_add_mapping(mapping);
    for (int i = 0; added && i < joysticks_count(); i++) {
        joysticks_at(i)->is_gamepad |= strncmp(mapping, joysticks_at(i)->guid, PAD_GUID_SIZE - 1) == 0;
    }
    return added;
}

// What it is.

/// Joystick:isConnected() -> connected: boolean
static bool joystick_is_connected(Joystick *joystick) {
    return joystick->pad != NO_PAD;
}

/// Joystick:getConnectedIndex() -> index: integer
static Outcome joystick_get_connected_index(Joystick *joystick, int *index) {
    for (*index = 1; *index <= joysticks_count(); ++*index) {
        if (joysticks_at(*index - 1) == joystick) {
            return OUTCOME_DONE;
        }
    }
    return OUTCOME_NIL;
}

/// Joystick:getID(...)
static int joystick_get_id(lua_State *L) {
    Joystick *joystick = love_check(L, 1, &joystick_type);
    lua_pushinteger(L, joystick->id);
    if (joystick_is_connected(joystick)) {
        lua_pushinteger(L, joystick->instance);
    } else {
        lua_pushnil(L);
    }
    return 2;
}

/// Joystick:getName() -> name: string
static const char *joystick_get_name(Joystick *joystick) {
    return joystick->name;
}

/// Joystick:getGUID() -> guid: string
static const char *joystick_get_guid(Joystick *joystick) {
    return joystick->guid;
}

/// Joystick:getDeviceInfo() -> vendor: integer, product: integer, version: integer
static void joystick_get_device_info(Joystick *joystick, int *vendor, int *product, int *version) {
    *vendor = joystick->vendor;
    *product = joystick->product;
    *version = joystick->version;
}

// Its own controls.

/// Joystick:getAxisCount() -> count: integer
static int joystick_get_axis_count(Joystick *joystick) {
    return joystick->axis_count;
}

/// Joystick:getButtonCount() -> count: integer
static int joystick_get_button_count(Joystick *joystick) {
    return joystick->button_count;
}

/// Joystick:getHatCount() -> count: integer
static int joystick_get_hat_count(Joystick *joystick) {
    return joystick->hat_count;
}

/// Joystick:getAxis(axis: integer) -> value
static double joystick_get_axis(Joystick *joystick, int axis) {
    return axis >= 1 && axis <= joystick->axis_count ? joystick_axis_value(joystick->axes[axis - 1]) : 0;
}

/// Joystick:getAxes(...)
static int joystick_get_axes(lua_State *L) {
    Joystick *joystick = love_check(L, 1, &joystick_type);
    luaL_checkstack(L, joystick->axis_count, NULL);
    for (int axis = 1; axis <= joystick->axis_count; axis++) {
        lua_pushnumber(L, joystick_get_axis(joystick, axis));
    }
    return joystick->axis_count;
}

/// Joystick:getHat(hat: integer) -> direction: string
static const char *joystick_get_hat(Joystick *joystick, int hat) {
    return hat >= 1 && hat <= joystick->hat_count ? HAT_NAMES[joystick->hats[hat - 1]] : "";
}

/// Joystick:isDown(buttons: numbers) -> down: boolean
static bool joystick_is_down(Joystick *joystick, Numbers buttons) {
    bool down = false;
    for (size_t i = 0; i < buttons.count; i++) {
        int button = api_integer(buttons.values[i]);
        down |= button >= 1 && button <= joystick->button_count && joystick->buttons[button - 1];
    }
    return down;
}

// As a gamepad.

/// Joystick:isGamepad() -> is: boolean
static bool joystick_is_gamepad(Joystick *joystick) {
    return joystick->is_gamepad;
}

/// Joystick:getGamepadAxis(axis: GamepadAxis) -> value
static double joystick_get_gamepad_axis(Joystick *joystick, GamepadAxis axis) {
    return joystick->pad == NO_PAD ? 0 : joystick_axis_value(input_state.pads[joystick->pad].axes[axis]);
}

/// Joystick:isGamepadDown(button: GamepadButton, more: nil) -> down: boolean
static bool joystick_is_gamepad_down(Joystick *joystick, GamepadButton button) {
    return joystick->pad != NO_PAD && input_state.pads[joystick->pad].buttons[button];
}

/// Joystick:isGamepadDown(button: GamepadButton, other: GamepadButton, more: nil) -> down: boolean
static bool joystick_is_either_gamepad_down(Joystick *joystick, GamepadButton button, GamepadButton other) {
    return joystick_is_gamepad_down(joystick, button) || joystick_is_gamepad_down(joystick, other);
}

static bool is_gamepad_button_down(lua_State *L, int index) {
    return joystick_is_gamepad_down(love_check(L, 1, &joystick_type), love_check_enum(L, index, &gamepad_button_enum));
}

/// Joystick:isGamepadDown(...)
static int joystick_is_any_gamepad_down(lua_State *L) {
    love_check(L, 1, &joystick_type);
    if (!lua_istable(L, 2)) {
        luaL_checkstring(L, 2);
    }
    return love_push_any(L, 2, is_gamepad_button_down);
}

// Rumbling.

/// Joystick:isVibrationSupported() -> supported: boolean
static bool joystick_is_vibration_supported(Joystick *joystick) {
    return joystick->rumbles;
}

/// Joystick:setVibration(heavy = 0, light = heavy, seconds = -1) -> done: boolean
static bool joystick_set_vibration(Joystick *joystick, double heavy, double light, double seconds) {
    if (joystick->rumbles) {
        seconds = seconds >= 0 ? seconds : INFINITY;
        joystick->heavy_motor = clamp(heavy, 0, 1);
        joystick->light_motor = clamp(light, 0, 1);
        joystick->rumbles_until = game_time() + seconds;
        gamepad_rumble(joystick->pad, joystick->heavy_motor, joystick->light_motor, seconds);
    }
    return joystick->rumbles;
}

/// Joystick:getVibration() -> heavy, light
static void joystick_get_vibration(Joystick *joystick, double *heavy, double *light) {
    bool lasts = game_time() < joystick->rumbles_until;
    *heavy = lasts ? (float)joystick->heavy_motor : 0;
    *light = lasts ? (float)joystick->light_motor : 0;
}

static bool joystick_start(lua_State *L) {
    (void)L;
    joysticks_start();
    return true;
}

LOVE_MODULE("joystick", .start = joystick_start, .glue = mappings_glue, .stop = joysticks_stop,
            .is_for_main_thread = true)

#include "api/love/joystick/joystick_api.bindings.h"
