// A list of strings that owns them. All zeros is the empty list.
#pragma once

#include <stddef.h>

typedef struct {
    char **items;
    size_t count, capacity;
} Names;

void names_add(Names *names, const char *name);
void names_sort(Names *names);
// For a sorted list.
void names_drop_repeats(Names *names);
void names_free(Names *names);
