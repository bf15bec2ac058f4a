// Loads the PUC Lua 5.1 bytecode that some classic games ship, by translating it into source. LuaJIT's own compiler
// then reads that, so no file, however damaged, can do what a script could not.
#pragma once

#include <lua.h>
#include <stdbool.h>

#include "base/bytes.h"

bool bytecode_is_lua51(Text file);

// Pushes the file's main function; or pushes nothing and sets the failure, which names the file.
bool bytecode_load(lua_State *L, const char *name, Text file);
