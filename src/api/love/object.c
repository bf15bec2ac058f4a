#include "api/love/object.h"

#include "base/memory.h"

const ObjectType object_type = {.name = "Object"};

_Thread_local void (*object_hand_back)(void *object);

static atomic_llong created;
static atomic_bool are_shared;

// Gives how many there are then.
static int add_references(Object *object, int more) {
    if (are_shared) {
        return atomic_fetch_add(&object->references, more) + more;
    }
    int count = object->references + more;
    atomic_store_explicit(&object->references, count, memory_order_relaxed);
    return count;
}

void objects_share(void) {
    are_shared = true;
}

void *object_create(const ObjectType *type, size_t size) {
    Object *object = allocate(size);
    *object = (Object){.type = type, .references = 1, .serial = (double)++created};
    return object;
}

void *object_retain(void *object) {
    if (object) {
        add_references(object, 1);
    }
    return object;
}

static bool is_for_main_thread(const ObjectType *type) {
    return type && (type->is_for_main_thread || is_for_main_thread(type->parent));
}

void object_release(void *opaque) {
    Object *object = opaque;
    // Nobody can race with the holder of the last reference, and counting down is slow.
    if (!object || (object->references > 1 && add_references(object, -1) > 0)) {
        return;
    }
    if (object_hand_back && is_for_main_thread(object->type)) {
        object->references = 1;
        object_hand_back(object);
        return;
    }
    for (const ObjectType *type = object->type; type; type = type->parent) {
        if (type->finish) {
            type->finish(object);
        }
    }
    free(object);
}

void *object_exchange(void *old, void *value) {
    if (old != value) {
        object_retain(value);
        object_release(old);
    }
    return value;
}
