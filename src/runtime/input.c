#include "runtime/input.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "runtime/guns.h"
#include "runtime/hotkeys.h"
#include "runtime/run.h"
#include "runtime/screen.h"
#include "runtime/typing.h"
#include "runtime/words.h"

InputState input_state;

static struct {
    InputFile playback;
    size_t played, answered[QUESTION_COUNT];
    bool played_keys[SCANCODE_COUNT];
    bool wants_everything, wants_joysticks;
    Event *queue;
    size_t count, capacity, taken;
    Event last_move; // The latest that was queued.
} input;

static void forget_queue(void) {
    for (size_t i = 0; i < input.count; i++) {
        free((char *)input.queue[i].text);
    }
    input.taken = input.count = 0;
}

static void enqueue(Event event) {
    if (!input.wants_everything) {
        bool is_joystick = event.kind >= EVENT_JOYSTICK_BUTTON && event.kind <= EVENT_JOYSTICK_HAT;
        if (event.kind >= EVENT_CLOSE && !(is_joystick && input.wants_joysticks)) {
            return;
        }
        event = (Event){event.kind,       event.down,           .pad = event.pad, .code = event.code,
                        .key = event.key, .mouse = event.mouse, .x = event.x,     .y = event.y};
    }
    if (input.taken == input.count) {
        forget_queue();
    }
    event.text = event.text ? copy_text(event.text) : NULL;
    RESERVE(input.queue, input.capacity, input.count + 1);
    input.queue[input.count++] = event;
}

void input_start(InputFile playback) {
    input = (__typeof__(input)){.playback = playback, .last_move.x = -1};
    input_state = (InputState){0};
    if (run_options()->cabinet.has_many_mice && !run_options()->headless) {
        guns_start(&run_options()->cabinet);
    }
    // After a restart the pads that are plugged in will not announce themselves again.
    for (int pad = 0; pad < PAD_COUNT; pad++) {
        if (gamepad_is_connected(pad)) {
            enqueue((Event){EVENT_PAD_CONNECTION, .down = true, .pad = pad});
        }
    }
}

void input_stop(void) {
    guns_stop();
    input_file_free(&input.playback);
    forget_queue();
    free(input.queue);
    input = (__typeof__(input)){0};
}

void input_want_everything(void) {
    input.wants_everything = true;
    forget_queue();
}

void input_want_joysticks(void) {
    input.wants_joysticks = true;
    if (!run_options()->headless) {
        gamepads_start_all();
    }
}

int input_pad_count(void) {
    int count = 0;
    for (int pad = 0; pad < PAD_COUNT; pad++) {
        count += input_state.pads[pad].connected;
    }
    return count;
}

int input_count_mice(void) {
    int count = larger_int(1, guns_count());
    input_answer_integers(QUESTION_MICE, (int *[]){&count}, 1);
    return clamp_int(count, 0, MOUSE_COUNT);
}

bool input_is_playing_back(void) {
    return input.played < input.playback.count;
}

static bool ends_the_run(const Event *event) {
    return event->kind == EVENT_QUIT || (event->kind == EVENT_CLOSE && !input.wants_everything);
}

// The window has more pixels than the game, so many movements lead nowhere new.
static bool locate_move(Event *event) {
    screen_locate(&event->x, &event->y);
    bool moved = event->x != input.last_move.x || event->y != input.last_move.y;
    input.last_move = *event;
    return moved;
}

// False if the game is not to hear of it. A window that fills the screen against the game's belief keeps that secret.
static bool fit_to_game(Event *event) {
    if (guns_count() > 0 && event->kind >= EVENT_MOUSE_MOVE && event->kind <= EVENT_WHEEL) {
        return false;
    }
    if (!input.wants_everything) {
        return event->kind != EVENT_MOUSE_MOVE || locate_move(event);
    }
    if (run_options()->fullscreen && (event->kind == EVENT_MOUSE_MOVE || event->kind == EVENT_TOUCH)) {
        screen_locate(&event->x, &event->y);
    }
    return !run_options()->fullscreen || event->kind != EVENT_RESIZE;
}

static bool gather_from_devices(void) {
    bool replaying = input_is_playing_back();
    for (Event event; events_poll(&event);) {
        if (replaying ? event.kind == EVENT_CLOSE || (event.kind == EVENT_KEY && event.code == SCANCODE_ESCAPE)
                      : ends_the_run(&event)) {
            return false;
        }
        if (!hotkeys_take(&event, false) && !replaying && fit_to_game(&event)) {
            enqueue(event);
        }
    }
    for (Event event; guns_poll(&event);) {
        if (!replaying) {
            enqueue(event);
        }
    }
    return true;
}

static void type_as_a_keyboard(const Event *event) {
    if (event->kind == EVENT_KEY || event->kind == EVENT_KEY_REPEAT) {
        input.played_keys[event->code] = event->down;
        char typed[2] = {typing_character(event, input.played_keys)};
        if (event->down && typed[0] && !input.playback.literal) {
            enqueue((Event){EVENT_TEXT, .text = typed});
        }
    }
}

static const RecordedEvent *recorded_by(int64_t frame, size_t index) {
    bool is_due = index < input.playback.count && input.playback.events[index].frame <= (frame > 0 ? frame : 1);
    return is_due ? &input.playback.events[index] : NULL;
}

static bool gather_from_playback(int64_t frame) {
    for (const RecordedEvent *next; (next = recorded_by(frame, input.played)); input.played++) {
        if (ends_the_run(&next->event)) {
            return false;
        }
        if (next->event.kind == EVENT_STEP && next->frame >= frame && input.wants_everything) {
            break;
        }
        if (next->event.kind < EVENT_STEP && !hotkeys_take(&next->event, true)) {
            enqueue(next->event);
            type_as_a_keyboard(&next->event);
        }
    }
    return true;
}

bool input_gather(int64_t frame) {
    return (run_options()->headless || gather_from_devices()) && gather_from_playback(frame);
}

static void apply_move(const Event *event) {
    MouseState *mouse = &input_state.mice[event->mouse];
    double dx = mouse->has_moved ? event->x - mouse->x : 0, dy = mouse->has_moved ? event->y - mouse->y : 0;
    *mouse = (MouseState){true, event->x, event->y, dx, dy};
}

static void apply(const Event *event) {
    PadState *pad = &input_state.pads[event->pad];
    switch (event->kind) {
    case EVENT_KEY:
        input_state.keys[event->code] = event->down && event->code;
        break;
    case EVENT_MOUSE_MOVE:
        apply_move(event);
        break;
    case EVENT_MOUSE_BUTTON:
        input_state.mouse_buttons[event->code] = event->down;
        break;
    case EVENT_PAD_CONNECTION:
        *pad = (PadState){.connected = event->down};
        break;
    case EVENT_PAD_BUTTON:
        pad->connected = true;
        pad->buttons[event->code] = event->down;
        break;
    case EVENT_PAD_AXIS:
        pad->connected = true;
        pad->axes[event->code] = (int)event->x;
        break;
    default:
        break;
    }
}

bool input_next(Event *event) {
    if (input.taken == input.count) {
        return false;
    }
    *event = input.queue[input.taken++];
    input_file_write(run_frame(), event);
    apply(event);
    return true;
}

bool input_has_steps(void) {
    return input.playback.has_steps;
}

bool input_take_step(double *seconds) {
    const RecordedEvent *next = gather_from_playback(run_frame()) ? recorded_by(run_frame(), input.played) : NULL;
    if (next) {
        *seconds = next->event.x;
        input.played++;
    }
    return next != NULL;
}

void input_note_step(double seconds) {
    input_file_write(run_frame(), &(Event){EVENT_STEP, .x = seconds});
}

static const char *take_answer(Question question, const char *own) {
    for (const RecordedEvent *next; (next = recorded_by(run_frame(), input.answered[question]));) {
        input.answered[question]++;
        if (next->event.kind == EVENT_ANSWER && next->event.code == (int)question) {
            return next->event.text;
        }
    }
    return own;
}

const char *input_answer(Question question, const char *own) {
    const char *answer = take_answer(question, own);
    input_file_write(run_frame(), &(Event){EVENT_ANSWER, .code = question, .text = answer});
    return answer;
}

void input_answer_integers(Question question, int *const *numbers, size_t count) {
    if (input.playback.count == 0 && !input_file_is_being_written()) {
        return;
    }
    char own[256] = "";
    for (size_t i = 0; i < count; i++) {
        snprintf(own + strlen(own), sizeof own - strlen(own), i > 0 ? " %d" : "%d", *numbers[i]);
    }
    read_integers(input_answer(question, own), numbers, count);
}
