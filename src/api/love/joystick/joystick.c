#include "api/love/joystick/joystick.h"

#include <math.h>
#include <stdio.h>

#include "api/love/event/queue.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "runtime/input.h"
#include "runtime/run.h"
#include "runtime/words.h"

enum { MOST_REMEMBERED = 256 };

static const char PLAIN_GAMEPAD[] = "53636f7263682047616d657061640000 1 1 6 11 1 0 0 0 Gamepad";

const ObjectType joystick_type = {.name = "Joystick", .parent = &object_type};

const char *const GAMEPAD_AXIS_NAMES[PAD_AXIS_COUNT] = {"leftx",  "lefty",       "rightx",
                                                        "righty", "triggerleft", "triggerright"};
const char *const GAMEPAD_BUTTON_NAMES[GAMEPAD_BUTTON_COUNT] = {
    "a",
    "b",
    "x",
    "y",
    "back",
    "guide",
    "start",
    "leftstick",
    "rightstick",
    "leftshoulder",
    "rightshoulder",
    "dpup",
    "dpdown",
    "dpleft",
    "dpright",
};

static struct {
    bool started;
    Joystick *known[MOST_REMEMBERED], *connected[PAD_COUNT];
    int known_count, connected_count, connections;
} joysticks;

int joysticks_count(void) {
    return joysticks.connected_count;
}

Joystick *joysticks_at(int index) {
    return joysticks.connected[index];
}

double joystick_axis_value(int raw) {
    double value = raw / (PAD_AXIS_FULL + 1.0);
    return fabs(value) < 0.01 ? 0 : fabs(value) > 0.99 ? copysign(1, value) : value;
}

// connected_count if there is none.
static int index_of(int pad) {
    int index = 0;
    while (index < joysticks.connected_count && joysticks.connected[index]->pad != pad) {
        index++;
    }
    return index;
}

static Joystick *recall(const char *guid) {
    Joystick *spare = NULL;
    for (int i = 0; i < joysticks.known_count; i++) {
        spare = joysticks.known[i]->pad == NO_PAD ? joysticks.known[i] : spare;
        if (spare && strcmp(spare->guid, guid) == 0) {
            return spare;
        }
    }
    if (spare && joysticks.known_count == MOST_REMEMBERED) {
        return spare;
    }
    Joystick *joystick = NEW_OBJECT(Joystick, &joystick_type);
    joysticks.known[joysticks.known_count] = joystick;
    joystick->id = ++joysticks.known_count;
    return joystick;
}

static void read_description(Joystick *joystick, const char *description) {
    int *facts[] = {&joystick->is_gamepad, &joystick->rumbles, &joystick->axis_count, &joystick->button_count,
                    &joystick->hat_count,  &joystick->vendor,  &joystick->product,    &joystick->version};
    const char *name = read_integers(description, facts, COUNT_OF(facts));
    snprintf(joystick->name, sizeof joystick->name, "%s", name ? skip_space(name) : "");
    joystick->axis_count = clamp_int(joystick->axis_count, 0, JOYSTICK_MOST_CONTROLS);
    joystick->button_count = clamp_int(joystick->button_count, 0, JOYSTICK_MOST_CONTROLS);
    joystick->hat_count = clamp_int(joystick->hat_count, 0, JOYSTICK_MOST_CONTROLS);
}

static Joystick *plug_in(int pad, const char *description) {
    if (index_of(pad) < joysticks.connected_count) {
        return joysticks.connected[index_of(pad)];
    }
    const char *facts = description ? description : PLAIN_GAMEPAD;
    char guid[PAD_GUID_SIZE];
    snprintf(guid, sizeof guid, "%.*s", (int)strcspn(facts, " "), facts);
    Joystick *joystick = recall(guid);
    memcpy(joystick->guid, guid, sizeof guid);
    read_description(joystick, facts + strcspn(facts, " "));
    joystick->is_imagined = !description;
    joystick->pad = pad;
    joystick->instance = ++joysticks.connections;
    joysticks.connected[joysticks.connected_count++] = joystick;
    POST("joystickadded", variant_of_object(joystick));
    return joystick;
}

static void let_go(Joystick *joystick) {
    gamepad_rumble(joystick->pad, 0, 0, 0);
    joystick->pad = NO_PAD;
    joystick->is_gamepad = joystick->rumbles = joystick->axis_count = joystick->button_count = joystick->hat_count = 0;
    joystick->heavy_motor = joystick->light_motor = 0;
    memset(joystick->axes, 0, sizeof joystick->axes);
    memset(joystick->buttons, 0, sizeof joystick->buttons);
    memset(joystick->hats, 0, sizeof joystick->hats);
}

static void pull_out(int pad) {
    int index = index_of(pad);
    if (index < joysticks.connected_count) {
        POST("joystickremoved", variant_of_object(joysticks.connected[index]));
        let_go(joysticks.connected[index]);
        for (joysticks.connected_count--; index < joysticks.connected_count; index++) {
            joysticks.connected[index] = joysticks.connected[index + 1];
        }
    }
}

static void receive_own(Joystick *joystick, const Event *event) {
    Variant self = variant_of_object(joystick), number = variant_of_number(event->code + 1);
    if (event->kind == EVENT_JOYSTICK_BUTTON) {
        joystick->button_count = larger_int(joystick->button_count, event->code + 1);
        joystick->buttons[event->code] = event->down;
        POST(event->down ? "joystickpressed" : "joystickreleased", self, number);
    } else if (event->kind == EVENT_JOYSTICK_AXIS) {
        joystick->axis_count = larger_int(joystick->axis_count, event->code + 1);
        joystick->axes[event->code] = (int)event->x;
        POST("joystickaxis", self, number, variant_of_number(joystick_axis_value((int)event->x)));
    } else {
        joystick->hat_count = larger_int(joystick->hat_count, event->code + 1);
        joystick->hats[event->code] = (unsigned char)event->x;
        POST("joystickhat", self, number, variant_of_text(text_of(HAT_NAMES[(int)event->x])));
    }
}

static Event own_event_behind(const Event *named) {
    const bool *held = input_state.pads[named->pad].buttons;
    if (named->kind == EVENT_PAD_AXIS) {
        return (Event){EVENT_JOYSTICK_AXIS, .code = named->code, .x = named->x};
    }
    if (named->code < PAD_UP) {
        return (Event){EVENT_JOYSTICK_BUTTON, .code = named->code, .down = named->down};
    }
    int upright = held[PAD_UP] ? HAT_UP : held[PAD_DOWN] * HAT_DOWN;
    return (Event){EVENT_JOYSTICK_HAT, .x = upright | (held[PAD_LEFT] ? HAT_LEFT : held[PAD_RIGHT] * HAT_RIGHT)};
}

static void receive_named(Joystick *joystick, const Event *event) {
    if (event->kind == EVENT_PAD_BUTTON && event->code >= GAMEPAD_BUTTON_COUNT) {
        return;
    }
    Variant self = variant_of_object(joystick);
    if (event->kind == EVENT_PAD_AXIS) {
        POST("gamepadaxis", self, variant_of_text(text_of(GAMEPAD_AXIS_NAMES[event->code])),
             variant_of_number(joystick_axis_value((int)event->x)));
    } else {
        POST(event->down ? "gamepadpressed" : "gamepadreleased", self,
             variant_of_text(text_of(GAMEPAD_BUTTON_NAMES[event->code])));
    }
    if (joystick->is_imagined) {
        Event own = own_event_behind(event);
        receive_own(joystick, &own);
    }
}

void joysticks_receive(const Event *event) {
    if (!joysticks.started) {
        return;
    }
    if (event->kind == EVENT_PAD_CONNECTION && !event->down) {
        pull_out(event->pad);
        return;
    }
    Joystick *joystick = plug_in(event->pad, event->text);
    if (event->kind == EVENT_PAD_BUTTON || event->kind == EVENT_PAD_AXIS) {
        receive_named(joystick, event);
    } else if (event->kind != EVENT_PAD_CONNECTION) {
        receive_own(joystick, event);
    }
}

// The answer has a line for each pad, which is empty if there is none.
void joysticks_start(void) {
    joysticks.started = true;
    char own[PAD_COUNT * (sizeof(PadDescription) + 1)] = "";
    if (!run_options()->headless) {
        gamepads_start_all();
    }
    for (int pad = 0; pad < PAD_COUNT && !input_is_playing_back(); pad++) {
        snprintf(own + strlen(own), sizeof own - strlen(own), "%s\n",
                 gamepad_is_connected(pad) ? gamepad_describe(pad).text : "");
    }
    const char *line = input_answer(QUESTION_JOYSTICK, own);
    for (int pad = 0; pad < PAD_COUNT && *line; pad++) {
        PadDescription description;
        size_t length = strcspn(line, "\n");
        snprintf(description.text, sizeof description.text, "%.*s", (int)length, line);
        if (length > 0) {
            plug_in(pad, description.text);
        }
        line += length + (line[length] != '\0');
    }
}

void joysticks_stop(void) {
    for (int i = 0; i < joysticks.connected_count; i++) {
        let_go(joysticks.connected[i]);
    }
    for (int i = 0; i < joysticks.known_count; i++) {
        object_release(joysticks.known[i]);
    }
    joysticks = (__typeof__(joysticks)){0};
}
