// Between Lua's values and their packed form.
#pragma once

#include <lua.h>

#include "kit/packed.h"

// Appends the value at `index`. A failure names the part at fault by its path from the string at `name`.
bool pack_value(lua_State *L, int index, int name, Packer *packer);
// Pushes the value at the cursor and moves past it.
void unpack_value(lua_State *L, const char **cursor);
