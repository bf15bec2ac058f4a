#include "platform/gamepad.h"

#include <SDL.h>

#include "base/failure.h"

_Static_assert((int)PAD_RIGHT == SDL_CONTROLLER_BUTTON_DPAD_RIGHT && (int)PAD_AXIS_COUNT == SDL_CONTROLLER_AXIS_MAX &&
                   (int)PAD_BUTTON_COUNT == SDL_CONTROLLER_BUTTON_MAX,
               "Buttons and axes have SDL's numbers.");

static SDL_GameController *pads[PAD_COUNT];

void gamepads_start(void) {
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
        warn("Gamepads will not work: %s.", SDL_GetError());
    }
}

static int find(const SDL_GameController *controller) {
    for (int pad = 0; pad < PAD_COUNT; pad++) {
        if (pads[pad] == controller) {
            return pad;
        }
    }
    return NO_PAD;
}

int gamepad_of(int instance) {
    const SDL_GameController *controller = SDL_GameControllerFromInstanceID(instance);
    return controller ? find(controller) : NO_PAD;
}

int gamepad_connect(int device_index) {
    int pad = find(NULL);
    if (pad == NO_PAD || gamepad_of(SDL_JoystickGetDeviceInstanceID(device_index)) != NO_PAD) {
        return NO_PAD;
    }
    pads[pad] = SDL_GameControllerOpen(device_index);
    return pads[pad] ? pad : NO_PAD;
}

int gamepad_disconnect(int instance) {
    int pad = gamepad_of(instance);
    if (pad != NO_PAD) {
        SDL_GameControllerClose(pads[pad]);
        pads[pad] = NULL;
    }
    return pad;
}

bool gamepad_is_connected(int pad) {
    return pads[pad] != NULL;
}

void gamepad_rumble(int pad, double strength, double seconds) {
    if (pads[pad]) {
        Uint16 level = (Uint16)(strength * 0xFFFF);
        SDL_GameControllerRumble(pads[pad], level, level, (Uint32)(seconds * 1000));
    }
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
