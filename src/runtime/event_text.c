#include "runtime/event_text.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "platform/gamepad.h"
#include "platform/keys.h"

enum { FARTHEST = 1000000 };

static const char SPACE[] = " \t";
static const char *const MOUSE_BUTTONS[MOUSE_BUTTON_COUNT] = {"",           "MouseLeft", "MouseMiddle",
                                                              "MouseRight", "MouseX1",   "MouseX2"};

static bool same(const char *a, const char *b) {
    return strcasecmp(a, b) == 0;
}

char *take_word(char **line) {
    char *word = *line + strspn(*line, SPACE);
    *line = word + strcspn(word, SPACE);
    if (**line) {
        *(*line)++ = '\0';
    }
    return word;
}

bool take_integer(char **line, const char *what, int64_t low, int64_t high, int64_t *number) {
    char *word = take_word(line), *end = NULL;
    errno = 0;
    *number = strtoll(word, &end, 10);
    if (end == word || *end || errno || *number < low || *number > high) {
        return fail("Expected %s, got '%s'.", what, word);
    }
    return true;
}

static bool take_number(char **line, double farthest, double *number) {
    char *word = take_word(line), *end = NULL;
    *number = strtod(word, &end);
    if (end == word || *end || !(*number >= -farthest && *number <= farthest)) {
        return fail("Expected a number from %.0f to %.0f, got '%s'.", -farthest, farthest, word);
    }
    return true;
}

static bool read_pad(const char *word, int *pad) {
    *pad = strlen(word) == 4 && strncasecmp(word, "Pad", 3) == 0 ? word[3] - '0' : NO_PAD;
    return (*pad >= 0 && *pad < PAD_COUNT) || fail("Expected a gamepad, Pad0 to Pad%d, got '%s'.", PAD_COUNT - 1, word);
}

// A key's name may have several words. It runs to the end, to a comment, or to the word "at", which `*more` reports.
static void take_key_name(char **line, const char *first, char *name, size_t size, bool *more) {
    snprintf(name, size, "%s", first);
    *more = false;
    while (!*more && !strchr("#", (*line)[strspn(*line, SPACE)])) {
        const char *word = take_word(line);
        *more = same(word, "at");
        if (!*more) {
            snprintf(name + strlen(name), size - strlen(name), " %s", word);
        }
    }
}

static bool fail_as_no_key(const char *name) {
    const char *meant = scancode_name_near(name);
    return meant ? fail("There is no key '%s'. Did you mean '%s'?", name, meant) : fail("There is no key '%s'.", name);
}

// `down A` is the key that an American keyboard has there. In another layout, `down A at Q` gives meaning and place.
static bool parse_key(char **line, const char *first, Event *event) {
    char meaning[64], place[64];
    bool has_place = false;
    take_key_name(line, first, meaning, sizeof meaning, &has_place);
    event->kind = EVENT_KEY;
    event->key = key_named(meaning);
    event->code = scancode_named(meaning);
    if (!has_place) {
        return event->key || fail_as_no_key(meaning);
    }
    take_key_name(line, take_word(line), place, sizeof place, &has_place);
    event->code = scancode_named(place);
    return event->code || fail_as_no_key(place);
}

static bool parse_press(char **line, Event *event) {
    const char *word = take_word(line);
    if (!word[0]) {
        return fail("Expected a key or a button.");
    }
    for (int button = MOUSE_LEFT; button < MOUSE_BUTTON_COUNT; button++) {
        if (same(word, MOUSE_BUTTONS[button])) {
            event->kind = EVENT_MOUSE_BUTTON;
            event->code = button;
            return true;
        }
    }
    if (strncasecmp(word, "Pad", 3) != 0) {
        return parse_key(line, word, event);
    }
    const char *button = take_word(line);
    event->kind = EVENT_PAD_BUTTON;
    event->code = gamepad_button_named(button);
    return read_pad(word, &event->pad) && (event->code >= 0 || fail("A gamepad has no button '%s'.", button));
}

static bool parse_axis(char **line, Event *event) {
    if (!read_pad(take_word(line), &event->pad)) {
        return false;
    }
    const char *axis = take_word(line);
    event->code = gamepad_axis_named(axis);
    return (event->code >= 0 || fail("A gamepad has no axis '%s'.", axis)) &&
           take_number(line, PAD_AXIS_FULL + 1, &event->x);
}

bool event_parse(char **line, Event *event) {
    const char *verb = take_word(line);
    if (same(verb, "down") || same(verb, "up")) {
        *event = (Event){.down = same(verb, "down")};
        return parse_press(line, event);
    }
    if (same(verb, "move") || same(verb, "wheel")) {
        *event = (Event){.kind = same(verb, "move") ? EVENT_MOUSE_MOVE : EVENT_WHEEL};
        return take_number(line, FARTHEST, &event->x) && take_number(line, FARTHEST, &event->y);
    }
    if (same(verb, "connect") || same(verb, "disconnect")) {
        *event = (Event){EVENT_PAD_CONNECTION, .down = same(verb, "connect")};
        return read_pad(take_word(line), &event->pad);
    }
    if (same(verb, "axis")) {
        *event = (Event){.kind = EVENT_PAD_AXIS};
        return parse_axis(line, event);
    }
    *event = (Event){.kind = EVENT_QUIT};
    return same(verb, "quit") ||
           fail("Expected down, up, move, wheel, axis, connect, disconnect or quit, got '%s'.", verb);
}

static void print_key(FILE *file, const Event *event) {
    const char *meaning = key_name(event->key);
    fputs(meaning[0] ? meaning : "Unknown", file);
    if (scancode_named(meaning) != event->code) {
        fprintf(file, " at %s", scancode_name(event->code));
    }
}

void event_print(FILE *file, const Event *event) {
    const char *press = event->down ? "down" : "up";
    switch (event->kind) {
    case EVENT_QUIT:
        fputs("quit", file);
        break;
    case EVENT_KEY:
        fprintf(file, "%s ", press);
        print_key(file, event);
        break;
    case EVENT_MOUSE_MOVE:
    case EVENT_WHEEL:
        fprintf(file, "%s %.17g %.17g", event->kind == EVENT_WHEEL ? "wheel" : "move", event->x, event->y);
        break;
    case EVENT_MOUSE_BUTTON:
        fprintf(file, "%s %s", press, MOUSE_BUTTONS[event->code]);
        break;
    case EVENT_PAD_CONNECTION:
        fprintf(file, "%s Pad%d", event->down ? "connect" : "disconnect", event->pad);
        break;
    case EVENT_PAD_BUTTON:
        fprintf(file, "%s Pad%d %s", press, event->pad, gamepad_button_name(event->code));
        break;
    case EVENT_PAD_AXIS:
        fprintf(file, "axis Pad%d %s %.17g", event->pad, gamepad_axis_name(event->code), event->x);
        break;
    }
}
