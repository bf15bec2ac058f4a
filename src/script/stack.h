// The calls of Lua's C API that only read a value or push a plain one, inline and under their own names. Reading its
// arguments is most of what a small binding costs, and each call into LuaJIT takes several times as long as the work.
//
// These know how LuaJIT 2.1 lays out its stack on a 64-bit machine, and leave to it whatever is not the usual case.
// tests/unit/stack_test.c compares each with the original.
#pragma once

#include <lauxlib.h>
#include <luajit.h>
#include <stdbool.h>
#include <stdint.h>

_Static_assert(LUAJIT_VERSION_NUM / 100 == 201 && sizeof(void *) == 8, "This is for a 64-bit LuaJIT 2.1.");

// A double, or else a NaN whose top 17 bits are the complement of a tag, over a pointer or an integer.
typedef union {
    uint64_t bits;
    double number;
} StackValue;

// No value on a stack has the tags TAG_NONE and TAG_PSEUDO, which here stand for an index past the top, and for that of
// the registry or an upvalue. Only some processors have integers. All greater tags are doubles.
enum {
    TAG_NIL,
    TAG_FALSE,
    TAG_TRUE,
    TAG_STRING = 4,
    TAG_NONE,
    TAG_PSEUDO = 7,
    TAG_TABLE = 11,
    TAG_USERDATA,
    TAG_INTEGER
};
enum { TAG_SHIFT = 47 };

typedef struct {
    uint64_t header[4];
    StackValue *base, *top, *end;
} StackState;

typedef struct {
    uint32_t header[5], length;
    char chars[];
} StackString;

typedef struct {
    uint64_t header[2], environment;
    uint32_t size, trailer[5];
    char payload[];
} StackUserdata;

typedef struct {
    uint64_t header[2];
    StackValue *array;
    uint64_t others[3];
    uint32_t array_size;
} StackTable;

typedef struct {
    uint64_t header[6];
    StackValue upvalues[];
} StackClosure;

#define STACK_INLINE __attribute__((always_inline)) static inline
#define USUALLY(condition) __builtin_expect(condition, 1)

STACK_INLINE StackValue stack_tagged(int tag) {
    return (StackValue){~((uint64_t)tag << TAG_SHIFT)};
}

STACK_INLINE uint32_t stack_tag(StackValue value) {
    return (uint32_t)(~value.bits >> TAG_SHIFT);
}

STACK_INLINE void *stack_pointer(StackValue value) {
    return (void *)(value.bits & ((UINT64_C(1) << TAG_SHIFT) - 1)); // NOLINT(performance-no-int-to-ptr)
}

STACK_INLINE StackValue stack_at(lua_State *L, int index) {
    const StackState *state = (StackState *)L;
    if (index > 0) {
        return index <= state->top - state->base ? state->base[index - 1] : stack_tagged(TAG_NONE);
    }
    return index > LUA_REGISTRYINDEX ? state->top[index] : stack_tagged(TAG_PSEUDO);
}

STACK_INLINE bool stack_is_number(StackValue value) {
    return stack_tag(value) >= TAG_INTEGER;
}

STACK_INLINE double stack_number(StackValue value) {
    return USUALLY(stack_tag(value) != TAG_INTEGER) ? value.number : (int32_t)value.bits;
}

STACK_INLINE bool stack_are_doubles(const StackValue *values, size_t count) {
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++) {
        if (values[i].bits >= ~(uint64_t)TAG_INTEGER << TAG_SHIFT) {
            return false;
        }
    }
    return true;
}

// Nil unless it is a table with that item in its array part.
STACK_INLINE StackValue stack_item(StackValue table, int key) {
    const StackTable *parts = stack_pointer(table);
    return stack_tag(table) == TAG_TABLE && (uint32_t)key < parts->array_size ? parts->array[key]
                                                                              : stack_tagged(TAG_NIL);
}

// LuaJIT's own, which only read.
uint32_t lj_tab_len(const StackTable *table);
const StackValue *lj_tab_getinth(const StackTable *table, int32_t key);

// These two are for a table. They are lua_objlen and lua_rawgeti, but need no state.

STACK_INLINE uint32_t stack_length(StackValue table) {
    return lj_tab_len(stack_pointer(table));
}

STACK_INLINE StackValue stack_get(StackValue table, int key) {
    const StackTable *parts = stack_pointer(table);
    if (USUALLY((uint32_t)key < parts->array_size)) {
        return parts->array[key];
    }
    const StackValue *item = lj_tab_getinth(parts, key);
    return item ? *item : stack_tagged(TAG_NIL);
}

STACK_INLINE void stack_push(lua_State *L, StackValue value) {
    StackState *state = (StackState *)L;
    if (USUALLY(state->top + 1 < state->end)) {
        *state->top++ = value;
    } else {
        lua_pushnil(L); // This grows the stack, and collects nothing.
        state->top[-1] = value;
    }
}

// For an index from 1 to the top.
STACK_INLINE void stack_replace(lua_State *L, int index, StackValue value) {
    ((StackState *)L)->base[index - 1] = value;
}

// Of the running C function, which must have that many.
STACK_INLINE StackValue stack_upvalue(lua_State *L, int number) {
    return ((StackClosure *)stack_pointer(((StackState *)L)->base[-2]))->upvalues[number - 1];
}

const StackValue *lj_tab_get(lua_State *L, const StackTable *table, const StackValue *key);

// As lua_rawget, but nil for what is not a table.
STACK_INLINE StackValue stack_lookup(lua_State *L, StackValue table, StackValue key) {
    return USUALLY(stack_tag(table) == TAG_TABLE) ? *lj_tab_get(L, stack_pointer(table), &key) : stack_tagged(TAG_NIL);
}

STACK_INLINE int stack_gettop(lua_State *L) {
    return (int)(((StackState *)L)->top - ((StackState *)L)->base);
}

STACK_INLINE void stack_settop(lua_State *L, int index) {
    StackState *state = (StackState *)L;
    if (index > stack_gettop(L)) {
        lua_settop(L, index);
    } else {
        state->top = index < 0 ? state->top + index + 1 : state->base + index;
    }
}

STACK_INLINE int stack_type(lua_State *L, int index) {
    enum { LUA_TCDATA = 10 };
    static const signed char types[] = {LUA_TNIL,   LUA_TBOOLEAN, LUA_TBOOLEAN, LUA_TLIGHTUSERDATA, LUA_TSTRING,
                                        LUA_TNONE,  LUA_TTHREAD,  LUA_TNONE,    LUA_TFUNCTION,      LUA_TNONE,
                                        LUA_TCDATA, LUA_TTABLE,   LUA_TUSERDATA};
    if (index <= LUA_REGISTRYINDEX) {
        return lua_type(L, index);
    }
    StackValue value = stack_at(L, index);
    return stack_is_number(value) ? LUA_TNUMBER : types[stack_tag(value)];
}

STACK_INLINE int stack_toboolean(lua_State *L, int index) {
    uint32_t tag = stack_tag(stack_at(L, index));
    return tag == TAG_PSEUDO ? lua_toboolean(L, index) : tag > TAG_FALSE && tag != TAG_NONE;
}

STACK_INLINE int stack_isnumber(lua_State *L, int index) {
    return USUALLY(stack_is_number(stack_at(L, index))) || lua_isnumber(L, index);
}

STACK_INLINE double stack_tonumber(lua_State *L, int index) {
    StackValue value = stack_at(L, index);
    return USUALLY(stack_is_number(value)) ? stack_number(value) : lua_tonumber(L, index);
}

STACK_INLINE double stack_checknumber(lua_State *L, int index) {
    StackValue value = stack_at(L, index);
    return USUALLY(stack_is_number(value)) ? stack_number(value) : luaL_checknumber(L, index);
}

STACK_INLINE double stack_optnumber(lua_State *L, int index, double fallback) {
    return stack_type(L, index) <= LUA_TNIL ? fallback : stack_checknumber(L, index);
}

STACK_INLINE const char *stack_tolstring(lua_State *L, int index, size_t *length) {
    StackValue value = stack_at(L, index);
    if (!USUALLY(stack_tag(value) == TAG_STRING)) {
        return lua_tolstring(L, index, length);
    }
    const StackString *string = stack_pointer(value);
    if (length) {
        *length = string->length;
    }
    return string->chars;
}

// These two give NULL unless it is a full userdata of that size.

STACK_INLINE void *stack_payload(StackValue value, size_t size) {
    StackUserdata *userdata = stack_pointer(value);
    return stack_tag(value) == TAG_USERDATA && userdata->size == size ? userdata->payload : NULL;
}

STACK_INLINE void *stack_userdata(lua_State *L, int index, size_t size) {
    if (index <= LUA_REGISTRYINDEX) {
        return lua_objlen(L, index) == size ? lua_touserdata(L, index) : NULL;
    }
    return stack_payload(stack_at(L, index), size);
}

STACK_INLINE void stack_rawgeti(lua_State *L, int index, int key) {
    StackValue table = stack_at(L, index);
    if (USUALLY(stack_tag(table) == TAG_TABLE)) {
        stack_push(L, stack_get(table, key));
    } else {
        lua_rawgeti(L, index, key);
    }
}

STACK_INLINE void stack_getfenv(lua_State *L, int index) {
    StackValue value = stack_at(L, index);
    if (USUALLY(stack_tag(value) == TAG_USERDATA)) {
        const StackUserdata *userdata = stack_pointer(value);
        stack_push(L, (StackValue){~(uint64_t)TAG_TABLE << TAG_SHIFT | userdata->environment});
    } else {
        lua_getfenv(L, index);
    }
}

// Of all NaNs, only this one cannot be taken for a tag.
STACK_INLINE void stack_pushnumber(lua_State *L, double number) {
    stack_push(L, USUALLY(number == number) ? (StackValue){.number = number} : (StackValue){UINT64_C(0xFFF8) << 48});
}

// NOLINTBEGIN(readability-identifier-naming)
#define lua_gettop(L) stack_gettop(L)
#define lua_settop(L, index) stack_settop(L, index)
#define lua_type(L, index) stack_type(L, index)
#define lua_toboolean(L, index) stack_toboolean(L, index)
#define lua_isnumber(L, index) stack_isnumber(L, index)
#define lua_tonumber(L, index) stack_tonumber(L, index)
#define luaL_checknumber(L, index) stack_checknumber(L, index)
#define luaL_optnumber(L, index, fallback) stack_optnumber(L, index, fallback)
#define lua_tolstring(L, index, length) stack_tolstring(L, index, length)
#define lua_rawgeti(L, index, key) stack_rawgeti(L, index, key)
#define lua_getfenv(L, index) stack_getfenv(L, index)
#define lua_pushnumber(L, number) stack_pushnumber(L, number)
#define lua_pushinteger(L, number) stack_pushnumber(L, (double)(lua_Integer)(number))
#define lua_pushboolean(L, truth) stack_push(L, stack_tagged((truth) ? TAG_TRUE : TAG_FALSE))
#define lua_pushnil(L) stack_push(L, stack_tagged(TAG_NIL))
// NOLINTEND(readability-identifier-naming)
