// Hands C's values to Lua. Each `push` returns how many it pushed, so that a lua_CFunction can end with it.
#pragma once

#include <lua.h>
#include <stdbool.h>

#include "base/bytes.h"
#include "base/names.h"

// Nil and failure().
int values_push_failure(lua_State *L);

// These three free what they are given. NULL is pushed as nil, and the names as a list.
int values_push_new_text(lua_State *L, char *text);
int values_push_new_bytes(lua_State *L, Bytes bytes);
int values_push_new_names(lua_State *L, Names names);

// These set a field of the table on top of the stack.
void values_set_boolean(lua_State *L, const char *field, bool value);
void values_set_number(lua_State *L, const char *field, double value);
void values_set_string(lua_State *L, const char *field, const char *value);
