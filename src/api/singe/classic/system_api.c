#include <stdio.h>

#include "api/singe/classic/switches.h"
#include "runtime/run.h"
#include "script/api.h"
#include "video/disc.h"

/// debugPrint(text: text)
static void debug_print(Text text) {
    puts(text.chars);
}

/// discAudio(channel: integer, on: boolean)
static void disc_audio(int channel, bool on) {
    Sides side = channel == 1 ? SIDE_LEFT : SIDE_RIGHT;
    disc_settings.sides = on ? disc_settings.sides | side : disc_settings.sides & ~side;
}

/// getFValue() -> value
static double get_f_value(void) {
    return run_options()->cabinet.f_value;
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
