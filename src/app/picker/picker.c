// A game runs as a process of its own, since a sandbox cannot be left again.
#include "app/picker/picker.h"

#include <stdio.h>

#include "app/picker/previews.h"
#include "app/picker/shelf.h"
#include "app/shell_word.h"
#include "base/memory.h"
#include "gfx/state.h"
#include "platform/child.h"
#include "platform/clock.h"
#include "platform/events.h"
#include "platform/gamepad.h"
#include "platform/installation.h"
#include "platform/keys.h"
#include "platform/libraries.h"
#include "platform/process.h"
#include "runtime/hotkeys.h"
#include "runtime/options.h"

typedef enum { NOTHING, GO_LEFT, GO_RIGHT, GO_UP, GO_DOWN, PAGE_UP, PAGE_DOWN, GO_FIRST, GO_LAST, PLAY, LEAVE } Action;

static const struct {
    const char *key;
    Action action;
} KEYS[] = {{"Left", GO_LEFT},   {"Right", GO_RIGHT},     {"Up", GO_UP},         {"Down", GO_DOWN},
            {"PageUp", PAGE_UP}, {"PageDown", PAGE_DOWN}, {"Home", GO_FIRST},    {"End", GO_LAST},
            {"Return", PLAY},    {"Space", PLAY},         {"Keypad Enter", PLAY}};

static const Action BUTTONS[PAD_BUTTON_COUNT] = {[PAD_LEFT] = GO_LEFT,
                                                 [PAD_RIGHT] = GO_RIGHT,
                                                 [PAD_UP] = GO_UP,
                                                 [PAD_DOWN] = GO_DOWN,
                                                 [PAD_LEFT_SHOULDER] = PAGE_UP,
                                                 [PAD_RIGHT_SHOULDER] = PAGE_DOWN,
                                                 [PAD_A] = PLAY,
                                                 [PAD_START] = PLAY,
                                                 [PAD_BACK] = LEAVE};

typedef struct {
    Shelf shelf;
    double wanted_scroll;
    int tilts[PAD_COUNT][2]; // -1, 0 or 1, for each left stick's two axes.
    Event pointer;           // Its latest move.
    bool is_escape_tapped, is_done;
} Picker;

// Escape counts when it comes up from a tap. One that repeats is still held from leaving a game.
static Action action_of_escape(Picker *picker, const Event *event) {
    bool was_tapped = picker->is_escape_tapped && event->kind == EVENT_KEY && !event->down;
    picker->is_escape_tapped = event->kind == EVENT_KEY && event->down;
    return was_tapped ? LEAVE : NOTHING;
}

static Action action_of_key(Picker *picker, const Event *event) {
    if (event->code == SCANCODE_ESCAPE) {
        return action_of_escape(picker, event);
    }
    if (event->kind == EVENT_KEY && (hotkeys_take(event, false) || !event->down)) {
        return NOTHING;
    }
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        if (scancode_named(KEYS[i].key) == event->code && (event->kind == EVENT_KEY || KEYS[i].action < PLAY)) {
            return KEYS[i].action;
        }
    }
    return NOTHING;
}

// A stick moves the choice once as it tilts, and must come most of the way back before it does so again.
static Action action_of_stick(Picker *picker, const Event *event) {
    int *tilt = &picker->tilts[event->pad][event->code], before = *tilt;
    double reach = event->x / PAD_AXIS_FULL;
    *tilt = fabs(reach) > 0.6 ? (reach > 0 ? 1 : -1) : fabs(reach) < 0.3 ? 0 : before;
    return *tilt == before || *tilt == 0 ? NOTHING : (event->code == PAD_LEFT_X ? GO_LEFT : GO_UP) + (*tilt > 0);
}

static Action action_of_mouse(Picker *picker, const Event *event) {
    picker->pointer = event->kind == EVENT_MOUSE_MOVE ? *event : picker->pointer;
    int lesson = shelf_lesson_at(&picker->shelf, picker->pointer.x, picker->pointer.y);
    // A pointer also moves, by nothing, when the window appears under it.
    bool is_meant = event->kind == EVENT_MOUSE_BUTTON || event->dx != 0 || event->dy != 0;
    picker->shelf.chosen = lesson >= 0 && is_meant ? lesson : picker->shelf.chosen;
    return lesson >= 0 && event->kind == EVENT_MOUSE_BUTTON && event->down && event->code == MOUSE_LEFT ? PLAY
                                                                                                        : NOTHING;
}

static Action action_of(Picker *picker, const Event *event) {
    switch (event->kind) {
    case EVENT_KEY:
    case EVENT_KEY_REPEAT:
        return action_of_key(picker, event);
    case EVENT_PAD_BUTTON:
        return event->down ? BUTTONS[event->code] : NOTHING;
    case EVENT_PAD_AXIS:
        return event->code <= PAD_LEFT_Y ? action_of_stick(picker, event) : NOTHING;
    case EVENT_MOUSE_MOVE:
    case EVENT_MOUSE_BUTTON:
        return action_of_mouse(picker, event);
    case EVENT_WHEEL:
        picker->wanted_scroll -= event->y / 2;
        return NOTHING;
    default:
        return event->kind == EVENT_CLOSE ? LEAVE : NOTHING;
    }
}

// A gamepad has no Escape, so Back and Start together end the game. All else that the player does is meant for it.
static bool wait_for(Child game) {
    bool held[PAD_BUTTON_COUNT] = {0}, succeeded = false;
    while (!child_has_ended(game, &succeeded)) {
        for (Event event; events_poll(&event);) {
            if (event.kind == EVENT_PAD_BUTTON) {
                held[event.code] = event.down;
            }
        }
        if ((held[PAD_BACK] && held[PAD_START]) || process_is_interrupted()) {
            child_ask_to_end(game);
        }
        clock_sleep(0.05);
    }
    return succeeded;
}

static void play(Picker *picker) {
    const char *path = picker->shelf.lessons->items[picker->shelf.chosen].path;
    const char *words[] = {installation_program(), path, window_is_fullscreen() ? "--fullscreen" : NULL, NULL};
    window_show(false);
    gamepads_listen_unfocused(true);
    Child game = child_start(words, false);
    if (!game) {
        warn("%s", failure());
    }
    picker->shelf.notice = game && wait_for(game) ? NULL : "That game did not end well. The terminal says why.";
    gamepads_listen_unfocused(false);
    window_show(true);
}

static void move(Picker *picker, Action action) {
    Shelf *shelf = &picker->shelf;
    int count = shelf->lessons->count, page = SHELF_COLUMNS * (int)shelf_rows_shown();
    const int steps[] = {[GO_LEFT] = -1,    [GO_RIGHT] = 1,     [GO_UP] = -SHELF_COLUMNS, [GO_DOWN] = SHELF_COLUMNS,
                         [PAGE_UP] = -page, [PAGE_DOWN] = page, [GO_FIRST] = -count,      [GO_LAST] = count};
    shelf->chosen = clamp_int(shelf->chosen + steps[action], 0, count - 1);
    shelf->notice = NULL;
    int row = shelf->chosen / SHELF_COLUMNS;
    picker->wanted_scroll = clamp(picker->wanted_scroll, row + 1 - shelf_rows_shown(), row);
}

// Gives whether there were any.
static bool take_events(Picker *picker) {
    bool any = false;
    for (Event event; !picker->is_done && events_poll(&event); any = true) {
        Action action = action_of(picker, &event);
        if (action == PLAY) {
            play(picker);
        } else if (action == LEAVE) {
            picker->is_done = true;
        } else if (action != NOTHING) {
            move(picker, action);
        }
    }
    return any;
}

// Gives whether it moved.
static bool glide(Picker *picker) {
    int rows = (picker->shelf.lessons->count + SHELF_COLUMNS - 1) / SHELF_COLUMNS;
    picker->wanted_scroll = clamp(picker->wanted_scroll, 0, larger(0, rows - shelf_rows_shown()));
    double way = picker->wanted_scroll - picker->shelf.scroll;
    picker->shelf.scroll = fabs(way) < 0.005 ? picker->wanted_scroll : picker->shelf.scroll + way / 3;
    return way != 0;
}

static void pick(const Lessons *lessons) {
    const double longest_rest = 0.5; // For a window that has been uncovered.
    Picker picker = {.shelf.lessons = lessons};
    gamepads_start();
    previews_start(lessons);
    for (double drawn = 0; !picker.is_done && !process_is_interrupted(); clock_sleep(0.01)) {
        bool has_changed = take_events(&picker);
        has_changed |= glide(&picker);
        has_changed |= previews_update((int)picker.shelf.scroll * SHELF_COLUMNS);
        if (has_changed || clock_now() > drawn + longest_rest) {
            shelf_draw(&picker.shelf);
            drawn = clock_now();
        }
    }
    previews_stop();
    shelf_release(&picker.shelf);
}

static void list(const Lessons *lessons) {
    char *folder = installation_data("learn"), *first = shell_word(lessons->items[0].path);
    printf("There is no display to show the lessons' games on. They are in %s:\n\n", folder);
    for (const Lesson *lesson = lessons->items; lesson < lessons->items + lessons->count; lesson++) {
        printf("  %-36s %s\n", lesson->path + strlen(folder) + 1, lesson->title);
    }
    printf("\nThis plays one without a display, and saves a picture of it:\n\n"
           "  scorch --headless --frames 120 --screenshot picture.png %s\n\n"
           "scorch new NAME starts a game of your own, and scorch --help tells the rest.\n",
           first);
    free(first);
    free(folder);
}

static bool open_window(bool fullscreen) {
    Size room = window_system_room();
    double fit = 0.9 * smaller((double)room.width / SHELF_SIZE.width, (double)room.height / SHELF_SIZE.height);
    double zoom = fit < 1 ? fit : floor(fit * 4) / 4;
    Size size = fullscreen ? room : (Size){(int)(SHELF_SIZE.width * zoom), (int)(SHELF_SIZE.height * zoom)};
    return window_open((WindowSetup){"Scorch", size, .fullscreen = fullscreen, .vsync = true}) && gfx_start();
}

// Where there is none, Wayland's library has a complaint of its own.
static bool has_display(void) {
    Hush hush = libraries_hush();
    bool has = window_system_start(false) && window_system_has_viewer();
    libraries_unhush(hush);
    return has;
}

int picker_run(bool fullscreen) {
    Lessons lessons;
    bool is_well = lessons_find(&lessons);
    if (is_well && !has_display()) {
        list(&lessons);
    } else if (is_well && (is_well = open_window(fullscreen))) {
        pick(&lessons);
        gfx_stop();
    }
    if (!is_well) {
        warn("%s", failure());
    }
    window_system_stop();
    lessons_release(&lessons);
    return is_well ? 0 : EXIT_BAD_COMMAND;
}
