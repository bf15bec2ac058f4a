#include "script/recording.h"

#include "script/stack.h"

// LuaJIT's opcodes for reading an upvalue, and for entering a function that has `...`.
enum { UGET = 45, FUNCV = 92 };

typedef struct {
    uint64_t header[2];
    StackValue value; // Once it is closed.
} Upvalue;

static _Thread_local Upvalue *flag;

void recording_start(lua_State *L) {
    flag = lua_upvalueid(L, -1, 1);
    lua_pop(L, 1);
}

void recording_stop(void) {
    flag = NULL;
}

// While it records, the interpreter calls this before each instruction, and the linker sends the call here. It does so
// for a debug hook too, which costs only time: both doors do the same.
// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names.
void __wrap_lj_dispatch_ins(lua_State *L, const uint32_t *next);
void __real_lj_dispatch_ins(lua_State *L, const uint32_t *next);

void __wrap_lj_dispatch_ins(lua_State *L, const uint32_t *next) {
    if (flag) {
        flag->value = stack_tagged(next[-1] == UGET && (uint8_t)next[-2] == FUNCV ? TAG_TRUE : TAG_FALSE);
    }
    __real_lj_dispatch_ins(L, next);
}
// NOLINTEND(bugprone-reserved-identifier)
