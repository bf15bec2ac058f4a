#include "runtime/input.h"

#include "base/memory.h"
#include "runtime/hotkeys.h"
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
} input;

static void enqueue(Event event) {
    RESERVE(input.queue, input.capacity, input.count + 1);
    input.queue[input.count++] = event;
}

void input_start(InputFile playback) {
    input = (__typeof__(input)){.playback = playback, .last_move.x = -1};
    input_state = (InputState){0};
    // After a restart the pads that are plugged in will not announce themselves again.
    for (int pad = 0; pad < PAD_COUNT; pad++) {
        if (gamepad_is_connected(pad)) {
            enqueue((Event){EVENT_PAD_CONNECTION, .down = true, .pad = pad});
        }
    }
}

void input_stop(void) {
    free(input.playback.events);
    free(input.queue);
    input = (__typeof__(input)){0};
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
        if (!hotkeys_take(&event, false) && !replaying && (event.kind != EVENT_MOUSE_MOVE || locate_move(&event))) {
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
        if (!hotkeys_take(&event, true)) {
            enqueue(event);
        }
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
