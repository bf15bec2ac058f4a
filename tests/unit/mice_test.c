// The devices are named pipes, and this file's own ioctl says what they are.
#include "unit.h"

#include <fcntl.h>
#include <linux/input.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "platform/mice.h"

enum { JOYSTICK, MOUSE, GUN, DEVICE_COUNT };

static char folder[32];
static struct {
    char *path;
    int pipe;
    ino_t inode;
} devices[DEVICE_COUNT];

int ioctl(int file, unsigned long request, ...) {
    va_list arguments;
    va_start(arguments, request);
    void *answer = va_arg(arguments, void *);
    va_end(arguments);
    struct stat status;
    fstat(file, &status);
    bool is_mouse = status.st_ino == devices[MOUSE].inode, is_joystick = status.st_ino == devices[JOYSTICK].inode;
    if (request == EVIOCGABS(ABS_X) || request == EVIOCGABS(ABS_Y)) {
        *(struct input_absinfo *)answer = (struct input_absinfo){.minimum = -100, .maximum = 300};
    } else if (_IOC_NR(request) == _IOC_NR(EVIOCGBIT(EV_KEY, 0))) {
        ((uint8_t *)answer)[(is_joystick ? BTN_TRIGGER : BTN_LEFT) / 8] = 1;
    } else if (_IOC_NR(request) == _IOC_NR(EVIOCGBIT(is_mouse ? EV_REL : EV_ABS, 0))) {
        *(uint8_t *)answer = 3;
    }
    return 0;
}

static int plug_in(void **state) {
    mkdtemp(strcpy(folder, "/tmp/mice-XXXXXX"));
    for (int i = 0; i < DEVICE_COUNT; i++) {
        struct stat status;
        devices[i].path = format_text("%s/event%d", folder, i * 7);
        mkfifo(devices[i].path, 0600);
        devices[i].pipe = open(devices[i].path, O_RDWR);
        fstat(devices[i].pipe, &status);
        devices[i].inode = status.st_ino;
    }
    return 0;
}

static int pull_out(void **state) {
    mice_close();
    for (int i = 0; i < DEVICE_COUNT; i++) {
        close(devices[i].pipe);
        unlink(devices[i].path);
        free(devices[i].path);
    }
    return rmdir(folder);
}

static void report(int device, int type, int code, int value) {
    struct input_event raw = {.type = type, .code = code, .value = value};
    assert_int_equal(write(devices[device].pipe, &raw, sizeof raw), sizeof raw);
}

static Event next(EventKind kind, int mouse) {
    Event event;
    assert_true(mice_poll(&event));
    assert_int_equal(event.kind, kind);
    assert_int_equal(event.mouse, mouse);
    return event;
}

static void only_mice_and_guns_are_opened(void **state) {
    assert_int_equal(mice_open(folder, false), 2);
    mice_close();
    assert_int_equal(mice_open(folder, true), 1);
}

static void a_mouse_gives_its_motion_and_wheel(void **state) {
    mice_open(folder, false);
    report(MOUSE, EV_REL, REL_X, 5);
    report(MOUSE, EV_REL, REL_Y, -2);
    report(MOUSE, EV_REL, REL_WHEEL, -1);
    report(MOUSE, EV_SYN, SYN_REPORT, 0);
    Event move = next(EVENT_MOUSE_MOVE, 0);
    assert_true(move.has_motion && move.dx == 5 && move.dy == -2);
    assert_true(next(EVENT_WHEEL, 0).y == -1);
    assert_false(mice_poll(&move));
}

static void a_gun_is_aimed_before_it_fires(void **state) {
    mice_open(folder, false);
    Event event;
    report(GUN, EV_KEY, BTN_LEFT, 1);
    report(GUN, EV_ABS, ABS_X, 0);
    assert_false(mice_poll(&event));
    report(GUN, EV_ABS, ABS_Y, 300);
    report(GUN, EV_SYN, SYN_REPORT, 0);
    event = next(EVENT_MOUSE_MOVE, 1);
    assert_true(!event.has_motion && event.x == 0.25 && event.y == 1);
    event = next(EVENT_MOUSE_BUTTON, 1);
    assert_true(event.down && event.code == MOUSE_LEFT);
}

static void one_that_is_pulled_out_lets_go(void **state) {
    mice_open(folder, false);
    report(GUN, EV_KEY, BTN_RIGHT, 1);
    report(GUN, EV_SYN, SYN_REPORT, 0);
    close(devices[GUN].pipe);
    devices[GUN].pipe = -1;
    assert_true(next(EVENT_MOUSE_BUTTON, 1).down);
    assert_false(next(EVENT_MOUSE_BUTTON, 1).down);
    Event event = next(EVENT_MOUSE_LOSS, 1);
    assert_false(mice_poll(&event));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(only_mice_and_guns_are_opened, plug_in, pull_out),
        cmocka_unit_test_setup_teardown(a_mouse_gives_its_motion_and_wheel, plug_in, pull_out),
        cmocka_unit_test_setup_teardown(a_gun_is_aimed_before_it_fires, plug_in, pull_out),
        cmocka_unit_test_setup_teardown(one_that_is_pulled_out_lets_go, plug_in, pull_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
