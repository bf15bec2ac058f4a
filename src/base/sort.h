#pragma once

#include <stdlib.h>
#include <string.h>

// As qsort, for a list that is usually short or nearly in order: it sorts by insertion, in linear time, and leaves to
// qsort only a list that turns out to be neither.
__attribute__((always_inline)) static inline void sort_nearly_sorted(void *items, size_t count, size_t size,
                                                                     int (*compare)(const void *, const void *)) {
    enum { STEPS_AN_ITEM = 8 };
    size_t steps_left = STEPS_AN_ITEM * count;
    for (size_t next = 1; next < count; next++) {
        for (char *item = (char *)items + next * size; item != items && compare(item, item - size) < 0; item -= size) {
            if (steps_left-- == 0) {
                qsort(items, count, size, compare);
                return;
            }
            char held[size];
            memcpy(held, item, size);
            memcpy(item, item - size, size);
            memcpy(item - size, held, size);
        }
    }
}
