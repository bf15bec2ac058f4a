// Reading `arguments`, and the tables among them, in one way for both doors. A plain value of the right type is read in
// place. Any other takes a state: with one it is converted or LÖVE's error is raised, and without one the reading
// fails, so that the call goes round again through the C API.
//
// `place` is what an error calls the value. For an item of a table, that is past the last argument.
#pragma once

#include "api/love/binding.h"

// Those on the stack, from `first` on.
#define UNREAD(L, first) (&(const Arguments){L, NULL, first, lua_gettop(L)})

STACK_INLINE StackValue unread_at(const Arguments *arguments, int place) {
    return place > arguments->last ? stack_tagged(TAG_NONE)
           : arguments->L          ? stack_at(arguments->L, place)
                                   : arguments->handed[place];
}

STACK_INLINE bool unread_is_nothing(StackValue value) {
    return stack_tag(value) == TAG_NIL || stack_tag(value) == TAG_NONE;
}

STACK_INLINE const Proxy *unread_proxy(const Arguments *arguments, int place) {
    const Proxy *proxy = stack_payload(unread_at(arguments, place), sizeof *proxy);
    return proxy && proxy->mark == PROXY_MARK ? proxy : NULL;
}

// As love_is.
STACK_INLINE bool unread_is(const Arguments *arguments, int place, const ObjectType *type) {
    return proxy_is_for(unread_proxy(arguments, place), type);
}

// As love_check, or NULL.
STACK_INLINE void *unread_object(const Arguments *arguments, int place, const ObjectType *type) {
    return arguments->L ? love_check(arguments->L, place, type) : proxy_object(unread_proxy(arguments, place), type);
}

// As love_check_enum, or -1.
int unread_enum(const Arguments *arguments, int place, const Enum *choices);

// Gives false, if it returns.
bool unread_refuse(const Arguments *arguments, StackValue value, int place, int wanted_type);
bool unread_convert_to_number(const Arguments *arguments, StackValue value, int place, double *number);

STACK_INLINE bool unread_number(const Arguments *arguments, StackValue value, int place, double *number) {
    if (USUALLY(stack_is_number(value))) {
        *number = stack_number(value);
        return true;
    }
    double converted = 0; // Apart, so that the caller's own may stay in a register.
    bool fits = unread_convert_to_number(arguments, value, place, &converted);
    *number = converted;
    return fits;
}

// Leaves `number` as it is for nil or nothing.
STACK_INLINE bool unread_optional_number(const Arguments *arguments, StackValue value, int place, double *number) {
    return unread_is_nothing(value) || unread_number(arguments, value, place, number);
}

enum { UNREAD_LONGEST_NUMBER = 32 };

// A string, or a number written out in `spare`. `chars` is NULL if it fails.
Text unread_text(const Arguments *arguments, StackValue value, int place, char spare[UNREAD_LONGEST_NUMBER]);
