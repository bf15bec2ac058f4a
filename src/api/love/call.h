// The door through Lua's C API, by LÖVE's rules: spare arguments are ignored, numbers and strings pass for each other,
// and of a function's forms the first that the arguments fit is taken.
#pragma once

#include "api/love/unread.h"

// Its upvalue is an ApiFunction.
int love_call(lua_State *L);

// For the shortcuts and checked functions. Each says whether the argument fits, and leaves the stack as it was.
bool love_copy_numbers(const Arguments *arguments, Numbers *numbers);

// Numbers that lie side by side, as arguments or in a table, are a C array as they stand. Only a function that never
// calls Lua may borrow that.
STACK_INLINE bool love_numbers_in(const Arguments *arguments, bool may_borrow, Numbers *numbers) {
    const StackValue *values =
        (arguments->L ? ((StackState *)arguments->L)->base - 1 : arguments->handed) + arguments->first;
    size_t count = (size_t)larger_int(arguments->last - arguments->first + 1, 0);
    if (may_borrow && count > 0 && stack_tag(*values) == TAG_TABLE) {
        const StackTable *table = stack_pointer(*values);
        count = stack_length(*values);
        may_borrow = count < table->array_size;
        values = table->array + may_borrow;
    }
    *numbers = (Numbers){(const double *)values, count};
    return (may_borrow && stack_are_doubles(values, count)) || love_copy_numbers(arguments, numbers);
}

// For a string. The compiler turns the few names of an enum that it can see into comparisons with constants.
STACK_INLINE int love_string_to_enum(lua_State *L, int index, const Enum *choices) {
    if (!__builtin_constant_p(choices->count) || choices->count > 4) {
        return love_to_enum(L, index, choices);
    }
    Text given = api_text_at(L, index);
#pragma GCC unroll 4
    for (int value = 0; value < choices->count; value++) {
        const char *name = choices->names[value];
        if (name && given.length == strlen(name) && memcmp(given.chars, name, strlen(name)) == 0) {
            return value;
        }
    }
    return -1;
}

static inline bool love_to_tuple(lua_State *L, int index, Tuple *tuple) {
    StackValue table = stack_at(L, index);
    bool fits = stack_tag(table) == TAG_TABLE;
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        StackValue item = fits ? stack_get(table, i + 1) : table;
        fits = fits && (stack_is_number(item) || (stack_tag(item) == TAG_NIL && i >= 2));
        tuple->at[i] = stack_is_number(item) ? stack_number(item) : LEFT_OUT;
    }
    return fits;
}
