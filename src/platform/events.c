#include "platform/events.h"

#include <SDL.h>

#include "platform/gamepad.h"

static bool translate_gamepad(const SDL_Event *from, Event *to) {
    switch (from->type) {
    case SDL_CONTROLLERDEVICEADDED:
        *to = (Event){EVENT_PAD_CONNECTION, .down = true, .pad = gamepad_connect(from->cdevice.which)};
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        *to = (Event){EVENT_PAD_CONNECTION, .pad = gamepad_disconnect(from->cdevice.which)};
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        *to = (Event){EVENT_PAD_BUTTON, .down = from->cbutton.state, .pad = gamepad_of(from->cbutton.which),
                      .code = from->cbutton.button};
        break;
    case SDL_CONTROLLERAXISMOTION:
        *to = (Event){EVENT_PAD_AXIS, .pad = gamepad_of(from->caxis.which), .code = from->caxis.axis,
                      .x = from->caxis.value};
        break;
    default:
        return false;
    }
    return to->pad != NO_PAD;
}

static bool translate(const SDL_Event *from, Event *to) {
    switch (from->type) {
    case SDL_QUIT:
        *to = (Event){.kind = EVENT_QUIT};
        return true;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        *to =
            (Event){EVENT_KEY, .down = from->key.state, .code = from->key.keysym.scancode, .key = from->key.keysym.sym};
        return !from->key.repeat && SDL_GetScancodeName(to->code)[0]; // A key without a name could not be recorded.
    case SDL_MOUSEMOTION:
        *to = (Event){EVENT_MOUSE_MOVE, .x = from->motion.x, .y = from->motion.y};
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        *to = (Event){EVENT_MOUSE_BUTTON, .down = from->button.state, .code = from->button.button};
        return to->code < MOUSE_BUTTON_COUNT;
    case SDL_MOUSEWHEEL:
        *to = (Event){EVENT_WHEEL, .x = from->wheel.x, .y = from->wheel.y};
        return true;
    default:
        return translate_gamepad(from, to);
    }
}

bool events_poll(Event *event) {
    for (SDL_Event raw; SDL_PollEvent(&raw);) {
        if (translate(&raw, event)) {
            return true;
        }
    }
    return false;
}
