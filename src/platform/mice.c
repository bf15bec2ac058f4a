#include "platform/mice.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/input.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/numbers.h"

enum { MOST_EVENT_DEVICES = 256, WORD_BITS = 8 * sizeof(long) };

typedef struct {
    int file; // Negative once it has been pulled out.
    bool is_absolute;
    struct input_absinfo axes[2];
    // What the report in hand has said so far. Buttons wait for its end, so that a shot lands where it was aimed.
    bool moved;
    double motion[2];
    int wheel;
    bool held[MOUSE_BUTTON_COUNT], told[MOUSE_BUTTON_COUNT];
    bool report_is_whole, loss_is_untold;
} Mouse;

static Mouse mice[MOUSE_COUNT];
static int count;

static bool has(int file, int type, int code) {
    unsigned long bits[KEY_CNT / WORD_BITS] = {0};
    return ioctl(file, EVIOCGBIT(type, sizeof bits), bits) >= 0 && (bits[code / WORD_BITS] >> code % WORD_BITS & 1);
}

static bool read_axis(Mouse *mouse, int axis) {
    return has(mouse->file, EV_ABS, axis) && ioctl(mouse->file, EVIOCGABS(axis), &mouse->axes[axis]) >= 0 &&
           mouse->axes[axis].maximum > mouse->axes[axis].minimum;
}

// Joysticks have two axes too, but not these buttons.
static bool recognise(Mouse *mouse, bool only_absolute) {
    int file = mouse->file;
    mouse->is_absolute = read_axis(mouse, ABS_X) && read_axis(mouse, ABS_Y);
    bool is_relative = !only_absolute && has(file, EV_REL, REL_X) && has(file, EV_REL, REL_Y);
    return (mouse->is_absolute || is_relative) && (has(file, EV_KEY, BTN_LEFT) || has(file, EV_KEY, BTN_TOUCH));
}

int mice_open(const char *folder, bool only_absolute) {
    for (int number = 0; number < MOST_EVENT_DEVICES && count < MOUSE_COUNT; number++) {
        char *path = format_text("%s/event%d", folder, number);
        Mouse mouse = {.file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC)};
        free(path);
        if (mouse.file >= 0 && recognise(&mouse, only_absolute)) {
            mice[count++] = mouse;
        } else if (mouse.file >= 0) {
            close(mouse.file);
        }
    }
    return count;
}

void mice_close(void) {
    for (; count > 0; count--) {
        if (mice[count - 1].file >= 0) {
            close(mice[count - 1].file);
        }
    }
}

// 0 for any other.
static int button_of(int code) {
    static const int CODES[MOUSE_BUTTON_COUNT] = {BTN_TOUCH, BTN_LEFT, BTN_MIDDLE, BTN_RIGHT, BTN_SIDE, BTN_EXTRA};
    for (int button = 0; button < MOUSE_BUTTON_COUNT; button++) {
        if (CODES[button] == code) {
            return larger_int(button, MOUSE_LEFT);
        }
    }
    return 0;
}

static void note(Mouse *mouse, struct input_event raw) {
    if (raw.type == EV_ABS && raw.code <= ABS_Y && mouse->is_absolute) {
        mouse->axes[raw.code].value = raw.value;
        mouse->moved = true;
    } else if (raw.type == EV_REL && raw.code <= REL_Y && !mouse->is_absolute) {
        mouse->motion[raw.code] += raw.value;
        mouse->moved = true;
    } else if (raw.type == EV_REL && raw.code == REL_WHEEL) {
        mouse->wheel = raw.value > 0 ? 1 : -1;
    } else if (raw.type == EV_KEY && button_of(raw.code)) {
        mouse->held[button_of(raw.code)] = raw.value != 0;
    }
    mouse->report_is_whole = raw.type == EV_SYN && raw.code == SYN_REPORT;
}

static double fraction_of(struct input_absinfo axis) {
    return ((double)axis.value - axis.minimum) / ((double)axis.maximum - axis.minimum);
}

static bool take_from_report(Mouse *mouse, Event *event) {
    if (mouse->moved) {
        *event = mouse->is_absolute
                     ? (Event){EVENT_MOUSE_MOVE, .x = fraction_of(mouse->axes[0]), .y = fraction_of(mouse->axes[1])}
                     : (Event){EVENT_MOUSE_MOVE, .has_motion = true, .dx = mouse->motion[0], .dy = mouse->motion[1]};
        mouse->moved = false;
        mouse->motion[0] = mouse->motion[1] = 0;
        return true;
    }
    for (int button = MOUSE_LEFT; button < MOUSE_BUTTON_COUNT; button++) {
        if (mouse->held[button] != mouse->told[button]) {
            mouse->told[button] = mouse->held[button];
            *event = (Event){EVENT_MOUSE_BUTTON, .down = mouse->held[button], .code = button};
            return true;
        }
    }
    *event = mouse->wheel != 0 ? (Event){EVENT_WHEEL, .y = mouse->wheel} : (Event){.kind = EVENT_MOUSE_LOSS};
    bool has_news = mouse->wheel != 0 || mouse->loss_is_untold;
    mouse->loss_is_untold &= mouse->wheel != 0;
    mouse->wheel = 0;
    return has_news;
}

// False if the device has nothing more for now.
static bool read_more(Mouse *mouse) {
    struct input_event raw;
    if (mouse->file < 0) {
        return false;
    }
    ssize_t size = read(mouse->file, &raw, sizeof raw);
    if (size == sizeof raw) {
        note(mouse, raw);
    } else if (size < 0 && (errno == EAGAIN || errno == EINTR)) {
        return false;
    } else {
        close(mouse->file);
        mouse->file = -1;
        memset(mouse->held, 0, sizeof mouse->held);
        mouse->report_is_whole = mouse->loss_is_untold = true;
    }
    return true;
}

bool mice_poll(Event *event) {
    for (int index = 0; index < count; index++) {
        do {
            if (mice[index].report_is_whole && take_from_report(&mice[index], event)) {
                event->mouse = index;
                return true;
            }
        } while (read_more(&mice[index]));
    }
    return false;
}
