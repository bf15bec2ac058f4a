// LÖVE's objects: counted references to structs that begin with an Object, or with their parent type's struct. Nothing
// here knows Lua, and references may be taken and dropped on any thread.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct ObjectType {
    const char *name;
    const struct ObjectType *parent; // NULL only for object_type.
    void (*finish)(void *object);    // Frees what this type adds to its parent, if anything.
    const char *when_gone;           // The error for using one that is `gone`; a type may inherit it.
    bool is_for_main_thread;         // Only that thread may finish one, or one of a type below this.
} ObjectType;

typedef struct {
    const ObjectType *type;
    atomic_int references;
    bool gone;     // Set by its own type once it is of no more use, as by Body:destroy.
    double serial; // Unlike its address, the same in every run.
    int place;     // Of its proxy on the main thread, if it has one.
} Object;

extern const ObjectType object_type;

// Zeroed, and with one reference.
#define NEW_OBJECT(Struct, type) ((Struct *)object_create(type, sizeof(Struct)))

__attribute__((returns_nonnull)) void *object_create(const ObjectType *type, size_t size);
// These two accept NULL.
void *object_retain(void *object);
void object_release(void *object);

// Call it before starting a thread that uses objects. Until then, counting references needs no atomic steps.
void objects_share(void);

// Set on other threads, to take the last reference to an object that is for the main thread.
extern _Thread_local void (*object_hand_back)(void *object);

// Makes a field that holds a reference hold another.
#define OBJECT_ASSIGN(field, value) ((field) = object_exchange(field, value))
void *object_exchange(void *old, void *value);

static inline bool object_is_a(const void *object, const ObjectType *wanted) {
    const ObjectType *type = ((const Object *)object)->type;
    while (type && type != wanted) {
        type = type->parent;
    }
    return type != NULL;
}
