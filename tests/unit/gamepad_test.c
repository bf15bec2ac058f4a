// Plugs SDL's virtual gamepads in and out, and follows them through the real event loop.
#include "unit.h"

#include <SDL.h>

#include "platform/events.h"
#include "platform/gamepad.h"

static int plug_in(void) {
    return SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, PAD_AXIS_COUNT, PAD_BUTTON_COUNT, 0);
}

static Event next_of_kind(EventKind kind) {
    Event event;
    for (int tries = 0; !events_poll(&event) || event.kind != kind; tries++) {
        assert_true(tries < 100);
    }
    return event;
}

static void pads_come_and_go_during_play(void **state) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    gamepads_start();
    for (Event event; events_poll(&event);) {
    }
    int first_device = plug_in();
    Event first = next_of_kind(EVENT_PAD_CONNECTION);
    int second_device = plug_in();
    Event second = next_of_kind(EVENT_PAD_CONNECTION);
    assert_true(first.down && second.down && second.pad > first.pad);

    SDL_Joystick *joystick = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(second_device));
    SDL_JoystickSetVirtualButton(joystick, PAD_B, SDL_PRESSED);
    Event press = next_of_kind(EVENT_PAD_BUTTON);
    assert_true(press.down && press.pad == second.pad && press.code == PAD_B);

    char guid[PAD_GUID_SIZE];
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick), guid, sizeof guid);
    char *mapping = gamepad_mapping(guid);
    assert_true(mapping && strstr(mapping, "b:b1"));
    free(mapping);

    SDL_JoystickDetachVirtual(first_device);
    Event removal = next_of_kind(EVENT_PAD_CONNECTION);
    assert_true(!removal.down && removal.pad == first.pad && gamepad_is_connected(second.pad));
    plug_in();
    assert_int_equal(next_of_kind(EVENT_PAD_CONNECTION).pad, first.pad);
}

static void a_plain_joystick_reports_its_own_controls_until_it_is_mapped(void **state) {
    gamepads_start_all();
    int device = SDL_JoystickAttachVirtualEx(
        &(SDL_VirtualJoystickDesc){SDL_VIRTUAL_JOYSTICK_DESC_VERSION, SDL_JOYSTICK_TYPE_FLIGHT_STICK, .naxes = 2,
                                   .nbuttons = 3, .nhats = 1, .vendor_id = 1, .product_id = 2});
    Event added = next_of_kind(EVENT_PAD_CONNECTION);
    assert_non_null(strstr(added.text, " 2 3 1 "));

    SDL_Joystick *joystick = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
    SDL_JoystickSetVirtualHat(joystick, 0, SDL_HAT_LEFTUP);
    Event hat = next_of_kind(EVENT_JOYSTICK_HAT);
    assert_true(hat.pad == added.pad && hat.x == (HAT_LEFT | HAT_UP));

    char mapping[64];
    snprintf(mapping, sizeof mapping, "%.32s,Stick,y:b2,", gamepad_describe(added.pad).text);
    assert_true(gamepad_add_mapping(mapping));
    SDL_JoystickSetVirtualButton(joystick, 2, SDL_PRESSED);
    assert_int_equal(next_of_kind(EVENT_PAD_BUTTON).code, PAD_Y);
    SDL_Quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pads_come_and_go_during_play),
        cmocka_unit_test(a_plain_joystick_reports_its_own_controls_until_it_is_mapped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
