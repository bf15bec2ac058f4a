// lua-enet's API, over ENet.
#pragma once

#include <lua.h>

int love_open_enet(lua_State *L);
