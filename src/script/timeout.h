// --timeout: ends a game that is still running then, with the line that it is at.
#pragma once

#include <lua.h>

// For the main thread's state, before it runs anything.
void timeout_start(lua_State *L);
// As lua_close, for any state. The deadline holds for finalizers too, with a second's grace.
void timeout_close_state(lua_State *L);
