// How a Mesh is drawn.
#include "api/love/binding.h"
#include "api/love/data/data.h"
#include "api/love/graphics/mesh.h"
#include "api/love/math/transform.h"

typedef enum { STEP_PER_VERTEX, STEP_PER_INSTANCE } Step;
typedef enum { INDEX_16, INDEX_32 } IndexType;

static const Enum step_enum = ENUM("vertex attribute step", "pervertex", "perinstance");
static const Enum index_type_enum = ENUM("index data type", "uint16", "uint32");

/// drawInstanced(mesh: Mesh, count: integer, x = 0, y = 0, angle = 0, sx = 1, sy = sx, ox = 0, oy = 0, kx = 0, ky = 0)
static Outcome draw_instanced(Mesh *mesh, int count, float x, float y, float angle, float sx, float sy, float ox,
                              float oy, float kx, float ky) {
    return mesh_draw(mesh, count, graphics_at(affine_placement(x, y, angle, sx, sy, ox, oy, kx, ky)));
}

/// drawInstanced(mesh: Mesh, count: integer, transform: Transform)
static Outcome draw_instanced_at_transform(Mesh *mesh, int count, Transform *transform) {
    Place place = graphics.place;
    graphics_apply_matrix(&transform->matrix);
    bool drawn = mesh_draw(mesh, count, graphics.place.affine);
    graphics_set_place(&place);
    return drawn;
}

// NULL is a failure.
static Binding *binding_named(const Mesh *mesh, const char *name) {
    Binding *binding = bindings_find(&mesh->bindings, name);
    if (!binding) {
        fail("Mesh does not have an attached vertex attribute named '%s'", name);
    }
    return binding;
}

/// Mesh:setAttributeEnabled(name: string, enabled: boolean)
static Outcome mesh_set_attribute_enabled(Mesh *mesh, const char *name, bool enabled) {
    Binding *binding = binding_named(mesh, name);
    if (binding) {
        binding->is_disabled = !enabled;
    }
    return binding != NULL;
}

/// Mesh:isAttributeEnabled(name: string) -> enabled: boolean
static Outcome mesh_is_attribute_enabled(Mesh *mesh, const char *name, bool *enabled) {
    const Binding *binding = binding_named(mesh, name);
    *enabled = binding && !binding->is_disabled;
    return binding != NULL;
}

/// Mesh:attachAttribute(name: string, source: Mesh, step: Step = "pervertex", field: string = name)
static Outcome mesh_attach_attribute(Mesh *mesh, const char *name, Mesh *source, Step step, const char *field) {
    if (source != mesh && mesh_borrows(source)) {
        return fail("Cannot attach a Mesh which has attached Meshes of its own.");
    }
    return bindings_set(&mesh->bindings, name, source->store, field, step == STEP_PER_INSTANCE);
}

/// Mesh:detachAttribute(name: string) -> detached: boolean
static bool mesh_detach_attribute(Mesh *mesh, const char *name) {
    Binding *binding = bindings_find(&mesh->bindings, name);
    if (!binding || binding->store == mesh->store) {
        return false;
    }
    if (vertex_store_field(mesh->store, name)) {
        binding->is_disabled = false;
        return bindings_set(&mesh->bindings, name, mesh->store, name, false);
    }
    bindings_remove(&mesh->bindings, binding);
    return true;
}

static double index_in_list(const void *numbers, size_t position) {
    return trunc(((const double *)numbers)[position]) - 1;
}

static double index_in_16_bits(const void *indices, size_t position) {
    uint16_t index;
    memcpy(&index, (const uint8_t *)indices + position * sizeof index, sizeof index);
    return index;
}

static double index_in_32_bits(const void *indices, size_t position) {
    uint32_t index;
    memcpy(&index, (const uint8_t *)indices + position * sizeof index, sizeof index);
    return index;
}

static bool set_map_from_data(lua_State *L, Mesh *mesh) {
    const Data *data = love_check(L, 2, &data_type);
    IndexType type = love_check_enum(L, 3, &index_type_enum);
    int held = (int)(data->size / (type == INDEX_16 ? sizeof(uint16_t) : sizeof(uint32_t)));
    int wanted = love_opt_integer(L, 4, held);
    if (wanted < 1 || wanted > held) {
        return fail("Invalid index count: %d", wanted);
    }
    return mesh_set_map(mesh, data->bytes, wanted, type == INDEX_16 ? index_in_16_bits : index_in_32_bits);
}

/// Mesh:setVertexMap(...)
static int mesh_set_vertex_map(lua_State *L) {
    Mesh *mesh = love_check(L, 1, &mesh_type);
    if (lua_isnoneornil(L, 2)) {
        mesh->has_map = false;
        return 0;
    }
    if (love_is(L, 2, &data_type)) {
        return set_map_from_data(L, mesh) ? 0 : love_raise(L);
    }
    Numbers map = love_check_numbers(L, 2);
    return mesh_set_map(mesh, map.values, map.count, index_in_list) ? 0 : love_raise(L);
}

/// Mesh:getVertexMap() -> map: table
static Outcome mesh_get_vertex_map(lua_State *L, Mesh *mesh) {
    if (!mesh->has_map) {
        return OUTCOME_NIL;
    }
    lua_createtable(L, mesh->map_count, 0);
    for (int i = 0; i < mesh->map_count; i++) {
        lua_pushnumber(L, index_in_32_bits(mesh->map.bytes, i) + 1);
        lua_rawseti(L, -2, i + 1);
    }
    return OUTCOME_DONE;
}

/// Mesh:setTexture(texture: Texture = nil)
static void mesh_set_texture(Mesh *mesh, LoveTexture *texture) {
    OBJECT_ASSIGN(mesh->texture, texture);
}

/// Mesh:getTexture(...)
static int mesh_get_texture(lua_State *L) {
    const Mesh *mesh = love_check(L, 1, &mesh_type);
    love_push(L, mesh->texture);
    return mesh->texture != NULL;
}

/// Mesh:setDrawMode(mode: Primitive)
static void mesh_set_draw_mode(Mesh *mesh, Primitive mode) {
    mesh->primitive = mode;
}

/// Mesh:getDrawMode() -> mode: Primitive
static Primitive mesh_get_draw_mode(Mesh *mesh) {
    return mesh->primitive;
}

/// Mesh:setDrawRange(start = nil, count = nil)
static Outcome mesh_set_draw_range(Mesh *mesh, double start, double count) {
    return draw_range_set(&mesh->range, start, count);
}

/// Mesh:getDrawRange() -> start: integer, count: integer
static Outcome mesh_get_draw_range(Mesh *mesh, int *start, int *count) {
    return draw_range_get(mesh->range, start, count);
}

#include "api/love/graphics/mesh_api.bindings.h"
