// Scripts hold sprites, sounds and the like by handle: a plain number made of a slot and a count of that slot's uses.
// So a handle that was unloaded, one of another kind, and a coordinate passed in a handle's place are all told apart.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef double Handle;

enum { NO_HANDLE = 0, HANDLE_SLOTS = 1 << 22 };

typedef struct HandleKind {
    const char *name;   // "sprite"
    const char *source; // "spriteLoad"
    void (*destroy)(void *object);
    const struct HandleKind *parent; // A handle of this kind is also one of that.
    const char *when_gone;           // "deleted"; or NULL for "unloaded".
} HandleKind;

typedef struct {
    Handle handle;          // The latest that this slot gave out.
    const HandleKind *kind; // NULL while the slot is free.
    union {
        void *object;
        size_t next_free;
    };
} HandleSlot;

extern struct HandleTable {
    HandleSlot *slots;
    size_t count;
} handle_table;

// The handle owns the object. Gives NO_HANDLE if `object` is NULL, or, having destroyed it, if there are too many.
Handle handle_create(const HandleKind *kind, void *object);
// Destroys the object of a live handle.
void handle_release(Handle handle);
void handles_release_all(void);

// NULL unless `value` is a live handle.
const HandleKind *handle_kind(double value);
bool handle_is_stale(double value);

static inline const HandleSlot *handle_slot(double value) {
    // Adding 2^52 leaves a whole number in the low bits, and unlike a cast it is defined for every double.
    double shifted = value + 0x1p52;
    uint64_t bits;
    memcpy(&bits, &shifted, sizeof bits);
    size_t index = bits % HANDLE_SLOTS;
    return index < handle_table.count ? &handle_table.slots[index] : NULL;
}

// NULL unless `value` is a live handle of that kind.
static inline void *handle_object(double value, const HandleKind *kind) {
    const HandleSlot *slot = handle_slot(value);
    for (const HandleKind *own = slot && slot->handle == value ? slot->kind : NULL; own; own = own->parent) {
        if (__builtin_expect(own == kind, 1)) {
            return slot->object;
        }
    }
    return NULL;
}
