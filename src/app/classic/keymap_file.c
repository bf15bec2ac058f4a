#include "app/classic/keymap_file.h"

#include <ctype.h>
#include <strings.h>

#include "api/singe/wiring.h"
#include "base/lines.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "platform/disk.h"
#include "platform/gamepad.h"
#include "platform/keys.h"

enum { MOST_WORDS = 8, MOST_COMPLAINTS = 20, FULL_VOLUME = 64 };
enum { NAME, FIRST_KEY, SECOND_KEY, FIRST_BUTTON, FIRST_AXIS, SECOND_BUTTON, SECOND_AXIS };

// clang-format off
static const char *const SWITCH_NAMES[SWITCH_COUNT] = {
    "UP", "LEFT", "DOWN", "RIGHT", "START1", "START2", "BUTTON1", "BUTTON2", "BUTTON3", "COIN1", "COIN2", "SKILL1",
    "SKILL2", "SKILL3", "SERVICE", "TEST", "RESET", "SCREENSHOT", "QUIT", "PAUSE", "CONSOLE", [SWITCH_TILT] = "TILT",
};

// The keys whose constants in SDL are not simply their names.
static const char *const KEY_NAMES[][2] = {
    {"HASH", "#"}, {"QUOTE", "'"}, {"COMMA", ","}, {"MINUS", "-"}, {"PERIOD", "."}, {"SLASH", "/"}, {"SEMICOLON", ";"},
    {"EQUALS", "="}, {"LEFTBRACKET", "["}, {"RIGHTBRACKET", "]"}, {"BACKSLASH", "\\"}, {"BACKQUOTE", "`"},
    {"NUMLOCKCLEAR", "Numlock"}, {"MODE", "ModeSwitch"}, {"KP_DIVIDE", "Keypad /"}, {"KP_MULTIPLY", "Keypad *"},
    {"KP_MINUS", "Keypad -"}, {"KP_PLUS", "Keypad +"}, {"KP_PERIOD", "Keypad ."},
    {"LCTRL", "Left Ctrl"}, {"LSHIFT", "Left Shift"}, {"LALT", "Left Alt"}, {"LGUI", "Left GUI"},
    {"RCTRL", "Right Ctrl"}, {"RSHIFT", "Right Shift"}, {"RALT", "Right Alt"}, {"RGUI", "Right GUI"},
};

static const struct {
    const char *name;
    int axis, sign;
} AXIS_NAMES[] = {
    {"LEFT_LEFT", PAD_LEFT_X, -1}, {"LEFT_RIGHT", PAD_LEFT_X, 1}, {"LEFT_UP", PAD_LEFT_Y, -1},
    {"LEFT_DOWN", PAD_LEFT_Y, 1}, {"RIGHT_LEFT", PAD_RIGHT_X, -1}, {"RIGHT_RIGHT", PAD_RIGHT_X, 1},
    {"RIGHT_UP", PAD_RIGHT_Y, -1}, {"RIGHT_DOWN", PAD_RIGHT_Y, 1},
    {"TRIGGER_LEFT", PAD_LEFT_TRIGGER, 1}, {"TRIGGER_RIGHT", PAD_RIGHT_TRIGGER, 1},
};
// clang-format on

typedef struct {
    Options *options;
    bool rewires_pads;
    int hat_pads;
} Keymap;

// What follows the prefix, or NULL if the word has none.
static const char *after(const char *prefix, const char *word) {
    return strncasecmp(word, prefix, strlen(prefix)) == 0 ? word + strlen(prefix) : NULL;
}

static bool read_whole_number(const char *word, int *number) {
    char *end = NULL;
    *number = (int)clamp((double)strtol(word, &end, 10), -INT32_MAX, INT32_MAX);
    return end != word && !*end;
}

static Switch switch_named(const char *word) {
    const char *name = after("KEY_", word);
    for (Switch which = 0; name && which < SWITCH_COUNT; which++) {
        if (SWITCH_NAMES[which] && strcasecmp(name, SWITCH_NAMES[which]) == 0) {
            return which;
        }
    }
    fail("There is no switch '%s'.", word);
    return NO_SWITCH;
}

static int key_of_constant(const char *name) {
    for (size_t i = 0; i < COUNT_OF(KEY_NAMES); i++) {
        if (strcasecmp(name, KEY_NAMES[i][0]) == 0) {
            return key_named(KEY_NAMES[i][1]);
        }
    }
    char on_keypad[32];
    snprintf(on_keypad, sizeof on_keypad, "Keypad %s", after("KP_", name) ? after("KP_", name) : "");
    return key_named(after("KP_", name) ? on_keypad : name);
}

// 0 stands for none.
static bool read_key(const char *word, int *key) {
    return read_whole_number(word, key) || (after("SDLK_", word) && (*key = key_of_constant(after("SDLK_", word)))) ||
           fail("There is no key '%s'.", word);
}

static bool read_named_control(const char *word, Wire *wire) {
    for (size_t i = 0; i < COUNT_OF(AXIS_NAMES) && after("AXIS_", word); i++) {
        if (strcasecmp(after("AXIS_", word), AXIS_NAMES[i].name) == 0) {
            *wire = (Wire){wire->which, BY_PAD_AXIS, AXIS_NAMES[i].axis, 0, AXIS_NAMES[i].sign, wire->pads};
            return true;
        }
    }
    const char *direction = after("BUTTON_DPAD_", word), *button = direction ? direction : after("BUTTON_", word);
    char name[32];
    snprintf(name, sizeof name, "%s%s", direction ? "dp" : "", button ? button : "");
    wire->kind = BY_PAD_BUTTON;
    wire->code = gamepad_button_named(name);
    return wire->code >= 0 || fail("A gamepad has no '%s'.", word);
}

// The last two digits count a control from 1, and those before them are the joystick. Of four digits, three do.
static int joystick_of(const char *word, int number, int *control) {
    int divisor = strlen(word + !isdigit((unsigned char)word[0])) >= 4 ? 1000 : 100, joystick = abs(number) / divisor;
    *control = abs(number) % divisor - 1;
    return joystick < PAD_COUNT ? 1 << joystick : 0;
}

static bool wire_control(Keymap *keymap, Switch which, char **words, int column) {
    bool is_axis = column == FIRST_AXIS || column == SECOND_AXIS, on_gamepad = keymap->options->cabinet.uses_gamepads;
    // The second gamepad plays as the first does, but has its own coin and start.
    bool is_shared = which <= SWITCH_RIGHT || (which >= SWITCH_BUTTON1 && which <= SWITCH_BUTTON3);
    bool has_own = column <= FIRST_AXIS && strcmp(words[column + 2], "0") != 0;
    int pads = column > FIRST_AXIS ? SECOND_PLAYER_PADS : is_shared && !has_own ? EVERY_PAD : FIRST_PLAYER_PADS;
    Wire wire = {which, .pads = pads};
    int number = 0;
    if (!read_whole_number(words[column], &number)) {
        if (!read_named_control(words[column], &wire)) {
            return false;
        }
    } else {
        int joysticks = joystick_of(words[column], number, &wire.code);
        wire.kind = (on_gamepad ? BY_PAD_BUTTON : BY_JOYSTICK_BUTTON) + is_axis;
        wire.pads = on_gamepad ? pads : joysticks;
        wire.sign = !is_axis ? 0 : number < 0 ? -1 : 1;
        keymap->hat_pads = which == SWITCH_UP && column == FIRST_BUTTON ? joysticks : keymap->hat_pads;
    }
    // A file that names no button, such as the one that Hypseus writes, leaves gamepads as they were.
    if (wire.code >= 0 && !is_axis && !keymap->rewires_pads) {
        keymap->rewires_pads = true;
        wiring_cut_usual_pads();
    }
    return wire.code < 0 || wiring_add(wire);
}

static bool wire_switch(Keymap *keymap, char **words) {
    Switch which = switch_named(words[NAME]);
    int keys[2];
    if (which == NO_SWITCH || !read_key(words[FIRST_KEY], &keys[0]) || !read_key(words[SECOND_KEY], &keys[1])) {
        return false;
    }
    wiring_cut_keys(which);
    bool wired = true;
    for (int i = 0; i < 2; i++) {
        wired &= keys[i] == 0 || wiring_add((Wire){which, BY_KEY, .code = keys[i]});
    }
    for (int column = FIRST_BUTTON; column <= SECOND_AXIS; column++) {
        wired &= wire_control(keymap, which, words, column);
    }
    return wired;
}

static bool wire_mouse_button(const char *number, const char *switch_name) {
    static const int BUTTONS[] = {MOUSE_LEFT, MOUSE_RIGHT, MOUSE_MIDDLE};
    int ordinal = 0;
    if (!read_whole_number(number, &ordinal) || ordinal < 1 || ordinal > (int)COUNT_OF(BUTTONS)) {
        return fail("A mouse's buttons are MOUSE_BUTTON1 to MOUSE_BUTTON3.");
    }
    Switch which = switch_named(switch_name);
    return which != NO_SWITCH && wiring_add((Wire){which, BY_MOUSE_BUTTON, .code = BUTTONS[ordinal - 1]});
}

// Those that mean nothing here are in every file that Hypseus wrote, so they are passed over in silence.
static void apply_setting(Options *options, const char *name, const char *value) {
    CabinetOptions *cabinet = &options->cabinet;
    const struct {
        const char *name;
        bool *field;
    } truths[] = {
        {"FULLSCREEN", &options->fullscreen},
        {"MANYMOUSE", &cabinet->has_many_mice},
        {"GAMEPAD", &cabinet->uses_gamepads},
        {"SCANLINES", &cabinet->trim.has_scanlines},
    };
    for (size_t i = 0; i < COUNT_OF(truths); i++) {
        if (strcasecmp(name, truths[i].name) == 0) {
            *truths[i].field = strcasecmp(value, "TRUE") == 0;
        }
    }
    if (strcasecmp(name, "VLDPVOLUME") == 0 || strcasecmp(name, "NONVLDPVOLUME") == 0) {
        double *volume = after("NON", name) ? &cabinet->effects_volume : &cabinet->disc_volume;
        *volume = clamp(strtod(value, NULL), 0, FULL_VOLUME);
    }
}

// Words that are missing are "0". False if the line is no assignment.
static bool split(char *line, char *words[MOST_WORDS]) {
    static char none[] = "0";
    line[strcspn(line, "#;")] = 0;
    bool assigns = strchr(line, '=') != NULL;
    for (int i = 0; i < MOST_WORDS; i++) {
        words[i] = strtok_r(i == 0 ? line : NULL, " \t=", &line);
        words[i] = words[i] ? words[i] : none;
    }
    return assigns;
}

// A name tells which section it belongs to, so the headings do not matter. Settings come first, since GAMEPAD decides
// what a number means.
static void read_lines(Keymap *keymap, const char *path, const char *text, bool only_settings) {
    char *copy = copy_text(text), *rest = copy, *words[MOST_WORDS];
    for (int number = 1, complaints = 0; *rest && complaints < MOST_COMPLAINTS; number++) {
        if (!split(lines_take(&rest), words)) {
            continue;
        }
        const char *mouse_button = after("MOUSE_BUTTON", words[NAME]);
        if (only_settings) {
            apply_setting(keymap->options, words[NAME], words[1]);
        } else if (mouse_button ? !wire_mouse_button(mouse_button, words[1])
                                : after("KEY_", words[NAME]) && !wire_switch(keymap, words)) {
            warn("%s:%d: %s", path, number, failure());
            complaints++;
        }
    }
    free(copy);
}

// Notepad may save UTF-16. All that matters in the file is ASCII, so whatever else it holds becomes a space or goes.
static void keep_ascii(Bytes file) {
    size_t length = 0;
    for (size_t i = 0; i < file.size; i++) {
        if (file.data[i] != 0) {
            file.data[length++] = file.data[i] < 0x80 ? file.data[i] : ' ';
        }
    }
    file.data[length] = 0;
}

static void wire_hat(const Keymap *keymap) {
    const CabinetOptions *cabinet = &keymap->options->cabinet;
    const int directions[] = {
        [SWITCH_UP] = cabinet->tips_hat ? HAT_DOWN : HAT_UP,
        [SWITCH_LEFT] = HAT_LEFT,
        [SWITCH_DOWN] = cabinet->tips_hat ? HAT_UP : HAT_DOWN,
        [SWITCH_RIGHT] = HAT_RIGHT,
    };
    for (Switch which = SWITCH_UP; which <= SWITCH_RIGHT && !cabinet->uses_gamepads; which++) {
        int pads = cabinet->takes_any_hat ? EVERY_PAD : keymap->hat_pads;
        wiring_add((Wire){which, BY_JOYSTICK_HAT, directions[which], .pads = pads});
    }
}

void keymap_file_apply(Options *options) {
    const char *named = options->cabinet.keymap;
    char *path = cabinet_find_file(&options->cabinet, named ? named : "hypinput.ini");
    Keymap keymap = {options, .hat_pads = 1};
    Bytes file;
    if (disk_read(path, &file)) {
        keep_ascii(file);
        read_lines(&keymap, path, (const char *)file.data, true);
        read_lines(&keymap, path, (const char *)file.data, false);
        wire_hat(&keymap);
        free(file.data);
    } else if (named || disk_kind(path) != PATH_MISSING) {
        warn("The keys are the usual ones. %s", failure());
    }
    free(path);
}
