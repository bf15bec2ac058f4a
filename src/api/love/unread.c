#include "api/love/unread.h"

#include <math.h>

// An argument is in its place already.
static void stand_on_stack(const Arguments *arguments, StackValue value, int place) {
    if (place > arguments->last && stack_tag(value) != TAG_NONE) {
        lua_settop(arguments->L, place - 1);
        stack_push(arguments->L, value);
    }
}

int unread_enum(const Arguments *arguments, int place, const Enum *choices) {
    if (arguments->L) {
        return love_check_enum(arguments->L, place, choices);
    }
    StackValue value = unread_at(arguments, place);
    return stack_tag(value) == TAG_STRING ? enum_value(choices, ((StackString *)stack_pointer(value))->chars) : -1;
}

bool unread_refuse(const Arguments *arguments, StackValue value, int place, int wanted_type) {
    if (arguments->L) {
        stand_on_stack(arguments, value, place);
        luaL_checktype(arguments->L, place, wanted_type);
    }
    return false;
}

bool unread_convert_to_number(const Arguments *arguments, StackValue value, int place, double *number) {
    if (arguments->L) {
        stand_on_stack(arguments, value, place);
        *number = luaL_checknumber(arguments->L, place);
        lua_settop(arguments->L, arguments->last);
    }
    return arguments->L != NULL;
}

// Scores and counts, which are most of the numbers that games show.
static Text write_count(uint32_t count, char spare[UNREAD_LONGEST_NUMBER]) {
    char *end = spare + UNREAD_LONGEST_NUMBER - 1, *digit = end;
    *end = 0;
    do {
        *--digit = (char)('0' + count % 10);
        count /= 10;
    } while (count > 0);
    return (Text){digit, (size_t)(end - digit)};
}

Text unread_text(const Arguments *arguments, StackValue value, int place, char spare[UNREAD_LONGEST_NUMBER]) {
    if (stack_tag(value) == TAG_STRING) {
        const StackString *string = stack_pointer(value);
        return (Text){string->chars, string->length};
    }
    double number = stack_is_number(value) ? stack_number(value) : NAN;
    if (!signbit(number) && number <= UINT32_MAX && (uint32_t)number == number) {
        return write_count((uint32_t)number, spare);
    }
    Text text = {0};
    if (arguments->L) {
        stand_on_stack(arguments, value, place);
        const char *written = luaL_checklstring(arguments->L, place, &text.length);
        text.chars = memcpy(spare, written, text.length + 1);
        lua_settop(arguments->L, arguments->last);
    }
    return text;
}
