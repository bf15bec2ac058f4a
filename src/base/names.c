#include "base/names.h"

#include <string.h>

#include "base/memory.h"

void names_add(Names *names, const char *name) {
    RESERVE(names->items, names->capacity, names->count + 1);
    names->items[names->count++] = copy_text(name);
}

static int compare(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void names_sort(Names *names) {
    if (names->count > 1) {
        qsort(names->items, names->count, sizeof *names->items, compare);
    }
}

void names_drop_repeats(Names *names) {
    size_t kept = 0;
    for (size_t i = 0; i < names->count; i++) {
        if (kept > 0 && strcmp(names->items[kept - 1], names->items[i]) == 0) {
            free(names->items[i]);
        } else {
            names->items[kept++] = names->items[i];
        }
    }
    names->count = kept;
}

void names_free(Names *names) {
    for (size_t i = 0; i < names->count; i++) {
        free(names->items[i]);
    }
    free(names->items);
    *names = (Names){0};
}
