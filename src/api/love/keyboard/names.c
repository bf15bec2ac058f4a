#include "api/love/keyboard/names.h"

#include "base/memory.h"

// clang-format off
static const char *const SCANCODE_NAMES[SCANCODE_COUNT] = {
    "unknown",
    [4] = "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r", "s", "t", "u", "v",
    "w", "x", "y", "z", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    [40] = "return", "escape", "backspace", "tab", "space", "-", "=", "[", "]", "\\", "nonus#", ";", "'", "`", ",", ".",
    "/",
    [57] = "capslock", "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12", "printscreen",
    "scrolllock", "pause", "insert", "home", "pageup", "delete", "end", "pagedown", "right", "left", "down", "up",
    [83] = "numlock", "kp/", "kp*", "kp-", "kp+", "kpenter", "kp1", "kp2", "kp3", "kp4", "kp5", "kp6", "kp7", "kp8",
    "kp9", "kp0", "kp.", "nonusbackslash", "application", "power", "kp=",
    [104] = "f13", "f14", "f15", "f16", "f17", "f18", "f19", "f20", "f21", "f22", "f23", "f24", "execute", "help",
    "menu", "select", "stop", "again", "undo", "cut", "copy", "paste", "find", "mute", "volumeup", "volumedown",
    [133] = "kp,", "kp=400", "international1", "international2", "international3", "international4", "international5",
    "international6", "international7", "international8", "international9", "lang1", "lang2", "lang3", "lang4", "lang5",
    "lang6", "lang7", "lang8", "lang9",
    [153] = "alterase", "sysreq", "cancel", "clear", "prior", "return2", "separator", "out", "oper", "clearagain",
    "crsel", "exsel",
    [176] = "kp00", "kp000", "thsousandsseparator", "decimalseparator", "currencyunit", "currencysubunit", "kp(", "kp)",
    "kp{", "kp}", "kptab", "kpbackspace", "kpa", "kpb", "kpc", "kpd", "kpe", "kpf", "kpxor", "kpower", "kp%", "kp<",
    "kp>", "kp&", "kp&&", "kp|", "kp||", "kp:", "kp#", "kp ", "kp@", "kp!", "kpmemstore", "kpmemrecall", "kpmemclear",
    "kpmem+", "kpmem-", "kpmem*", "kpmem/", "kp+-", "kpclear", "kpclearentry", "kpbinary", "kpoctal", "kpdecimal",
    "kphex",
    [224] = "lctrl", "lshift", "lalt", "lgui", "rctrl", "rshift", "ralt", "rgui",
    [257] = "mode", "audionext", "audioprev", "audiostop", "audioplay", "audiomute", "mediaselect", "www", "mail",
    "calculator", "computer", "acsearch", "achome", "acback", "acforward", "acstop", "acrefresh", "acbookmarks",
    "brightnessdown", "brightnessup", "displayswitch", "kbdillumtoggle", "kbdillumdown", "kbdillumup", "eject", "sleep",
    "app1", "app2",
};

// To begin with, those that are neither a character nor named as their place is.
static const char *key_names[KEY_COUNT] = {
    "unknown", ['\b'] = "backspace", ['\t'] = "tab", ['\r'] = "return", ['\033'] = "escape", [' '] = "space",
    ['\177'] = "delete",
    [FIRST_PLACED_KEY + 268] = "appsearch", "apphome", "appback", "appforward", "appstop", "apprefresh", "appbookmarks",
};
// clang-format on

typedef struct {
    int first, last;
} Span;

static const Span CHARACTERS[] = {{'!', '@'}, {'[', 'z'}};
static const Span NAMED_AS_PLACED[] = {{57, 75},   {77, 99},   {101, 129}, {133, 133}, {153, 162},
                                       {178, 181}, {224, 231}, {257, 267}, {275, 282}};

const Enum scancode_enum = {.what = "scancode", .names = SCANCODE_NAMES, .count = SCANCODE_COUNT};
const Enum key_enum = {.what = "key constant", .names = key_names, .count = KEY_COUNT};

void key_names_prepare(void) {
    static char characters[FIRST_PLACED_KEY][2];
    if (key_names['a']) {
        return;
    }
    for (const Span *span = CHARACTERS; span < CHARACTERS + COUNT_OF(CHARACTERS); span++) {
        for (Key key = span->first; key <= span->last; key++) {
            characters[key][0] = (char)key;
            key_names[key] = characters[key];
        }
    }
    for (const Span *span = NAMED_AS_PLACED; span < NAMED_AS_PLACED + COUNT_OF(NAMED_AS_PLACED); span++) {
        for (Scancode scancode = span->first; scancode <= span->last; scancode++) {
            key_names[FIRST_PLACED_KEY + scancode] = SCANCODE_NAMES[scancode];
        }
    }
}

Scancode scancode_known(int scancode) {
    return SCANCODE_NAMES[scancode] ? scancode : 0;
}

Key key_of_code(int code) {
    key_names_prepare();
    Key key = code & KEY_OF_SCANCODE ? FIRST_PLACED_KEY + code % SCANCODE_COUNT : code < FIRST_PLACED_KEY ? code : 0;
    return key > 0 && key_names[key] ? key : 0;
}

int code_of_key(Key key) {
    return key < FIRST_PLACED_KEY ? key : KEY_OF_SCANCODE | (key - FIRST_PLACED_KEY);
}
