// In `return collideRects(...)` Lua drops the caller's frame before the call, and with it the line that an error should
// name. So a game's source is rewritten, line for line, before it is compiled:
//
//     return collideRects(a)   becomes   return __keep(collideRects(a))
//     return test(a)           becomes   if __engine[test] then return __keep(test(a)) end return test(a)
//
// The second form is for a name that may hold one of the engine's functions. Calls to the game's own stay true tail
// calls, so a game may still loop by means of them for ever.
#pragma once

#include <lua.h>
#include <stdbool.h>

#include "base/bytes.h"

// Pushes the compiled chunk. Pushes nothing and returns false if the source has no such call, or does not compile.
bool tail_calls_compile(lua_State *L, Text source, const char *chunk_name);
