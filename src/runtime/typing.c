#include "runtime/typing.h"

#include <ctype.h>
#include <string.h>

#include "platform/keys.h"

enum { FIRST_ON_KEYPAD = 84 };

static const char KEYPAD[] = "/*-+\0"
                             "1234567890.";
static const char PLAIN[] = "`1234567890-=[]\\;',./", SHIFTED[] = "~!@#$%^&*()_+{}|:\"<>?";

static bool is_held(const bool *held, int left) {
    return held[left] || held[left + SCANCODE_RIGHT_CTRL - SCANCODE_LEFT_CTRL];
}

char typing_character(const Event *press, const bool *held) {
    if (is_held(held, SCANCODE_LEFT_CTRL) || is_held(held, SCANCODE_LEFT_ALT) || is_held(held, SCANCODE_LEFT_GUI)) {
        return 0;
    }
    if (press->code >= FIRST_ON_KEYPAD && press->code < FIRST_ON_KEYPAD + (int)sizeof KEYPAD) {
        return KEYPAD[press->code - FIRST_ON_KEYPAD];
    }
    if (press->key < ' ' || press->key > '~') {
        return 0;
    }
    const char *plain = strchr(PLAIN, press->key);
    return (char)(!is_held(held, SCANCODE_LEFT_SHIFT) ? press->key
                  : plain                             ? SHIFTED[plain - PLAIN]
                                                      : toupper(press->key));
}
