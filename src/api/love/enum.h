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

// -1 unless it is one of the names.
static inline int enum_value(const Enum *choices, const char *name) {
    for (int value = 0; value < choices->count; value++) {
        if (choices->names[value] && strcmp(choices->names[value], name) == 0) {
            return value;
        }
    }
    return -1;
}
