#pragma once

#include <stdbool.h>
#include <string.h>

// The strings that scripts use for a C enum whose values count from 0.
typedef struct {
    const char *what; // "line style", for errors.
    const char *const *names;
    int count;
    bool is_unlisted; // Whether its errors leave the choices out.
} Enum;

// const Enum line_style_enum = ENUM("line style", "smooth", "rough");
#define ENUM(what, ...)                                                                                                \
    { what, (const char *const[]){__VA_ARGS__}, .count = sizeof((const char *[]){__VA_ARGS__}) / sizeof(char *) }

// Names are so short that a loop is over before strcmp would have begun.
static inline bool enum_is_named(const Enum *choices, int value, const char *name) {
    const char *own = choices->names[value];
    while (own && *own && *own == *name) {
        own++, name++;
    }
    return own && *own == *name;
}

// -1 unless it is one of the names.
static inline int enum_value(const Enum *choices, const char *name) {
    for (int value = 0; value < choices->count; value++) {
        if (enum_is_named(choices, value, name)) {
            return value;
        }
    }
    return -1;
}
