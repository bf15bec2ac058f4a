#include <stdio.h>

#include "api/singe/classic/switches.h"
#include "runtime/run.h"
#include "script/api.h"

/// allowSocketCall() -> allowed: boolean
static bool allow_socket_call(void) {
    return false;
}

/// controllerGetPadding() -> offset: integer
static int controller_get_padding(void) {
    return controls.pad_offset;
}

/// controllerSetPadding(on: boolean)
static void controller_set_padding(bool on) {
    controls.pad_offset = on ? 100 : 0;
}

/// debugPrint(text: text)
static void debug_print(Text text) {
    puts(text.chars);
}

/// getFValue() -> value
static double get_f_value(void) {
    return run_options()->cabinet.f_value;
}

// Hypseus gives a name for the machine, which is none of a game's business. This one is the same everywhere.

/// getUserString() -> name: string
static const char *get_user_string(void) {
    return "scorch";
}

/// joyMouseEnable(on: boolean)
static void joy_mouse_enable(bool on) {
    switches_move_pointer = on;
}

/// ratioGetX() -> ratio
static double ratio_get_x(void) {
    return run_options()->cabinet.x_ratio;
}

/// ratioGetY() -> ratio
static double ratio_get_y(void) {
    return run_options()->cabinet.y_ratio;
}

/// rewriteStatus() -> rewriting: boolean
static bool rewrite_status(void) {
    return run_options()->cabinet.rewrites_paths;
}

/// singeVersion() -> version
static double singe_version(void) {
    return 1.9007;
}

/// singeWantsCrosshairs() -> wanted: boolean
static bool singe_wants_crosshairs(void) {
    return !run_options()->cabinet.hides_crosshairs;
}

#include "api/singe/classic/system_api.bindings.h"
