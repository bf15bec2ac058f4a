#include "api/love/graphics/mesh.h"

#include "api/love/graphics/vertices.h"
#include "base/memory.h"

enum { MOST_COPIED_VERTICES = 192, MOST_INSTANCES = 1 << 24 };

static const struct {
    const char *name;
    AttributeType type;
    int components;
} standard_fields[] = {
    {ATTRIBUTE_NAME_POSITION, ATTRIBUTE_FLOAT, 2},
    {ATTRIBUTE_NAME_UV, ATTRIBUTE_FLOAT, 2},
    {ATTRIBUTE_NAME_COLOR, ATTRIBUTE_BYTE, 4},
};

static void finish_mesh(void *object) {
    Mesh *mesh = object;
    bindings_release(&mesh->bindings);
    mirror_release(&mesh->map);
    object_release(mesh->store);
    object_release(mesh->texture);
}

const ObjectType mesh_type = {.name = "Mesh", .parent = &drawable_type, .finish = finish_mesh};

static bool draw_once(Drawable *mesh, Affine at) {
    return mesh_draw((Mesh *)mesh, 1, at);
}

Mesh *mesh_create(Primitive primitive, BufferUsage usage) {
    Mesh *mesh = NEW_OBJECT(Mesh, &mesh_type);
    mesh->drawable.draw = draw_once;
    mesh->store = vertex_store_create(usage);
    mesh->primitive = primitive;
    mesh->map = (Mirror){.kind = BUFFER_INDICES, .usage = usage};
    return mesh;
}

bool mesh_add_field(Mesh *mesh, const char *name, AttributeType type, int components) {
    VertexStore *store = mesh->store;
    if (!vertex_store_add_field(store, name, type, components)) {
        return false;
    }
    mesh->is_standard = store->field_count == COUNT_OF(standard_fields);
    for (size_t i = 0; mesh->is_standard && i < COUNT_OF(standard_fields); i++) {
        const Field *own = &store->fields[i];
        mesh->is_standard = strcmp(own->name, standard_fields[i].name) == 0 && own->type == standard_fields[i].type &&
                            own->components == standard_fields[i].components;
    }
    return bindings_set(&mesh->bindings, name, store, name, false);
}

void mesh_add_standard_fields(Mesh *mesh) {
    for (size_t i = 0; i < COUNT_OF(standard_fields); i++) {
        mesh_add_field(mesh, standard_fields[i].name, standard_fields[i].type, standard_fields[i].components);
    }
}

bool mesh_borrows(const Mesh *mesh) {
    bool borrows = false;
    for (int i = 0; i < mesh->bindings.count; i++) {
        borrows |= mesh->bindings.items[i].store != mesh->store;
    }
    return borrows;
}

bool mesh_set_map(Mesh *mesh, const void *source, size_t count,
                  double (*index_at)(const void *source, size_t position)) {
    int reach = 0;
    for (size_t i = 0; i < count; i++) {
        double index = index_at(source, i);
        if (!(index >= 0 && index < mesh->store->count)) {
            return fail("Invalid vertex map value: %d", api_integer(index + 1));
        }
        reach = larger_int(reach, (int)index + 1);
    }
    size_t size = count * sizeof(uint32_t);
    if ((size > mesh->map.size || !mesh->map.bytes) && !mirror_resize(&mesh->map, size)) {
        return false;
    }
    uint32_t *indices = mirror_change(&mesh->map, 0, size);
    for (size_t i = 0; i < count; i++) {
        indices[i] = (uint32_t)index_at(source, i);
    }
    mesh->has_map = true;
    mesh->map_count = (int)count;
    mesh->map_reach = reach;
    return true;
}

static bool is_mapped(const Mesh *mesh) {
    return mesh->has_map && mesh->map_count > 0;
}

static bool is_plain(const Mesh *mesh) {
    bool plain = mesh->is_standard && mesh->bindings.count == COUNT_OF(standard_fields);
    for (int i = 0; plain && i < mesh->bindings.count; i++) {
        const Binding *binding = &mesh->bindings.items[i];
        plain = binding->field == &mesh->store->fields[i] && !binding->is_disabled && !binding->per_instance &&
                binding->input == standard_fields[i].name;
    }
    return plain;
}

static bool copy_to_batch(const Mesh *mesh, DrawRange range, Affine at) {
    const Vertex *own = (const Vertex *)mesh->store->mirror.bytes;
    const uint32_t *map = is_mapped(mesh) ? (const uint32_t *)mesh->map.bytes : NULL;
    Vertex picked[MOST_COPIED_VERTICES];
    bool is_inside = true;
    for (int i = 0; i < range.count; i++) {
        picked[i] = own[map ? (int)map[range.first + i] : range.first + i];
        is_inside &= (picked[i].u >= 0) & (picked[i].u <= 1) & (picked[i].v >= 0) & (picked[i].v <= 1);
    }
    Transfer transfer;
    if (!transfer_begin(&transfer, mesh->texture, is_inside, at)) {
        return false;
    }
    for (int i = 0; i < range.count; i++) {
        picked[i] = transfer_vertex(&transfer, picked[i]);
    }
    // Each quad is the triangle that ends at `third`, and in a fan or a strip the one after it too.
    bool is_list = mesh->primitive == PRIMITIVE_TRIANGLES, is_fan = mesh->primitive == PRIMITIVE_FAN;
    Vertex *corner = batch_quads(transfer.texture, transfer.filter, is_list ? range.count / 3 : (range.count - 1) / 2);
    for (int third = 2; third < range.count; third += is_list ? 3 : 2, corner += 4) {
        corner[0] = picked[is_fan ? 0 : third];
        corner[1] = picked[is_fan ? third - 1 : third - 2];
        corner[2] = picked[is_fan ? third : third - 1];
        corner[3] = !is_list && third + 1 < range.count ? picked[third + 1] : corner[2];
    }
    return true;
}

static bool draw_from_buffers(Mesh *mesh, DrawRange range, int instances, Affine at) {
    Attribute attributes[MOST_ATTRIBUTES];
    Draw draw = {
        .primitive = mesh->primitive,
        .attributes = attributes,
        .wide_indices = true,
        .first = range.first,
        .count = range.count,
        .instances = instances,
        .cull = graphics.state.mesh_cull,
    };
    int reach = is_mapped(mesh) ? mesh->map_reach : range.first + range.count;
    bool has_position = false;
    for (int i = 0; i < mesh->bindings.count; i++) {
        const Binding *binding = &mesh->bindings.items[i];
        if (binding->is_disabled) {
            continue;
        }
        if (binding->per_instance) {
            draw.instances = smaller_int(draw.instances, binding->store->count);
        } else if (binding->store->count < reach) {
            return fail("Mesh with attribute '%s' attached to this Mesh has too few vertices", binding->name);
        }
        if (!binding_describe(binding, &attributes[draw.attribute_count++])) {
            return false;
        }
        has_position = has_position || binding->input == ATTRIBUTE_NAME_POSITION;
    }
    if (!has_position) {
        return fail("Mesh must have an enabled VertexPosition attribute to be drawn.");
    }
    draw.indices = is_mapped(mesh) ? mirror_buffer(&mesh->map) : NULL;
    return (draw.indices || !is_mapped(mesh)) && graphics_draw(&draw, mesh->texture, at);
}

bool mesh_draw(Mesh *mesh, int instances, Affine at) {
    if (instances <= 0) {
        return true;
    }
    if (instances > MOST_INSTANCES) {
        return fail("Too many instances: the limit is %d.", MOST_INSTANCES);
    }
    DrawRange range = draw_range_within(mesh->range, is_mapped(mesh) ? mesh->map_count : mesh->store->count);
    bool joins = instances == 1 && range.count <= MOST_COPIED_VERTICES && mesh->primitive != PRIMITIVE_POINTS &&
                 graphics.state.mesh_cull == CULL_NONE && may_join_batch(mesh->texture) && is_plain(mesh);
    return joins ? copy_to_batch(mesh, range, at) : draw_from_buffers(mesh, range, instances, at);
}
