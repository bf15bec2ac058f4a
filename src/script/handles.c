#include "script/handles.h"

#include <math.h>

#include "base/memory.h"

enum { NONE_FREE = HANDLE_SLOTS };

struct HandleTable handle_table;

static size_t capacity;
static size_t first_free = NONE_FREE;

Handle handle_create(const HandleKind *kind, void *object) {
    if (!object) {
        return NO_HANDLE;
    }
    if (first_free == NONE_FREE) {
        if (handle_table.count == HANDLE_SLOTS) {
            kind->destroy(object);
            fail("There are %d things loaded, which is the limit.\nUnload what the game is done with.", HANDLE_SLOTS);
            return NO_HANDLE;
        }
        RESERVE(handle_table.slots, capacity, handle_table.count + 1);
        first_free = handle_table.count++;
        handle_table.slots[first_free] = (HandleSlot){.handle = (Handle)first_free, .next_free = NONE_FREE};
    }
    HandleSlot *slot = &handle_table.slots[first_free];
    first_free = slot->next_free;
    *slot = (HandleSlot){slot->handle + HANDLE_SLOTS, kind, {object}};
    return slot->handle;
}

static void release_slot(size_t index) {
    HandleSlot released = handle_table.slots[index];
    handle_table.slots[index] = (HandleSlot){.handle = released.handle, .next_free = first_free};
    first_free = index;
    if (released.kind) {
        released.kind->destroy(released.object);
    }
}

void handle_release(Handle handle) {
    release_slot((size_t)(handle_slot(handle) - handle_table.slots));
}

void handles_release_all(void) {
    for (size_t index = handle_table.count; index-- > 0;) {
        release_slot(index);
    }
    free(handle_table.slots);
    handle_table = (struct HandleTable){0};
    capacity = 0;
    first_free = NONE_FREE;
}

const HandleKind *handle_kind(double value) {
    const HandleSlot *slot = handle_slot(value);
    return slot && slot->handle == value ? slot->kind : NULL;
}

bool handle_is_stale(double value) {
    const HandleSlot *slot = handle_slot(value);
    return slot && value >= HANDLE_SLOTS && value <= slot->handle && value == floor(value) && !handle_kind(value);
}
