#include "runtime/event_text.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "gfx/bitmap.h"
#include "platform/gamepad.h"
#include "platform/keys.h"
#include "runtime/input_file.h"
#include "runtime/words.h"

enum { FARTHEST = 1000000, MOST_CLICKS = 255, MOST_DISPLAYS = 64 };

static const char *const MOUSE_BUTTONS[MOUSE_BUTTON_COUNT] = {NULL,         "MouseLeft", "MouseMiddle",
                                                              "MouseRight", "MouseX1",   "MouseX2"};
static const char *const TOUCH_PHASES[] = {"down", "move", "up"};
static const char *const WINDOW_CHANGES[WINDOW_CHANGE_COUNT] = {
    "focused", "unfocused", "entered", "left", "shown", "hidden", "minimized", "maximized", "restored",
};
static const char *const QUESTIONS[QUESTION_COUNT] = {
    "displays", "window", "joystick", "clipboard", "button", "power", "processors", "mice",
};

static bool take_pad(char **line, int *pad) {
    const char *word = take_word(line);
    *pad = strlen(word) == 4 && strncasecmp(word, "Pad", 3) == 0 ? word[3] - '0' : NO_PAD;
    return (*pad >= 0 && *pad < PAD_COUNT) || fail("Expected a gamepad, Pad0 to Pad%d, got '%s'.", PAD_COUNT - 1, word);
}

// Without one of Mouse0, Mouse1 and so on, it is the first.
static bool take_mouse(char **line, Event *event) {
    if (strncasecmp(skip_space(*line), "Mouse", 5) != 0) {
        return true;
    }
    const char *word = take_word(line);
    event->mouse = strlen(word) == 6 ? word[5] - '0' : -1;
    return (event->mouse >= 0 && event->mouse < MOUSE_COUNT) ||
           fail("Expected a mouse, Mouse0 to Mouse%d, got '%s'.", MOUSE_COUNT - 1, word);
}

// Files count these from 1, as games do.
static bool take_ordinal(char **line, const char *what, int most, int *index) {
    int64_t number = 0;
    bool taken = take_integer(line, what, 1, most, &number);
    *index = taken ? (int)number - 1 : 0;
    return taken;
}

static bool take_pair(char **line, double *x, double *y) {
    return take_number(line, -FARTHEST, FARTHEST, x) && take_number(line, -FARTHEST, FARTHEST, y);
}

// What a recording calls a key that means nothing in its layout.
static const char NO_MEANING[] = "Unknown";

// A key's name may have several words. It runs to the end, to a comment, or to the word "at", which it reports.
static bool take_key_name(char **line, char *name, size_t size) {
    snprintf(name, size, "%s", take_word(line));
    while (!is_at_end(*line)) {
        if (take_keyword(line, "at")) {
            return true;
        }
        snprintf(name + strlen(name), size - strlen(name), " %s", take_word(line));
    }
    return false;
}

static bool fail_as_no_key(const char *name) {
    const char *meant = scancode_name_near(name);
    return !name[0] ? fail("Expected a key or a button.")
           : meant  ? fail("There is no key '%s'. Did you mean '%s'?", name, meant)
                    : fail("There is no key '%s'.", name);
}

// `down A` is the key that an American keyboard has there. In another layout, `down A at Q` gives meaning and place.
static bool parse_key(char **line, Event *event) {
    char meaning[64], place[64];
    bool has_place = take_key_name(line, meaning, sizeof meaning);
    event->key = key_named(meaning);
    event->code = scancode_named(meaning);
    if (!has_place) {
        return event->key || fail_as_no_key(meaning);
    }
    if (!event->key && strcasecmp(meaning, NO_MEANING) != 0) {
        return fail_as_no_key(meaning);
    }
    take_key_name(line, place, sizeof place);
    event->code = scancode_named(place);
    return event->code || fail_as_no_key(place);
}

static bool parse_mouse_button(char **line, Event *event) {
    int more_clicks = 0;
    bool counted = !starts_with_digit(*line) || take_ordinal(line, "a number of clicks", MOST_CLICKS, &more_clicks);
    event->kind = EVENT_MOUSE_BUTTON;
    event->clicks = more_clicks + 1;
    event->by_touch = take_keyword(line, "touch");
    return counted && take_mouse(line, event);
}

static bool parse_pad_button(char **line, Event *event) {
    if (starts_with_digit(*line)) {
        event->kind = EVENT_JOYSTICK_BUTTON;
        return take_ordinal(line, "a button's number", JOYSTICK_MOST_CONTROLS, &event->code);
    }
    const char *button = take_word(line);
    event->kind = EVENT_PAD_BUTTON;
    event->code = gamepad_button_named(button);
    return event->code >= 0 || fail("A gamepad has no button '%s'.", button);
}

static bool parse_press(char **line, Event *event) {
    for (event->code = MOUSE_LEFT; event->code < MOUSE_BUTTON_COUNT; event->code++) {
        if (take_keyword(line, MOUSE_BUTTONS[event->code])) {
            return parse_mouse_button(line, event);
        }
    }
    bool is_pad = strncasecmp(skip_space(*line), "Pad", 3) == 0;
    return is_pad ? take_pad(line, &event->pad) && parse_pad_button(line, event) : parse_key(line, event);
}

static bool parse_move(char **line, Event *event) {
    if (!take_pair(line, &event->x, &event->y)) {
        return false;
    }
    event->has_motion = take_keyword(line, "by");
    bool whole = !event->has_motion || take_pair(line, &event->dx, &event->dy);
    event->by_touch = take_keyword(line, "touch");
    return whole && take_mouse(line, event);
}

static bool parse_wheel(char **line, Event *event) {
    return take_pair(line, &event->x, &event->y) && take_mouse(line, event);
}

static bool parse_connection(char **line, Event *event) {
    return take_pad(line, &event->pad) && (!event->down || is_at_end(*line) || take_quoted(line, &event->text));
}

static bool take_axis(char **line, Event *event) {
    if (starts_with_digit(*line)) {
        event->kind = EVENT_JOYSTICK_AXIS;
        return take_ordinal(line, "an axis's number", JOYSTICK_MOST_CONTROLS, &event->code);
    }
    const char *axis = take_word(line);
    event->code = gamepad_axis_named(axis);
    return event->code >= 0 || fail("A gamepad has no axis '%s'.", axis);
}

static bool parse_axis(char **line, Event *event) {
    return take_pad(line, &event->pad) && take_axis(line, event) &&
           take_number(line, -PAD_AXIS_FULL - 1, PAD_AXIS_FULL + 1, &event->x);
}

static bool parse_hat(char **line, Event *event) {
    int position = 0;
    bool whole = take_pad(line, &event->pad) &&
                 take_ordinal(line, "a hat's number", JOYSTICK_MOST_CONTROLS, &event->code) &&
                 take_choice(line, HAT_NAMES, HAT_POSITIONS, &position);
    event->x = position;
    return whole;
}

static bool parse_text(char **line, Event *event) {
    return take_quoted(line, &event->text) && (event->kind != EVENT_TEXT_EDIT || take_pair(line, &event->x, &event->y));
}

static bool parse_touch(char **line, Event *event) {
    event->pressure = 1;
    return take_choice(line, TOUCH_PHASES, COUNT_OF(TOUCH_PHASES), &event->code) &&
           take_integer(line, "a finger's number", 0, INT32_MAX, &event->finger) &&
           take_pair(line, &event->x, &event->y) && (is_at_end(*line) || take_number(line, 0, 1, &event->pressure));
}

static bool parse_window(char **line, Event *event) {
    return take_choice(line, WINDOW_CHANGES, WINDOW_CHANGE_COUNT, &event->code);
}

static bool take_size(char **line, double *width, double *height) {
    return take_number(line, 1, BITMAP_LONGEST_SIDE, width) && take_number(line, 1, BITMAP_LONGEST_SIDE, height);
}

static bool parse_resize(char **line, Event *event) {
    bool sized = take_size(line, &event->x, &event->y);
    event->dx = event->x;
    event->dy = event->y;
    return sized && (is_at_end(*line) || take_size(line, &event->dx, &event->dy));
}

static bool parse_place(char **line, Event *event) {
    return take_pair(line, &event->x, &event->y) &&
           (is_at_end(*line) || take_ordinal(line, "a display's number", MOST_DISPLAYS, &event->code));
}

static bool parse_step(char **line, Event *event) {
    return take_number(line, 0, LONGEST_STEP, &event->x);
}

static bool parse_answer(char **line, Event *event) {
    return take_choice(line, QUESTIONS, QUESTION_COUNT, &event->code) && take_quoted(line, &event->text);
}

static const struct {
    const char *word;
    EventKind kind; // `parse` may settle on another.
    bool down;
    bool (*parse)(char **line, Event *event);
} VERBS[] = {
    {"down", EVENT_KEY, true, parse_press},
    {"up", EVENT_KEY, false, parse_press},
    {"move", EVENT_MOUSE_MOVE, false, parse_move},
    {"wheel", EVENT_WHEEL, false, parse_wheel},
    {"unplug", EVENT_MOUSE_LOSS, false, take_mouse},
    {"axis", EVENT_PAD_AXIS, false, parse_axis},
    {"connect", EVENT_PAD_CONNECTION, true, parse_connection},
    {"disconnect", EVENT_PAD_CONNECTION, false, parse_connection},
    {"quit", EVENT_QUIT, false, NULL},
    {"close", EVENT_CLOSE, false, NULL},
    {"repeat", EVENT_KEY_REPEAT, true, parse_key},
    {"text", EVENT_TEXT, false, parse_text},
    {"edit", EVENT_TEXT_EDIT, false, parse_text},
    {"hat", EVENT_JOYSTICK_HAT, false, parse_hat},
    {"touch", EVENT_TOUCH, false, parse_touch},
    {"window", EVENT_WINDOW, false, parse_window},
    {"resize", EVENT_RESIZE, false, parse_resize},
    {"place", EVENT_PLACE, false, parse_place},
    {"drop", EVENT_DROP, false, parse_text},
    {"step", EVENT_STEP, false, parse_step},
    {"answer", EVENT_ANSWER, false, parse_answer},
};

bool event_parse(char **line, Event *event) {
    const char *words[COUNT_OF(VERBS)];
    for (size_t i = 0; i < COUNT_OF(VERBS); i++) {
        words[i] = VERBS[i].word;
    }
    int verb = 0;
    if (!take_choice(line, words, COUNT_OF(words), &verb)) {
        return false;
    }
    *event = (Event){VERBS[verb].kind, .down = VERBS[verb].down};
    return !VERBS[verb].parse || VERBS[verb].parse(line, event);
}

static const char *verb_of(const Event *event) {
    EventKind kind = event->kind;
    if (kind == EVENT_MOUSE_BUTTON || kind == EVENT_PAD_BUTTON || kind == EVENT_JOYSTICK_BUTTON) {
        kind = EVENT_KEY;
    } else if (kind == EVENT_JOYSTICK_AXIS) {
        kind = EVENT_PAD_AXIS;
    }
    size_t verb = 0;
    while (VERBS[verb].kind != kind || VERBS[verb].down != event->down) {
        verb++;
    }
    return VERBS[verb].word;
}

static void print_key(FILE *file, const Event *event) {
    const char *meaning = key_name(event->key);
    fprintf(file, " %s", meaning[0] ? meaning : NO_MEANING);
    if (scancode_named(meaning) != event->code) {
        fprintf(file, " at %s", scancode_name(event->code));
    }
}

static void print_pair(FILE *file, double x, double y) {
    print_number(file, x);
    print_number(file, y);
}

static void print_mouse(FILE *file, const Event *event) {
    if (event->kind == EVENT_MOUSE_BUTTON) {
        fprintf(file, event->clicks > 1 ? " %s %d" : " %s", MOUSE_BUTTONS[event->code], event->clicks);
    } else if (event->kind != EVENT_MOUSE_LOSS) {
        print_pair(file, event->x, event->y);
    }
    if (event->has_motion) {
        fputs(" by", file);
        print_pair(file, event->dx, event->dy);
    }
    fputs(event->by_touch ? " touch" : "", file);
    if (event->mouse > 0) {
        fprintf(file, " Mouse%d", event->mouse);
    }
}

static void print_pad(FILE *file, const Event *event) {
    fprintf(file, " Pad%d", event->pad);
    if (event->kind == EVENT_PAD_BUTTON || event->kind == EVENT_PAD_AXIS) {
        fprintf(file, " %s", (event->kind == EVENT_PAD_AXIS ? gamepad_axis_name : gamepad_button_name)(event->code));
    } else if (event->kind != EVENT_PAD_CONNECTION) {
        fprintf(file, " %d", event->code + 1);
    }
    if (event->kind == EVENT_PAD_AXIS || event->kind == EVENT_JOYSTICK_AXIS) {
        print_number(file, event->x);
    } else if (event->kind == EVENT_JOYSTICK_HAT) {
        fprintf(file, " %s", HAT_NAMES[(int)event->x]);
    }
}

// All that comes between the verb and any text.
static void print_details(FILE *file, const Event *event) {
    switch (event->kind) {
    case EVENT_KEY:
    case EVENT_KEY_REPEAT:
        print_key(file, event);
        break;
    case EVENT_MOUSE_MOVE:
    case EVENT_MOUSE_BUTTON:
    case EVENT_WHEEL:
    case EVENT_MOUSE_LOSS:
        print_mouse(file, event);
        break;
    case EVENT_PAD_CONNECTION:
    case EVENT_PAD_BUTTON:
    case EVENT_PAD_AXIS:
    case EVENT_JOYSTICK_BUTTON:
    case EVENT_JOYSTICK_AXIS:
    case EVENT_JOYSTICK_HAT:
        print_pad(file, event);
        break;
    case EVENT_TOUCH:
        fprintf(file, " %s %" PRId64, TOUCH_PHASES[event->code], event->finger);
        print_pair(file, event->x, event->y);
        print_number(file, event->pressure);
        break;
    case EVENT_WINDOW:
    case EVENT_ANSWER:
        fprintf(file, " %s", (event->kind == EVENT_WINDOW ? WINDOW_CHANGES : QUESTIONS)[event->code]);
        break;
    case EVENT_RESIZE:
        print_pair(file, event->x, event->y);
        print_pair(file, event->dx, event->dy);
        break;
    case EVENT_PLACE:
        print_pair(file, event->x, event->y);
        print_number(file, event->code + 1);
        break;
    case EVENT_STEP:
        print_number(file, event->x);
        break;
    default:
        break;
    }
}

void event_print(FILE *file, const Event *event) {
    fputs(verb_of(event), file);
    print_details(file, event);
    if (event->text) {
        print_quoted(file, event->text);
    }
    if (event->kind == EVENT_TEXT_EDIT) {
        print_pair(file, event->x, event->y);
    }
}
