// The functions that a game defines for the engine to call. Each is a global, looked up at each call, and may be
// missing.
#pragma once

#include <lua.h>
#include <stdbool.h>

typedef enum {
    ON_OVERLAY_UPDATE,
    ON_INPUT_PRESSED,
    ON_INPUT_RELEASED,
    ON_MOUSE_MOVED,
    ON_SOUND_COMPLETED,
    ON_COLLISION,
    ON_TRIGGER,
    ON_SHUTDOWN,
    CALLBACK_COUNT,
} Callback;

enum { OVERLAY_NOT_UPDATED, OVERLAY_UPDATED };

// As lua_call, which is what it is unless a dialect has its own way with errors.
extern void (*callback_call)(lua_State *L, int argument_count, int result_count);

// Pushes nothing and returns false if the game has no such function.
bool callback_push(lua_State *L, Callback callback);
void callback_run(lua_State *L, Callback callback, int count, const double *arguments);
// Warns of any function whose name is nearly that of a missing callback, since it would silently never be called.
void callbacks_check_spelling(lua_State *L);
