// `require "scorch.kit"` and `require "bump"`, for the main thread.
#pragma once

#include <lua.h>

void love_kit_bundle(lua_State *L);
