#include "api/love/binding.h"
#include "api/love/event/queue.h"
#include "api/love/mouse/mouse.h"
#include "api/love/thread/workers.h"
#include "api/love/window/mode.h"
#include "platform/pointer.h"
#include "runtime/input.h"
#include "runtime/screen.h"

// What the game has asked for, on any thread. The main one tells the window system.
static struct { atomic_bool hidden, grabbed, relative; } mouse;

// LÖVE counts the right button before the middle one. This goes either way.
static int renumbered(int button) {
    return button == MOUSE_MIDDLE ? MOUSE_RIGHT : button == MOUSE_RIGHT ? MOUSE_MIDDLE : button;
}

void mouse_receive(const Event *event) {
    Variant x = mode_distance(input_state.mice[0].x), y = mode_distance(input_state.mice[0].y);
    Variant by_touch = variant_of_boolean(event->by_touch);
    if (event->kind == EVENT_MOUSE_MOVE) {
        POST("mousemoved", x, y, mode_distance(event->has_motion ? event->dx : input_state.mice[0].dx),
             mode_distance(event->has_motion ? event->dy : input_state.mice[0].dy), by_touch);
    } else if (event->kind == EVENT_MOUSE_BUTTON) {
        POST(event->down ? "mousepressed" : "mousereleased", x, y, variant_of_number(renumbered(event->code)), by_touch,
             variant_of_number(event->clicks));
    } else {
        POST("wheelmoved", variant_of_number(event->x), variant_of_number(event->y));
    }
}

/// getX() -> x
static double mouse_get_x(void) {
    return input_state.mice[0].x * mode_units_scale();
}

/// getY() -> y
static double mouse_get_y(void) {
    return input_state.mice[0].y * mode_units_scale();
}

/// getPosition() -> x, y
static void mouse_get_position(double *x, double *y) {
    *x = mouse_get_x();
    *y = mouse_get_y();
}

static void move_pointer(void) {
    if (mode_has_the_pointer()) {
        screen_move_pointer(input_state.mice[0].x, input_state.mice[0].y);
    }
}

/// setPosition(x, y)
static void mouse_set_position(double x, double y) {
    Size size = mode.settings.shape.size;
    input_state.mice[0].x = clamp_int(api_integer(x / mode_units_scale()), 0, larger_int(0, size.width - 1));
    input_state.mice[0].y = clamp_int(api_integer(y / mode_units_scale()), 0, larger_int(0, size.height - 1));
    workers_ask_main(move_pointer);
}

/// setX(x)
static void mouse_set_x(double x) {
    mouse_set_position(x, mouse_get_y());
}

/// setY(y)
static void mouse_set_y(double y) {
    mouse_set_position(mouse_get_x(), y);
}

/// isDown(buttons: numbers) -> down: boolean
static bool mouse_is_down(Numbers buttons) {
    bool down = false;
    for (size_t i = 0; i < buttons.count; i++) {
        int button = api_integer(buttons.values[i]);
        down |= button > 0 && button < MOUSE_BUTTON_COUNT && input_state.mouse_buttons[renumbered(button)];
    }
    return down;
}

static void show_pointer(void) {
    pointer_show(!mouse.hidden);
}

/// setVisible(visible: boolean)
static void mouse_set_visible(bool visible) {
    mouse.hidden = !visible;
    workers_ask_main(show_pointer);
}

/// isVisible() -> visible: boolean
static bool mouse_is_visible(void) {
    return !mouse.hidden;
}

static void grab_pointer(void) {
    mode_grab_pointer(mouse.grabbed);
}

/// setGrabbed(grabbed: boolean)
static void mouse_set_grabbed(bool grabbed) {
    mouse.grabbed = grabbed;
    workers_ask_main(grab_pointer);
}

/// isGrabbed() -> grabbed: boolean
static bool mouse_is_grabbed(void) {
    return mouse.grabbed;
}

static void hold_pointer(void) {
    pointer_set_relative(mouse.relative && mode_has_the_pointer());
}

/// setRelativeMode(relative: boolean) -> done: boolean
static bool mouse_set_relative_mode(bool relative) {
    mouse.relative = relative;
    workers_ask_main(hold_pointer);
    return true;
}

/// getRelativeMode() -> relative: boolean
static bool mouse_get_relative_mode(void) {
    return mouse.relative;
}

static void mouse_stop(void) {
    mouse_set_visible(true);
    mouse_set_grabbed(false);
    mouse_set_relative_mode(false);
    cursors_stop();
}

LOVE_MODULE("mouse", .stop = mouse_stop)

#include "api/love/mouse/mouse_api.bindings.h"
