#include "platform/events.h"

#include <SDL.h>

#include "platform/gamepad.h"
#include "platform/watchdog.h"
#include "platform/window.h"

static char *latest_text; // From SDL's allocator.

static bool translate_connection(int device_index, Event *to) {
    *to = (Event){EVENT_PAD_CONNECTION, .down = true, .pad = gamepad_connect(device_index)};
    if (to->pad != NO_PAD) {
        to->text = latest_text = SDL_strdup(gamepad_describe(to->pad).text);
    }
    return to->pad != NO_PAD;
}

static bool translate_gamepad(const SDL_Event *from, Event *to) {
    switch (from->type) {
    case SDL_JOYDEVICEADDED:
        return translate_connection(from->jdevice.which, to);
    case SDL_JOYDEVICEREMOVED:
        *to = (Event){EVENT_PAD_CONNECTION, .pad = gamepad_disconnect(from->jdevice.which)};
        return to->pad != NO_PAD;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        *to = (Event){EVENT_PAD_BUTTON, .down = from->cbutton.state, .code = from->cbutton.button};
        break;
    case SDL_CONTROLLERAXISMOTION:
        *to = (Event){EVENT_PAD_AXIS, .code = from->caxis.axis, .x = from->caxis.value};
        break;
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP:
        *to = (Event){EVENT_JOYSTICK_BUTTON, .down = from->jbutton.state, .code = from->jbutton.button};
        break;
    case SDL_JOYAXISMOTION:
        *to = (Event){EVENT_JOYSTICK_AXIS, .code = from->jaxis.axis, .x = from->jaxis.value};
        break;
    case SDL_JOYHATMOTION:
        *to = (Event){EVENT_JOYSTICK_HAT, .code = from->jhat.hat, .x = from->jhat.value};
        return (to->pad = gamepad_of(from->jhat.which)) != NO_PAD && HAT_NAMES[from->jhat.value % HAT_POSITIONS];
    default:
        return false;
    }
    to->pad = gamepad_of(from->jbutton.which); // All these events have it in the same place.
    return to->pad != NO_PAD;
}

// Sizes and places are those of now, since the game may have changed them after SDL queued the event.
static bool translate_window(const SDL_WindowEvent *from, Event *to) {
    static const SDL_WindowEventID changes[WINDOW_CHANGE_COUNT] = {
        SDL_WINDOWEVENT_FOCUS_GAINED, SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_ENTER,
        SDL_WINDOWEVENT_LEAVE,        SDL_WINDOWEVENT_SHOWN,      SDL_WINDOWEVENT_HIDDEN,
        SDL_WINDOWEVENT_MINIMIZED,    SDL_WINDOWEVENT_MAXIMIZED,  SDL_WINDOWEVENT_RESTORED,
    };
    if (from->event == SDL_WINDOWEVENT_SIZE_CHANGED) {
        Size units = window_size(), pixels = window_pixel_size();
        *to = (Event){EVENT_RESIZE, .x = units.width, .y = units.height, .dx = pixels.width, .dy = pixels.height};
        return true;
    }
    if (from->event == SDL_WINDOWEVENT_MOVED) {
        WindowPlace place = window_place();
        *to = (Event){EVENT_PLACE, .code = place.display, .x = place.x, .y = place.y};
        return true;
    }
    *to = (Event){.kind = EVENT_WINDOW};
    while (to->code < WINDOW_CHANGE_COUNT && changes[to->code] != from->event) {
        to->code++;
    }
    return to->code < WINDOW_CHANGE_COUNT;
}

static Event translate_finger(const SDL_TouchFingerEvent *from) {
    Size size = window_size();
    int phase = from->type == SDL_FINGERDOWN ? TOUCH_DOWN : from->type == SDL_FINGERUP ? TOUCH_UP : TOUCH_MOVE;
    return (Event){EVENT_TOUCH,
                   .code = phase,
                   .finger = from->fingerId & INT32_MAX,
                   .x = from->x * (double)size.width,
                   .y = from->y * (double)size.height,
                   .pressure = from->pressure};
}

static bool translate_pointer(const SDL_Event *from, Event *to) {
    switch (from->type) {
    case SDL_MOUSEMOTION:
        *to = (Event){EVENT_MOUSE_MOVE,       .by_touch = from->motion.which == SDL_TOUCH_MOUSEID,
                      .has_motion = true,     .x = from->motion.x,
                      .y = from->motion.y,    .dx = from->motion.xrel,
                      .dy = from->motion.yrel};
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        *to = (Event){EVENT_MOUSE_BUTTON, .down = from->button.state, .code = from->button.button,
                      .by_touch = from->button.which == SDL_TOUCH_MOUSEID, .clicks = from->button.clicks};
        return to->code < MOUSE_BUTTON_COUNT;
    case SDL_MOUSEWHEEL:
        *to = (Event){EVENT_WHEEL, .x = from->wheel.x, .y = from->wheel.y};
        return true;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        *to = translate_finger(&from->tfinger);
        return true;
    default:
        return translate_gamepad(from, to);
    }
}

static bool translate(const SDL_Event *from, Event *to) {
    switch (from->type) {
    case SDL_QUIT:
        *to = (Event){.kind = EVENT_CLOSE};
        return true;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        *to = (Event){from->key.repeat ? EVENT_KEY_REPEAT : EVENT_KEY, .down = from->key.state,
                      .code = from->key.keysym.scancode, .key = from->key.keysym.sym};
        return SDL_GetScancodeName(to->code)[0]; // A key without a name could not be recorded.
    case SDL_TEXTINPUT:
        *to = (Event){EVENT_TEXT, .text = latest_text = SDL_strdup(from->text.text)};
        return true;
    case SDL_TEXTEDITING:
        *to = (Event){EVENT_TEXT_EDIT, .text = latest_text = SDL_strdup(from->edit.text), .x = from->edit.start,
                      .y = from->edit.length};
        return true;
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        *to = (Event){EVENT_DROP, .text = latest_text = from->drop.file};
        return from->type == SDL_DROPFILE;
    case SDL_WINDOWEVENT:
        return translate_window(&from->window, to);
    default:
        return translate_pointer(from, to);
    }
}

bool events_poll(Event *event) {
    static bool is_partway; // Through the events that SDL last gathered.
    if (!is_partway) {
        watchdog_feed();
        gamepads_update();
    }
    SDL_Event raw;
    do {
        SDL_free(latest_text);
        latest_text = NULL;
        is_partway = SDL_PollEvent(&raw);
    } while (is_partway && !translate(&raw, event));
    return is_partway;
}

bool events_quit_is_waiting(void) {
    return SDL_QuitRequested();
}
