// bump is written in Lua over the FFI, which compiles into a game's loop but is slow in the interpreter. So the small
// functions also have doors through Lua's C API, for while the JIT is off. A door takes the usual call, and leaves any
// other to the Lua function behind it, which has the checks.
#pragma once

#include "bump/contact.h"
#include "script/stack.h"

typedef struct {
    const char *name;
    lua_CFunction door;
    const char *keys[2]; // For the door to find with stack_upvalue, from 2.
} BumpDoor;

// These put doors before functions in the tables at those indices. A list ends with an empty door.
void bump_open_doors(lua_State *L, int index, const BumpDoor *doors);
void bump_open_rect_doors(lua_State *L, int rect, int contacts);
void bump_open_world_doors(lua_State *L, int methods, int finders, int contacts);
// Pushes a function from a cell size to an open BumpWorld, or nil for a failure.
void bump_push_core_maker(lua_State *L);

// These return how many values they pushed.
int bump_leave_to_lua(lua_State *L);
int bump_push_contact(lua_State *L, const BumpContact *contact);

static inline int bump_push_numbers(lua_State *L, const double *numbers, int count) {
#pragma GCC unroll 8
    for (int i = 0; i < count; i++) {
        lua_pushnumber(L, numbers[i]);
    }
    return count;
}

// Whether `count` arguments, from `first` on, are finite numbers.
static inline bool bump_take_finite(lua_State *L, int first, double *numbers, int count) {
#pragma GCC unroll 10
    for (int i = 0; i < count; i++) {
        StackValue value = stack_at(L, first + i);
        numbers[i] = stack_number(value);
        if (!stack_is_number(value) || !isfinite(numbers[i])) {
            return false;
        }
    }
    return true;
}
