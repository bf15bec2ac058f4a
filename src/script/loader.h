// Compiles a game's scripts.
#pragma once

#include <lua.h>

typedef enum { LOAD_DONE, LOAD_UNREADABLE, LOAD_SYNTAX_ERROR } LoadResult;

// Pushes the compiled script, or the syntax error. For a file that is missing or is no script, pushes nothing and sets
// the failure.
LoadResult script_load(lua_State *L, const char *name);
