// A Lua state, with what every front end wants in it.
#pragma once

#include <lua.h>
#include <stdbool.h>

#include "base/bytes.h"

// `leave` must not return: it ends the run from inside a script, for os.exit and --timeout.
lua_State *script_open(void (*leave)(int status));
// A state for a thread other than the main one, to open on that thread. States that are open at once must have
// different numbers, from 1.
lua_State *script_open_for_thread(int number);
void script_close(lua_State *L);
// Calls `leave`.
void script_leave(int status);

// Loads Lua that is built into the engine, and pushes it. Errors pass over such code to reach the game's line.
void script_push_built_in(lua_State *L, Text code);
// Pushes what `make` returned, having called it only the first time that this state was asked for `key`.
void script_push_once(lua_State *L, const char *key, lua_CFunction make);
// Pushes the set of the engine's functions and of their names: those whose callers' lines must survive a tail call.
void script_push_engine_functions(lua_State *L);
// Lets `require(name)` call `open`, unless the game has a module of that name.
void script_bundle(lua_State *L, const char *name, lua_CFunction open);
// Pushes the table of those functions, by name.
void script_push_bundled(lua_State *L);
