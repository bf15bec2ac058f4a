#include "api/singe/controls.h"
#include "runtime/input.h"
#include "script/api.h"

/// keyboardCatchQuit(catch: boolean)
/// With true, Escape no longer ends the game. It only reaches onInputPressed, as SWITCH_QUIT, so that you can ask
/// first.
/// > keyboardCatchQuit(true)
static void keyboard_catch_quit(bool catch) {
    controls.game_catches_quit = catch;
}

/// keyboardGetLastDown() -> scancode: integer
/// Gives the key that has just gone down, or 0 if none has since the last frame.
/// > function onOverlayUpdate()
/// >     if keyboardGetLastDown() == SCANCODE.SPACE then print("Jump") end --> Jump
/// > end
static int keyboard_get_last_down(void) {
    return controls.last_down;
}

/// keyboardGetLastUp() -> scancode: integer
/// Gives the key that has just come up, or 0 if none has since the last frame.
/// > function onOverlayUpdate()
/// >     if keyboardGetLastUp() == SCANCODE.SPACE then print("Throw") end --> Throw
/// > end
static int keyboard_get_last_up(void) {
    return controls.last_up;
}

/// keyboardGetMode() -> mode: integer
/// Gives what keyboardSetMode last chose.
/// > keyboardSetMode(MODE_FULL)
/// > print(keyboardGetMode() == MODE_FULL) --> true
static int keyboard_get_mode(void) {
    return controls.keyboard_mode;
}

/// keyboardGetModifiers() -> bits: integer
/// Gives a number that says which of Shift, Ctrl, Alt and the logo key are held. It is the sum of 1, 64, 256 and 1024
/// for the left ones, and twice those for the right ones.
/// > local shifted = bit.band(keyboardGetModifiers(), 1 + 2) ~= 0
static int keyboard_get_modifiers(void) {
    static const int bits[] = {64, 1, 256, 1024, 128, 2, 512, 2048};
    int sum = 0;
    for (int scancode = SCANCODE_LEFT_CTRL; scancode <= SCANCODE_RIGHT_GUI; scancode++) {
        sum += input_state.keys[scancode] * bits[scancode - SCANCODE_LEFT_CTRL];
    }
    return sum;
}

/// keyboardIsDown(scancode: 0..511) -> down: boolean
/// Tells whether a key is being held now. The table SCANCODE has the keys' numbers.
/// > local x = 180
/// >
/// > function onOverlayUpdate()
/// >     if keyboardIsDown(SCANCODE.LEFT) then x = x - 2 end
/// >     overlayClear()
/// >     overlayCircle(x, 120, 8)
/// > end
static bool keyboard_is_down(int scancode) {
    return input_state.keys[scancode];
}

/// keyboardSetMode(mode: 0..1)
/// Chooses how keys reach onInputPressed. With MODE_NORMAL, as at the start, some keys arrive as switches and the rest
/// not at all. With MODE_FULL every key arrives as a code, which `string.char` turns into its letter, digit or sign.
/// Any other key has a code from 128 to 255: an arrow's is `128 + SCANCODE.LEFT` or the like, and that of Shift, Ctrl or
/// Alt is its scancode.
/// > keyboardSetMode(MODE_FULL)
/// >
/// > function onInputPressed(code)
/// >     if string.char(code) == "z" then print("You typed z") end --> You typed z
/// > end
static void keyboard_set_mode(int mode) {
    controls.keyboard_mode = mode;
}

/// mouseGetPosition(mouse: 0..0 = 0) -> x: integer, y: integer
/// Gives the pixel of the overlay that the mouse is pointing at.
/// > function onOverlayUpdate()
/// >     local x, y = mouseGetPosition()
/// >     overlayClear()
/// >     overlayCircle(x, y, 8)
/// > end
static void mouse_get_position(int mouse, double *x, double *y) {
    (void)mouse;
    *x = input_state.mice[0].x;
    *y = input_state.mice[0].y;
}

/// controllerHowMany() -> count: integer
/// Gives how many gamepads are plugged in.
/// > local players = math.max(1, controllerHowMany())
static int controller_how_many(void) {
    return input_pad_count();
}

/// controllerIsValid(pad: integer) -> connected: boolean
/// Tells whether a gamepad, counted from 0, is plugged in.
/// > local twoPlayers = controllerIsValid(1)
static bool controller_is_valid(int pad) {
    return pad >= 0 && pad < PAD_COUNT && input_state.pads[pad].connected;
}

/// controllerGetAxis(axis: 0..5) -> position: integer
/// Gives where a stick of the first gamepad is, from -32768 to 32767, or how far a trigger is pulled, from 0 to 32767.
/// A stick that is let go is near 0, but seldom exactly there.
/// > local steer = controllerGetAxis(CONTROLLER_AXIS.LEFTX) / 32768
static int controller_get_first_axis(int axis) {
    return input_state.pads[0].axes[axis];
}

/// controllerGetAxis(pad: 0..7, axis: 0..5) -> position: integer
/// Gives where a stick or a trigger of any gamepad is; 0 if that is not plugged in.
/// > local steer = controllerGetAxis(1, CONTROLLER_AXIS.LEFTX) / 32768
static int controller_get_axis(int pad, int axis) {
    return input_state.pads[pad].axes[axis];
}

/// controllerGetButton(button: 0..20) -> down: boolean
/// Tells whether a button of the first gamepad is held.
/// > local firing = controllerGetButton(CONTROLLER_BUTTON.A)
static bool controller_get_first_button(int button) {
    return input_state.pads[0].buttons[button];
}

/// controllerGetButton(pad: 0..7, button: 0..20) -> down: boolean
/// Tells whether a button of any gamepad is held; false if that is not plugged in.
/// > local firing = controllerGetButton(1, CONTROLLER_BUTTON.A)
static bool controller_get_button(int pad, int button) {
    return input_state.pads[pad].buttons[button];
}

static void rumble(int pad, int strength, int length) {
    gamepad_rumble(pad, strength / 4.0, strength / 4.0, length * 0.125);
}

/// controllerDoRumble(strength: 1..4, length: 1..4)
/// Shakes the first gamepad. The length is in eighths of a second.
/// > controllerDoRumble(4, 2)
static void controller_rumble_first(int strength, int length) {
    rumble(0, strength, length);
}

/// controllerDoRumble(pad: 0..7, strength: 1..4, length: 1..4)
/// Shakes any gamepad.
/// > controllerDoRumble(1, 4, 2)
static void controller_rumble(int pad, int strength, int length) {
    rumble(pad, strength, length);
}

#include "api/singe/input_api.bindings.h"
