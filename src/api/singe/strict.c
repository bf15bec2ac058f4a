// The book's dialect: everything that its scripts can see, and their part of a frame.
#include <ctype.h>
#include <lauxlib.h>

#include "api/kit/bump.h"
#include "api/kit/kit.h"
#include "api/singe/callbacks.h"
#include "api/singe/channels.h"
#include "api/singe/controls.h"
#include "api/singe/dialect.h"
#include "api/singe/libraries.h"
#include "api/singe/overlay.h"
#include "api/singe/space/space.h"
#include "api/singe/system.h"
#include "base/memory.h"
#include "runtime/input.h"
#include "runtime/run.h"
#include "script/api.h"
#include "script/values.h"

extern const ApiModule singe_animation_api, singe_disc_api, singe_font_api, singe_input_api, singe_overlay_api,
    singe_sprite_api, singe_silhouette_api, singe_sound_api, singe_system_api;

static const ApiModule *const MODULES[] = {
    &singe_animation_api,  &singe_disc_api,  &singe_font_api,   &singe_input_api,  &singe_overlay_api,
    &singe_silhouette_api, &singe_sound_api, &singe_sprite_api, &singe_system_api,
};

#define SAME_IN_LUA(name)                                                                                              \
    { #name, name }

static const struct {
    const char *name;
    int value;
} CONSTANTS[] = {
    SAME_IN_LUA(SWITCH_UP),
    SAME_IN_LUA(SWITCH_LEFT),
    SAME_IN_LUA(SWITCH_DOWN),
    SAME_IN_LUA(SWITCH_RIGHT),
    SAME_IN_LUA(SWITCH_START1),
    SAME_IN_LUA(SWITCH_START2),
    SAME_IN_LUA(SWITCH_BUTTON1),
    SAME_IN_LUA(SWITCH_BUTTON2),
    SAME_IN_LUA(SWITCH_BUTTON3),
    SAME_IN_LUA(SWITCH_COIN1),
    SAME_IN_LUA(SWITCH_COIN2),
    SAME_IN_LUA(SWITCH_SKILL1),
    SAME_IN_LUA(SWITCH_SKILL2),
    SAME_IN_LUA(SWITCH_SKILL3),
    SAME_IN_LUA(SWITCH_SERVICE),
    SAME_IN_LUA(SWITCH_TEST),
    SAME_IN_LUA(SWITCH_RESET),
    SAME_IN_LUA(SWITCH_SCREENSHOT),
    SAME_IN_LUA(SWITCH_QUIT),
    SAME_IN_LUA(SWITCH_PAUSE),
    SAME_IN_LUA(SWITCH_CONSOLE),
    SAME_IN_LUA(SWITCH_BUTTON4),
    SAME_IN_LUA(SWITCH_TILT),
    {"SWITCH_GRAB", 23},
    SAME_IN_LUA(SWITCH_WHEEL_UP),
    SAME_IN_LUA(SWITCH_WHEEL_DOWN),
    SAME_IN_LUA(OVERLAY_NOT_UPDATED),
    SAME_IN_LUA(OVERLAY_UPDATED),
    SAME_IN_LUA(OVERLAY_FULL),
    SAME_IN_LUA(OVERLAY_HALF),
    SAME_IN_LUA(OVERLAY_OVERSIZE),
    SAME_IN_LUA(MODE_NORMAL),
    SAME_IN_LUA(MODE_FULL),
    SAME_IN_LUA(FONT_QUALITY_SOLID),
    SAME_IN_LUA(FONT_QUALITY_SHADED),
    SAME_IN_LUA(FONT_QUALITY_BLENDED),
    {"SOUND_ERROR_INVALID", -1},
    {"SOUND_REMOVE_HANDLE", -1},
    SAME_IN_LUA(SOUND_ERROR_FULL),
    {"MOUSE_SINGLE", 100},
    {"SINGLE_MOUSE", 100},
    {"MOUSE_MANY", 200},
    {"MANY_MOUSE", 200},
};

// Makes a global table of names and their numbers. "Left Ctrl" becomes LEFT_CTRL.
static void install_names(lua_State *L, const char *table, int count, const char *(*name_of)(int)) {
    lua_newtable(L);
    // Backwards, so that of two with one name the more usual, which comes first, wins.
    for (int number = count - 1; number >= 0; number--) {
        char key[32] = "";
        for (size_t i = 0; name_of(number)[i] && i < sizeof key - 1; i++) {
            key[i] = name_of(number)[i] == ' ' ? '_' : (char)toupper(name_of(number)[i]);
        }
        if (key[0]) {
            values_set_number(L, key, number);
        }
    }
    lua_setglobal(L, table);
}

static void start(lua_State *L, const char *script_path) {
    system_start(script_path);
    for (size_t i = 0; i < COUNT_OF(MODULES); i++) {
        api_install(L, LUA_GLOBALSINDEX, MODULES[i]);
    }
    for (size_t i = 0; i < COUNT_OF(CONSTANTS); i++) {
        lua_pushinteger(L, CONSTANTS[i].value);
        lua_setglobal(L, CONSTANTS[i].name);
    }
    install_names(L, "SCANCODE", SCANCODE_COUNT, scancode_name);
    install_names(L, "CONTROLLER_BUTTON", PAD_BUTTON_COUNT, gamepad_button_name);
    install_names(L, "CONTROLLER_AXIS", PAD_AXIS_COUNT, gamepad_axis_name);
    kit_install(L, LUA_GLOBALSINDEX);
    kit_bundle_bump(L);
    space_install(L);
    libraries_install(L);
}

static bool update(lua_State *L, double seconds) {
    kit_update(L, seconds);
    controls_deliver(L);
    channels_deliver(L);
    space_update(L, run_frame() > 1 ? seconds : 0);
    bool updated = true;
    if (callback_push(L, ON_OVERLAY_UPDATE)) {
        lua_call(L, 0, 1);
        updated = lua_type(L, -1) != LUA_TNUMBER || lua_tonumber(L, -1) != OVERLAY_NOT_UPDATED;
        lua_pop(L, 1);
    }
    return updated;
}

const SingeDialect strict_dialect = {start, update, .stop = handles_release_all};
