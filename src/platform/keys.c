#include "platform/keys.h"

#include <SDL.h>

#include "base/spelling.h"

// X11 and Wayland have SDL rename this one key, and a name must mean the same headless.
static const char APPLICATION[] = "Application";

const char *scancode_name(int scancode) {
    return scancode == SDL_SCANCODE_APPLICATION ? APPLICATION : SDL_GetScancodeName(scancode);
}

int scancode_named(const char *name) {
    return SDL_strcasecmp(name, APPLICATION) == 0 ? SDL_SCANCODE_APPLICATION : SDL_GetScancodeFromName(name);
}

const char *key_name(int key) {
    return key == SDLK_APPLICATION ? APPLICATION : SDL_GetKeyName(key);
}

int key_named(const char *name) {
    int key = SDL_strcasecmp(name, APPLICATION) == 0 ? SDLK_APPLICATION : SDL_GetKeyFromName(name);
    // SDL makes some character of any two or three bytes that start as UTF-8 does.
    return SDL_strcasecmp(name, key_name(key)) == 0 ? key : SDLK_UNKNOWN;
}

const char *scancode_name_near(const char *name) {
    const char *names[SCANCODE_COUNT];
    for (int scancode = 0; scancode < SCANCODE_COUNT; scancode++) {
        names[scancode] = scancode_name(scancode);
    }
    return spelling_nearest(name, names, SCANCODE_COUNT);
}

int key_at(int scancode) {
    return SDL_GetKeyFromScancode(scancode);
}

int scancode_of(int key) {
    return SDL_GetScancodeFromKey(key);
}

void keys_allow_typing(bool allowed) {
    (allowed ? SDL_StartTextInput : SDL_StopTextInput)();
}

void keys_set_typing_place(int x, int y, int width, int height) {
    SDL_SetTextInputRect(&(SDL_Rect){x, y, width, height});
}
