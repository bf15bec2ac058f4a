// The tables that love.graphics takes: colours, and settings by name. These raise LÖVE's errors.
#pragma once

#include "api/love/binding.h"
#include "api/love/graphics/graphics.h"

// A table of three or four numbers, or else that many arguments from `index` on.
Rgba fields_check_color(lua_State *L, int index);

// Every key of the table must be one of `names`.
void fields_check_names(lua_State *L, int index, const Enum *names);
bool fields_boolean(lua_State *L, int index, const char *name, bool fallback);
// A field of another type counts as missing.
double fields_number(lua_State *L, int index, const char *name, double fallback);
int fields_enum(lua_State *L, int index, const char *name, const Enum *choices, int fallback);

// Leaves on top of the stack the table that the game gave at `index` to be filled, or else a new one, with room for
// `count` fields.
void fields_begin(lua_State *L, int index, int count);
