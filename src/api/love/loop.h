// A LÖVE game owns its loop. The engine follows it by the calls that any loop makes: pump, step, sleep and present.
#pragma once

#include <lua.h>
#include <stdbool.h>

// Once for a run, on the main thread, whatever restarts follow.
void loop_start(void);
bool loop_is_on_this_thread(void);
// Between the two Lua states of a restart.
void loop_restart(void);

// These four raise an error that unwinds the game if it carries on when the run is over. So does frame_present.

void loop_go_on(lua_State *L);
// Returns false if there is no more input, because the run is over. The game has then been sent "quit".
bool loop_pump(lua_State *L);
// Returns the frame's dt.
double loop_step(lua_State *L);
// Lets time pass while the game waits for an event.
void loop_wait(lua_State *L);

// On the main thread.
void loop_sleep(double seconds);
// Whether every frame is 1/60 s.
bool loop_has_fixed_steps(void);

// Makes this frame the last, and leaves love.quit uncalled.
void loop_end_after_error(void);
// By --frames, the input file or a signal.
bool loop_is_over(void);
// Whether the error that is being raised is that one.
bool loop_is_unwinding(void);
