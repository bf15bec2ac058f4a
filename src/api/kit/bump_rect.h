// The interpreter's door to those of bump.rect's functions that the core can answer, since it is slow at the FFI.
#pragma once

#include <lua.h>

// Adds it to bump.rect, on top of the stack. The Lua functions there stay for compiled code, and raise every error.
void kit_open_rect_doors(lua_State *L);
