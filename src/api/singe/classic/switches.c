#include "api/singe/classic/switches.h"

#include "api/singe/classic/stage.h"
#include "api/singe/overlay.h"
#include "api/singe/system.h"
#include "platform/keys.h"
#include "runtime/input.h"
#include "runtime/run.h"
#include "video/disc.h"

enum { HYPSEUS_TILT = 21, SCANCODE_END = 77 };

bool switches_move_pointer;
int switches_mouse_count;

// One way that held directions move the pointer, in units of stage.screen.
typedef struct {
    int place, push;
} Axis;

static struct {
    Axis across, down;
    int step;
    bool has_moved, has_paused_disc;
} player;

static void note_direction(int which, bool down) {
    if (switches_move_pointer && which >= SWITCH_UP && which <= SWITCH_RIGHT) {
        Axis *axis = which == SWITCH_UP || which == SWITCH_DOWN ? &player.down : &player.across;
        axis->push = !down ? 0 : which == SWITCH_UP || which == SWITCH_LEFT ? -1 : 1;
    }
}

static void toggle_pause(void) {
    if (player.has_paused_disc && disc_state() == DISC_PAUSED) {
        disc_play();
        player.has_paused_disc = false;
    } else {
        player.has_paused_disc = disc_state() == DISC_PLAYING;
        disc_pause();
    }
}

static void flip(lua_State *L, Switch which, bool down, int device) {
    bool only_releases = which == SWITCH_PAUSE || which == SWITCH_WHEEL_UP || which == SWITCH_WHEEL_DOWN;
    Switch quits = controls.game_catches_quit ? SWITCH_CONSOLE : SWITCH_QUIT;
    if (which == NO_SWITCH || which == SWITCH_BUTTON4 || (down && only_releases)) {
        return;
    }
    if (which == SWITCH_PAUSE) {
        toggle_pause();
    }
    if (!down && which == quits) {
        run_quit();
    } else if (down || which != SWITCH_SCREENSHOT) {
        note_direction(which, down);
        plain_listener.flip(L, which == SWITCH_TILT ? (Switch)HYPSEUS_TILT : which, down, device);
    } else if (!system_take_screenshot()) {
        warn("%s", failure());
    }
}

// A gamepad alone can end the game: Start while Coin is held.
static bool asks_to_quit(int pad) {
    const uint32_t both = 1 << SWITCH_COIN1 | 1 << SWITCH_START1;
    return pad >= 0 && pad < PAD_COUNT && (controls.held_by_pad[pad] & both) == both;
}

static void flip_by_device(lua_State *L, Switch which, bool down, int device) {
    if (which == SWITCH_START1 && asks_to_quit(device - controls.pad_offset)) {
        run_quit();
    } else {
        flip(L, which, down, run_options()->cabinet.has_many_mice ? device : NO_DEVICE);
    }
}

static void key(lua_State *L, const Event *event, Switch which) {
    if (controls.keyboard_mode == MODE_NORMAL) {
        flip(L, which, event->down, NO_DEVICE);
    } else if (event->code != (controls.game_catches_quit ? SCANCODE_END : SCANCODE_ESCAPE)) {
        plain_listener.flip(L, event->key & 0xFF, event->down, NO_DEVICE);
    } else if (!event->down) {
        run_quit();
    }
}

static void move(lua_State *L, double x, double y, double dx, double dy, int device) {
    if (player.has_moved) {
        plain_listener.move(L, x, y, dx, dy, device);
    }
    player.has_moved = true;
}

void switches_start(const CabinetOptions *cabinet) {
    static const ControlsListener listener = {key, flip_by_device, move};
    controls.listener = &listener;
    player = (__typeof__(player)){.step = (int)cabinet->joystick_range};
    switches_move_pointer = !cabinet->no_joystick_mouse && !cabinet->has_many_mice;
    switches_mouse_count = cabinet->has_many_mice ? input_count_mice() : 0;
}

static void slide(Axis *axis, int length) {
    int wanted = axis->place + axis->push * player.step;
    axis->place = clamp_int(wanted, 0, length);
    axis->push = axis->place == wanted ? axis->push : 0;
}

void switches_steer(lua_State *L) {
    if (player.across.push || player.down.push) {
        slide(&player.across, stage.screen.width);
        slide(&player.down, stage.screen.height);
        double across = (double)overlay.size.width / stage.screen.width;
        double down = (double)overlay.size.height / stage.screen.height;
        move(L, (int)(player.across.place * across), (int)(player.down.place * down),
             (int)(player.across.push * across), (int)(player.down.push * down), NO_DEVICE);
    }
}
