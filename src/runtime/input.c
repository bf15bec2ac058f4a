#include "runtime/input.h"

#include "base/memory.h"
#include "runtime/run.h"
#include "runtime/screen.h"

InputState input_state;

static struct {
    InputFile playback;
    size_t played;
    Event *queue;
    size_t count, capacity, taken;
    bool mouse_seen;
    Event last_move; // The latest that was queued.
    bool alt_down;   // On the real keyboard.
} input;

void input_start(InputFile playback) {
    input = (__typeof__(input)){.playback = playback, .last_move.x = -1};
    input_state = (InputState){0};
}

void input_stop(void) {
    free(input.playback.events);
    free(input.queue);
    input_start((InputFile){0});
}

static void enqueue(Event event) {
    RESERVE(input.queue, input.capacity, input.count + 1);
    input.queue[input.count++] = event;
}

// Keys that work the window, and that the game never hears of.
static bool is_for_the_window(const Event *event) {
    if (event->kind != EVENT_KEY) {
        return false;
    }
    if (event->code == SCANCODE_LEFT_ALT || event->code == SCANCODE_RIGHT_ALT) {
        input.alt_down = event->down;
    }
    bool toggles = event->down && event->code == SCANCODE_RETURN && input.alt_down;
    if (toggles) {
        window_set_fullscreen(!window_is_fullscreen());
    }
    return toggles;
}

// The window has more pixels than the game, so many movements lead nowhere new.
static bool locate_move(Event *event) {
    screen_locate(&event->x, &event->y);
    bool moved = event->x != input.last_move.x || event->y != input.last_move.y;
    input.last_move = *event;
    return moved;
}

static bool gather_from_devices(void) {
    bool replaying = input.played < input.playback.count;
    for (Event event; events_poll(&event);) {
        if (event.kind == EVENT_QUIT || (replaying && event.kind == EVENT_KEY && event.code == SCANCODE_ESCAPE)) {
            return false;
        }
        if (!is_for_the_window(&event) && !replaying && (event.kind != EVENT_MOUSE_MOVE || locate_move(&event))) {
            enqueue(event);
        }
    }
    return true;
}

static bool gather_from_playback(int64_t frame) {
    for (; input.played < input.playback.count && input.playback.events[input.played].frame <= frame; input.played++) {
        Event event = input.playback.events[input.played].event;
        if (event.kind == EVENT_QUIT) {
            return false;
        }
        enqueue(event);
    }
    return true;
}

bool input_gather(int64_t frame) {
    return (run_options()->headless || gather_from_devices()) && gather_from_playback(frame);
}

static void apply_move(const Event *event) {
    input_state.mouse_dx = input.mouse_seen ? event->x - input_state.mouse_x : 0;
    input_state.mouse_dy = input.mouse_seen ? event->y - input_state.mouse_y : 0;
    input_state.mouse_x = event->x;
    input_state.mouse_y = event->y;
    input.mouse_seen = true;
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
    case EVENT_QUIT:
    case EVENT_WHEEL:
        break;
    }
}

bool input_next(Event *event) {
    if (input.taken == input.count) {
        input.taken = input.count = 0;
        return false;
    }
    *event = input.queue[input.taken++];
    input_file_write(run_frame(), event);
    apply(event);
    return true;
}
