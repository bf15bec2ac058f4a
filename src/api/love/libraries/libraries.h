// The libraries that come with LÖVE (utf8, LuaSocket, enet and https), and Lua's own as LÖVE has them.
#pragma once

#include <lua.h>

// Lets `require` load each, unless the game has its own.
void love_libraries_offer(lua_State *L);
