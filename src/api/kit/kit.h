// The game kit as a front end sees it. It serves one Lua state at a time.
#pragma once

#include <lua.h>

// Puts the kit's functions in the table at `index`, which must not count from the top of the stack.
void kit_install(lua_State *L, int index);
// Moves timers and tweens on by the game time since the last frame. It raises any error that their callbacks do.
void kit_update(lua_State *L, double seconds);
// Writes what is left of the save, warning if it cannot, and forgets the rest. Call it however a run ends, once none of
// the game's code can run: closing the state runs finalizers.
void kit_finish(void);
// For script_open: ends the run and the process from inside a script, without losing the save.
_Noreturn void kit_leave_run(int status);
