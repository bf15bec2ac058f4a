// The vertices of a Mesh. They are an object apart from it, so that lending an attribute does not chain meshes
// together.
#pragma once

#include "api/love/graphics/mirror.h"
#include "api/love/object.h"

enum { MOST_ATTRIBUTES = 32, MOST_COMPONENTS = 4 * MOST_ATTRIBUTES };

typedef struct {
    char *name;
    AttributeType type;
    int components;
    int offset;
} Field;

typedef struct {
    Object object;
    Mirror mirror;
    int count, stride;
    Field fields[MOST_ATTRIBUTES];
    int field_count, component_count;
} VertexStore;

// It has no fields and no vertices yet. The fields come first.
VertexStore *vertex_store_create(BufferUsage usage);
bool vertex_store_add_field(VertexStore *store, const char *name, AttributeType type, int components);
bool vertex_store_allocate(VertexStore *store, int count);
// NULL if there is none.
const Field *vertex_store_field(const VertexStore *store, const char *name);

static inline uint8_t *vertex_store_change(VertexStore *store, int first, int count) {
    return mirror_change(&store->mirror, (size_t)first * store->stride, (size_t)count * store->stride);
}

// What a script that leaves a component out gets.
static inline double field_default(const Field *field) {
    return field->type != ATTRIBUTE_FLOAT;
}

// There may be fewer values than components.
void field_write(const Field *field, uint8_t *vertex, const double *values, int value_count);
double field_read(const Field *field, const uint8_t *vertex, int component);

// A field of some store, under the name by which a shader knows it.
typedef struct {
    char *name;
    const char *input; // The same, as attribute_name gives it.
    VertexStore *store;
    const Field *field;
    bool per_instance, is_disabled;
} Binding;

typedef struct {
    Binding *items;
    size_t capacity;
    int count;
} Bindings;

// NULL if there is none.
Binding *bindings_find(const Bindings *bindings, const char *name);
// Replaces any of that name, which stays disabled if it was.
bool bindings_set(Bindings *bindings, const char *name, VertexStore *store, const char *field_name, bool per_instance);
void bindings_remove(Bindings *bindings, Binding *binding);
void bindings_release(Bindings *bindings);

// Brings the GPU's copy up to date.
bool binding_describe(const Binding *binding, Attribute *attribute);
