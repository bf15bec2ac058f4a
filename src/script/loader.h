// Compiles a game's scripts.
#pragma once

#include <lua.h>
#include <stdbool.h>

#include "base/bytes.h"

typedef enum { LOAD_DONE, LOAD_UNREADABLE, LOAD_SYNTAX_ERROR } LoadResult;

// Pushes the compiled script, or the syntax error. For a file that is missing or is no script, pushes nothing and sets
// the failure.
LoadResult script_load(lua_State *L, const char *name);
// From now on script_load also takes PUC Lua 5.1's bytecode, as classic games need.
void script_accept_bytecode(lua_State *L);

// Compiles source or LuaJIT's bytecode just as Lua would, tail calls and all, but so that errors can show its lines.
// Pushes the function, or else the syntax error and returns false. Any thread's state will do.
bool script_compile_plain(lua_State *L, const char *name, Text contents);
