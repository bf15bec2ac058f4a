// Tells a wrapper whether LuaJIT is recording it for a trace. Much of a game is never compiled, even with the JIT on,
// and from there the FFI is several times slower than Lua's C API.
//
// A wrapper starts by reading an upvalue that no Lua assigns. The recorder takes such a one for a constant, so a trace
// holds no test of it. It is true only at the moment when the recorder reads it.
#pragma once

#include <lua.h>

// That upvalue is the first of the function on top of the stack, which must live as long as the state. Pops it.
void recording_start(lua_State *L);
// Before this thread's state is closed.
void recording_stop(void);
