// Each frame's events, from the devices or from a recording, and the state that they add up to. Scripts see only this,
// never a device, which is what makes a replay exact.
#pragma once

#include "platform/gamepad.h"
#include "platform/keys.h"
#include "runtime/input_file.h"

typedef struct {
    bool connected;
    bool buttons[PAD_BUTTON_COUNT];
    int axes[PAD_AXIS_COUNT];
} PadState;

typedef struct {
    bool has_moved;
    double x, y;   // In the game's pixels.
    double dx, dy; // Its latest movement.
} MouseState;

typedef struct {
    bool keys[SCANCODE_COUNT];
    bool mouse_buttons[MOUSE_BUTTON_COUNT];
    MouseState mice[MOUSE_COUNT]; // The window's pointer is the first.
    PadState pads[PAD_COUNT];
} InputState;

// As of the last event that input_next gave.
extern InputState input_state;

// Takes over `playback`. Until that runs out, the player can only quit.
void input_start(InputFile playback);
void input_stop(void);

// For a front end that wants every kind of event, with places in window units.
void input_want_everything(void);
// For one that wants no more than joysticks' own buttons, axes and hats.
void input_want_joysticks(void);
int input_pad_count(void);
// How many -manymouse has, or had when the playback was recorded.
int input_count_mice(void);

// Collects the events that come before a frame's update. False if one of them ends the run.
bool input_gather(int64_t frame);
// Its text lasts until the next input_gather.
bool input_next(Event *event);
bool input_is_playing_back(void);

// For a game whose frames take as long as they take. A gathering stops at a recorded step, until that is taken.
bool input_has_steps(void);
// False if the playback has no more for this frame.
bool input_take_step(double *seconds);
void input_note_step(double seconds);

// The answer for the game: the playback's next, if it has one by now, or else the machine's own.
const char *input_answer(Question question, const char *own);
// The same, for an answer that is a row of numbers. The machine's own are replaced.
void input_answer_integers(Question question, int *const *numbers, size_t count);
