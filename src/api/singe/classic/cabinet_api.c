#include "api/singe/classic/stage.h"
#include "api/singe/classic/switches.h"
#include "base/numbers.h"
#include "runtime/input.h"
#include "runtime/run.h"
#include "runtime/score_panel.h"
#include "runtime/screen.h"
#include "runtime/trim.h"
#include "script/api.h"

/// hypseusGetHeight() -> height: integer
static int hypseus_get_height(void) {
    return stage.screen.height;
}

/// hypseusGetWidth() -> width: integer
static int hypseus_get_width(void) {
    return stage.screen.width;
}

/// mainBezelLoaded() -> loaded: boolean
static bool main_bezel_loaded(void) {
    return trim_bezel_size().width > 0;
}

/// mouseGetPosition(mouse: integer = 0) -> x: integer, y: integer
static void mouse_get_position(int mouse, double *x, double *y) {
    const MouseState *state = &input_state.mice[mouse >= 0 && mouse < MOUSE_COUNT ? mouse : 0];
    *x = state->x;
    *y = state->y;
}

/// mouseHowMany() -> count: integer
static int mouse_how_many(void) {
    const CabinetOptions *cabinet = &run_options()->cabinet;
    int pads = cabinet->uses_gamepads ? input_pad_count() : 0;
    return cabinet->has_many_mice ? larger_int(switches_mouse_count, pads) : -1;
}

/// mouseHowManyReal() -> count: integer
static int mouse_how_many_real(void) {
    return switches_mouse_count;
}

/// scoreBezelClear()
static void score_bezel_clear(void) {
    score_panel_clear();
}

/// scoreBezelCredits(credits: integer)
static void score_bezel_credits(int credits) {
    score_panel.credits = credits;
}

/// scoreBezelEnable(on: boolean, kind: integer = 0)
static void score_bezel_enable(bool on, int kind) {
    (void)kind; // Hypseus can also drive a real scoreboard.
    score_panel.is_on = on;
}

/// scoreBezelGetState() -> on: boolean
static bool score_bezel_get_state(void) {
    return score_panel.is_on;
}

/// scoreBezelLives(player: integer, lives: integer)
static void score_bezel_lives(int player, int lives) {
    if (player >= 1 && player <= SCORE_PANEL_PLAYERS) {
        score_panel.lives[player - 1] = lives;
    }
}

/// scoreBezelScore(player: integer, score: integer)
static void score_bezel_score(int player, int score) {
    if (player >= 1 && player <= SCORE_PANEL_PLAYERS) {
        score_panel.scores[player - 1] = score;
    }
}

/// scoreBezelTwinScoreOn(on: boolean)
static void score_bezel_twin_score_on(bool on) {
    score_panel.has_second_player = on;
}

/// vldpGetRotate() -> degrees
static double vldp_get_rotate(void) {
    return screen_framing.degrees;
}

/// vldpGetScale() -> percent: integer
static int vldp_get_scale(void) {
    return (int)screen_framing.percent;
}

/// vldpSetRotate(degrees)
static void vldp_set_rotate(double degrees) {
    screen_framing.degrees = degrees >= 0 && degrees <= 360 ? degrees : screen_framing.degrees;
}

/// vldpSetScale(percent: integer) -> taken: boolean
static bool vldp_set_scale(int percent) {
    bool taken = percent >= LEAST_PERCENT && percent <= 100;
    screen_framing.percent = taken ? percent : screen_framing.percent;
    return taken;
}

#include "api/singe/classic/cabinet_api.bindings.h"
