// A classic game holds a sprite, a font or a sound by its place in the order of loading, counted from 0 for each kind.
// No place is used twice.
#pragma once

#include <stddef.h>

#include "script/api.h"

typedef struct {
    const HandleKind *kind;
    void **objects;
    size_t count, capacity;
} Shelf;

extern struct Shelves { Shelf sprites, fonts, sounds, music; } shelves;

void shelves_start(void);
void shelves_stop(void);

// The shelf owns the object. Fails if that is NULL.
Outcome shelf_add(Shelf *shelf, void *object, int *place);
// Fails as shelf_get does.
bool shelf_remove(Shelf *shelf, int place);
bool shelf_fail_as_empty(const Shelf *shelf, int place);

// Fails if nothing is there.
static inline void *shelf_get(const Shelf *shelf, int place) {
    void *object = (size_t)place < shelf->count ? shelf->objects[place] : NULL;
    if (__builtin_expect(!object, 0)) {
        shelf_fail_as_empty(shelf, place);
    }
    return object;
}
