// The warning that LÖVE prints when a game first calls a function that is on its way out.
#pragma once

#include <lua.h>

// Sets setDeprecationOutput and hasDeprecationOutput in the table on top of the stack.
void deprecation_add_switch(lua_State *L);
// If the declared function on top of the stack is one of those, replaces it with one that warns. `owner` is a module's
// name or a type's.
void deprecation_wrap(lua_State *L, const char *owner, const char *name);
void deprecation_reset(void);
