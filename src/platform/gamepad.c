#include "platform/gamepad.h"

#include <SDL.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "platform/clock.h"

_Static_assert((int)PAD_RIGHT == SDL_CONTROLLER_BUTTON_DPAD_RIGHT && (int)PAD_AXIS_COUNT == SDL_CONTROLLER_AXIS_MAX &&
                   (int)PAD_BUTTON_COUNT == SDL_CONTROLLER_BUTTON_MAX,
               "Buttons and axes have SDL's numbers.");

static struct {
    SDL_Joystick *joystick;
    SDL_GameController *controller; // NULL for a joystick whose layout is not known.
} pads[PAD_COUNT];

static bool any_joystick;

void gamepads_start(void) {
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    if (!SDL_WasInit(SDL_INIT_GAMECONTROLLER) && SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
        warn("Gamepads will not work: %s.", SDL_GetError());
    }
}

void gamepads_start_all(void) {
    any_joystick = true;
    gamepads_start();
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        gamepad_connect(device);
    }
}

void gamepads_update(void) {
    static const double SECONDS_A_LOOK = 0.1;
    static double next_look;
    bool is_due = clock_roughly_now() >= next_look;
    for (int pad = 0; pad < PAD_COUNT; pad++) {
        is_due |= gamepad_is_connected(pad);
    }
    if (is_due) {
        SDL_JoystickUpdate();
        next_look = clock_roughly_now() + SECONDS_A_LOOK;
    }
}

static int find(const SDL_Joystick *joystick) {
    for (int pad = 0; pad < PAD_COUNT; pad++) {
        if (pads[pad].joystick == joystick) {
            return pad;
        }
    }
    return NO_PAD;
}

int gamepad_of(int instance) {
    const SDL_Joystick *joystick = SDL_JoystickFromInstanceID(instance);
    return joystick ? find(joystick) : NO_PAD;
}

int gamepad_connect(int device_index) {
    int pad = gamepad_of(SDL_JoystickGetDeviceInstanceID(device_index));
    if (pad != NO_PAD && pads[pad].controller) {
        return pad;
    }
    bool is_gamepad = SDL_IsGameController(device_index);
    if (pad == NO_PAD && (is_gamepad || any_joystick) && (pad = find(NULL)) != NO_PAD) {
        pads[pad].joystick = SDL_JoystickOpen(device_index);
    }
    if (pad == NO_PAD || !pads[pad].joystick) {
        return NO_PAD;
    }
    if (is_gamepad) {
        pads[pad].controller = SDL_GameControllerOpen(device_index);
    }
    return pad;
}

int gamepad_disconnect(int instance) {
    int pad = gamepad_of(instance);
    if (pad != NO_PAD) {
        SDL_GameControllerClose(pads[pad].controller);
        SDL_JoystickClose(pads[pad].joystick);
        pads[pad].controller = NULL;
        pads[pad].joystick = NULL;
    }
    return pad;
}

void gamepads_listen_unfocused(bool listening) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, listening ? "1" : "0");
}

bool gamepad_is_connected(int pad) {
    return pads[pad].joystick != NULL;
}

PadDescription gamepad_describe(int pad) {
    SDL_Joystick *joystick = pads[pad].joystick;
    char guid[PAD_GUID_SIZE];
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick), guid, sizeof guid);
    const char *name = SDL_JoystickName(joystick);
    PadDescription description;
    snprintf(description.text, sizeof description.text, "%s %d %d %d %d %d %d %d %d %s", guid,
             pads[pad].controller != NULL, SDL_JoystickHasRumble(joystick), SDL_JoystickNumAxes(joystick),
             SDL_JoystickNumButtons(joystick), SDL_JoystickNumHats(joystick), SDL_JoystickGetVendor(joystick),
             SDL_JoystickGetProduct(joystick), SDL_JoystickGetProductVersion(joystick), name ? name : "");
    return description;
}

void gamepad_rumble(int pad, double heavy, double light, double seconds) {
    if (pads[pad].joystick) {
        SDL_JoystickRumble(pads[pad].joystick, (Uint16)(heavy * 0xFFFF), (Uint16)(light * 0xFFFF),
                           (Uint32)clamp(seconds * 1000, 0, UINT32_MAX));
    }
}

bool gamepad_add_mapping(const char *mapping) {
    gamepads_start();
    bool added = SDL_GameControllerAddMapping(mapping) >= 0;
    if (added && any_joystick) {
        gamepads_start_all();
    }
    return added;
}

char *gamepad_mapping(const char *guid) {
    gamepads_start();
    SDL_JoystickGUID wanted = SDL_JoystickGetGUIDFromString(guid);
    char *theirs = SDL_GameControllerMappingForGUID(wanted);
    // That finds nothing for a GUID with a checksum in it, which a connected pad's has.
    for (int pad = 0; !theirs && pad < PAD_COUNT; pad++) {
        if (pads[pad].controller && memcmp(SDL_JoystickGetGUID(pads[pad].joystick).data, &wanted, sizeof wanted) == 0) {
            theirs = SDL_GameControllerMapping(pads[pad].controller);
        }
    }
    char *mapping = theirs ? copy_text(theirs) : NULL;
    SDL_free(theirs);
    return mapping;
}

const char *gamepad_button_name(int button) {
    return SDL_GameControllerGetStringForButton(button);
}

int gamepad_button_named(const char *name) {
    return SDL_GameControllerGetButtonFromString(name);
}

const char *gamepad_axis_name(int axis) {
    return SDL_GameControllerGetStringForAxis(axis);
}

int gamepad_axis_named(const char *name) {
    return SDL_GameControllerGetAxisFromString(name);
}

const char *const HAT_NAMES[HAT_POSITIONS] = {
    "c",
    [HAT_UP] = "u",
    [HAT_RIGHT] = "r",
    [HAT_DOWN] = "d",
    [HAT_LEFT] = "l",
    [HAT_RIGHT | HAT_UP] = "ru",
    [HAT_RIGHT | HAT_DOWN] = "rd",
    [HAT_LEFT | HAT_UP] = "lu",
    [HAT_LEFT | HAT_DOWN] = "ld",
};
