#include "api/love/graphics/vertex_store.h"

#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"

static void finish_store(void *object) {
    VertexStore *store = object;
    for (int i = 0; i < store->field_count; i++) {
        free(store->fields[i].name);
    }
    mirror_release(&store->mirror);
}

static const ObjectType vertex_store_type = {.name = "VertexStore", .parent = &object_type, .finish = finish_store};

VertexStore *vertex_store_create(BufferUsage usage) {
    VertexStore *store = NEW_OBJECT(VertexStore, &vertex_store_type);
    store->mirror = (Mirror){.kind = BUFFER_VERTICES, .usage = usage};
    return store;
}

static bool fail_as_too_many(void) {
    return fail("A maximum of %d attributes can be attached at once.", MOST_ATTRIBUTES);
}

bool vertex_store_add_field(VertexStore *store, const char *name, AttributeType type, int components) {
    static const int sizes[] = {[ATTRIBUTE_BYTE] = 1, [ATTRIBUTE_UNORM16] = 2, [ATTRIBUTE_FLOAT] = 4};
    if (components < 1 || components > 4) {
        return fail("Number of vertex attribute components must be between 1 and 4 (got %d)", components);
    }
    if (vertex_store_field(store, name)) {
        return fail("Duplicate vertex attribute name: %s", name);
    }
    if (sizes[type] * components % 4 != 0) {
        return fail("Vertex attributes must have enough components to be a multiple of 32 bits.");
    }
    if (store->field_count == MOST_ATTRIBUTES) {
        return fail_as_too_many();
    }
    store->fields[store->field_count++] = (Field){copy_text(name), type, components, store->stride};
    store->stride += sizes[type] * components;
    store->component_count += components;
    return true;
}

bool vertex_store_allocate(VertexStore *store, int count) {
    store->count = count;
    return count > 0 ? mirror_resize(&store->mirror, (size_t)count * store->stride)
                     : fail("Invalid number of vertices (%d).", count);
}

const Field *vertex_store_field(const VertexStore *store, const char *name) {
    for (int i = 0; i < store->field_count; i++) {
        if (strcmp(store->fields[i].name, name) == 0) {
            return &store->fields[i];
        }
    }
    return NULL;
}

void field_write(const Field *field, uint8_t *vertex, const double *values, int value_count) {
    void *components = vertex + field->offset;
    AttributeType type = field->type;
    for (int i = 0, count = field->components; i < count; i++) {
        double value = i < value_count ? values[i] : field_default(field);
        if (type == ATTRIBUTE_FLOAT) {
            ((float *)components)[i] = value;
        } else if (type == ATTRIBUTE_BYTE) {
            ((uint8_t *)components)[i] = clamp(value, 0, 1) * UINT8_MAX;
        } else {
            ((uint16_t *)components)[i] = clamp(value, 0, 1) * UINT16_MAX;
        }
    }
}

double field_read(const Field *field, const uint8_t *vertex, int component) {
    const void *components = vertex + field->offset;
    return field->type == ATTRIBUTE_FLOAT  ? ((const float *)components)[component]
           : field->type == ATTRIBUTE_BYTE ? ((const uint8_t *)components)[component] / (double)UINT8_MAX
                                           : ((const uint16_t *)components)[component] / (double)UINT16_MAX;
}

Binding *bindings_find(const Bindings *bindings, const char *name) {
    for (int i = 0; i < bindings->count; i++) {
        if (strcmp(bindings->items[i].name, name) == 0) {
            return &bindings->items[i];
        }
    }
    return NULL;
}

bool bindings_set(Bindings *bindings, const char *name, VertexStore *store, const char *field_name, bool per_instance) {
    Binding *binding = bindings_find(bindings, name);
    const Field *field = vertex_store_field(store, field_name);
    if (!field) {
        return fail("The specified mesh does not have a vertex attribute named '%s'", field_name);
    }
    if (!binding) {
        if (bindings->count == MOST_ATTRIBUTES) {
            return fail_as_too_many();
        }
        RESERVE(bindings->items, bindings->capacity, bindings->count + 1);
        binding = &bindings->items[bindings->count++];
        *binding = (Binding){.name = copy_text(name)};
        binding->input = attribute_name(binding->name);
    }
    OBJECT_ASSIGN(binding->store, store);
    binding->field = field;
    binding->per_instance = per_instance;
    return true;
}

void bindings_remove(Bindings *bindings, Binding *binding) {
    free(binding->name);
    object_release(binding->store);
    *binding = bindings->items[--bindings->count];
}

void bindings_release(Bindings *bindings) {
    while (bindings->count > 0) {
        bindings_remove(bindings, &bindings->items[bindings->count - 1]);
    }
    free(bindings->items);
}

bool binding_describe(const Binding *binding, Attribute *attribute) {
    *attribute = (Attribute){
        .name = binding->input,
        .buffer = mirror_buffer(&binding->store->mirror),
        .offset = binding->field->offset,
        .stride = binding->store->stride,
        .type = binding->field->type,
        .components = binding->field->components,
        .per_instance = binding->per_instance,
    };
    return attribute->buffer != NULL;
}
