#include "platform/keys.h"

#include <SDL.h>

#include "base/spelling.h"

const char *scancode_name(int scancode) {
    return SDL_GetScancodeName(scancode);
}

int scancode_named(const char *name) {
    return SDL_GetScancodeFromName(name);
}

const char *key_name(int key) {
    return SDL_GetKeyName(key);
}

int key_named(const char *name) {
    return SDL_GetKeyFromName(name);
}

const char *scancode_name_near(const char *name) {
    const char *names[SCANCODE_COUNT];
    for (int scancode = 0; scancode < SCANCODE_COUNT; scancode++) {
        names[scancode] = scancode_name(scancode);
    }
    return spelling_nearest(name, names, SCANCODE_COUNT);
}
