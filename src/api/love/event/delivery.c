#include "api/love/event/delivery.h"

#include "api/love/event/queue.h"
#include "api/love/filesystem/file.h"
#include "api/love/filesystem/mounts.h"
#include "api/love/joystick/joystick.h"
#include "api/love/keyboard/keyboard.h"
#include "api/love/mouse/mouse.h"
#include "api/love/touch/touch.h"
#include "api/love/window/mode.h"
#include "platform/disk.h"
#include "runtime/input.h"

static void receive_drop(const char *path) {
    if (disk_kind(path) == PATH_FOLDER) {
        mounts_receive_drop(path);
        POST("directorydropped", variant_of_text(text_of(path)));
    } else {
        File *file = dropped_file_create(path);
        POST("filedropped", variant_of_object(file));
        object_release(file);
    }
}

static void deliver(const Event *event) {
    switch (event->kind) {
    case EVENT_KEY:
    case EVENT_KEY_REPEAT:
    case EVENT_TEXT:
    case EVENT_TEXT_EDIT:
        keyboard_receive(event);
        break;
    case EVENT_MOUSE_MOVE:
    case EVENT_MOUSE_BUTTON:
    case EVENT_WHEEL:
        mouse_receive(event);
        break;
    case EVENT_TOUCH:
        touch_receive(event);
        break;
    case EVENT_WINDOW:
    case EVENT_RESIZE:
    case EVENT_PLACE:
        mode_receive(event);
        break;
    case EVENT_CLOSE:
        queue_post("quit", NULL, 0);
        break;
    case EVENT_DROP:
        receive_drop(event->text);
        break;
    default:
        joysticks_receive(event);
    }
}

void delivery_run(void) {
    for (Event event; input_next(&event);) {
        deliver(&event);
    }
}

void delivery_stop(void) {
    keyboard_release_all();
    touch_release_all();
}
