// Making a Mesh, and what its vertices hold.
#include "api/love/binding.h"
#include "api/love/data/data.h"
#include "api/love/graphics/mesh.h"

const Enum primitive_enum = ENUM("mesh draw mode", "fan", "strip", "triangles", "points");
static const Enum attribute_type_enum = ENUM("Mesh vertex data type name", "byte", "unorm16", "float");

static bool check_vertex(const Mesh *mesh, int number) {
    return (number >= 1 && number <= mesh->store->count) || fail("Invalid vertex index: %d", number);
}

static bool check_field(const Mesh *mesh, int number) {
    return (number >= 1 && number <= mesh->store->field_count) || fail("Invalid vertex attribute index: %d", number);
}

static void write_fields(const Field *fields, int count, uint8_t *vertex, Numbers values) {
    size_t used = 0;
    for (const Field *field = fields; field < fields + count; field++) {
        size_t left = values.count - used, taken = left < (size_t)field->components ? left : (size_t)field->components;
        field_write(field, vertex, values.values + used, (int)taken);
        used += taken;
    }
}

// The values are on the stack from `first` on, and any may be nil.
static void write_from_stack(lua_State *L, int first, const Field *fields, int count, uint8_t *vertex) {
    double values[MOST_COMPONENTS];
    int read = 0;
    for (const Field *field = fields; field < fields + count; field++) {
        for (int i = 0; i < field->components; i++, read++) {
            values[read] = luaL_optnumber(L, first + read, field_default(field));
        }
    }
    write_fields(fields, count, vertex, (Numbers){values, read});
}

// The stack must have room for all the components.
static void write_from_table(lua_State *L, int table, VertexStore *store, int index) {
    int top = lua_gettop(L);
    for (int i = 1; i <= store->component_count; i++) {
        lua_rawgeti(L, table, i);
    }
    write_from_stack(L, top + 1, store->fields, store->field_count, vertex_store_change(store, index, 1));
    lua_settop(L, top);
}

static void write_from_tables(lua_State *L, int list, VertexStore *store, int first, int count) {
    luaL_checkstack(L, MOST_COMPONENTS + 1, NULL);
    int table = lua_gettop(L) + 1;
    for (int i = 0; i < count; i++) {
        lua_rawgeti(L, list, i + 1);
        if (!lua_istable(L, table)) {
            love_type_error(L, list, "table of tables");
        }
        write_from_table(L, table, store, first + i);
        lua_pop(L, 1);
    }
}

static void read_format(lua_State *L, Mesh *mesh) {
    int top = lua_gettop(L), count = larger_int((int)lua_objlen(L, 1), 1);
    for (int i = 1; i <= count; i++) {
        lua_rawgeti(L, 1, i);
        luaL_argcheck(L, lua_istable(L, -1), 1, "table of tables expected");
        for (int part = 1; part <= 3; part++) {
            lua_rawgeti(L, top + 1, part);
        }
        const char *name = luaL_checkstring(L, top + 2);
        AttributeType type = love_check_enum(L, top + 3, &attribute_type_enum);
        if (!mesh_add_field(mesh, name, type, love_check_integer(L, top + 4))) {
            love_raise(L);
        }
        lua_settop(L, top);
    }
}

static bool read_vertices(lua_State *L, int index, VertexStore *store) {
    if (lua_isnumber(L, index)) {
        return vertex_store_allocate(store, api_integer(lua_tonumber(L, index)));
    }
    if (lua_istable(L, index)) {
        if (!vertex_store_allocate(store, api_integer((double)lua_objlen(L, index)))) {
            return false;
        }
        write_from_tables(L, index, store, 0, store->count);
        return true;
    }
    const Data *data = love_check(L, index, &data_type);
    if (data->size < (size_t)store->stride) {
        return fail("Data size is too small for specified vertex attribute formats.");
    }
    if (!vertex_store_allocate(store, (int)(data->size / store->stride))) {
        return false;
    }
    memcpy(store->mirror.bytes, data->bytes, store->mirror.size);
    return true;
}

/// newMesh(...)
static int new_mesh(lua_State *L) {
    if (!graphics_need_window()) {
        return love_raise(L);
    }
    luaL_argcheck(L, lua_istable(L, 1) || lua_type(L, 1) == LUA_TNUMBER, 1, "table or number expected");
    lua_settop(L, 4);
    bool has_format = lua_istable(L, 1) && (lua_istable(L, 2) || lua_type(L, 2) == LUA_TNUMBER || lua_isuserdata(L, 2));
    Primitive primitive = love_opt_enum(L, 2 + has_format, &primitive_enum, PRIMITIVE_FAN);
    Mesh *mesh = mesh_create(primitive, love_opt_enum(L, 3 + has_format, &buffer_usage_enum, BUFFER_DYNAMIC));
    // From here Lua owns it, whatever is raised.
    love_push_new(L, mesh);
    if (has_format) {
        read_format(L, mesh);
    } else {
        mesh_add_standard_fields(mesh);
    }
    return read_vertices(L, 1 + has_format, mesh->store) ? 1 : love_raise(L);
}

/// Mesh:setVertices(...)
static int mesh_set_vertices(lua_State *L) {
    VertexStore *store = ((Mesh *)love_check(L, 1, &mesh_type))->store;
    int first = love_opt_integer(L, 3, 1) - 1, room = store->count - first;
    int count = love_opt_integer(L, 4, lua_istable(L, 2) ? API_LARGEST_INTEGER : larger_int(room, 1));
    if (count <= 0) {
        return luaL_error(L, "Vertex count must be greater than 0.");
    }
    if (first < 0 || room <= 0) {
        return luaL_error(L, "Invalid vertex start index (must be between 1 and %d)", store->count);
    }
    const Data *data = love_is(L, 2, &data_type) ? love_check(L, 2, &data_type) : NULL;
    if (!data) {
        luaL_checktype(L, 2, LUA_TTABLE);
        count = (int)smaller(count, (double)lua_objlen(L, 2));
    }
    if (count > room) {
        return luaL_error(L, "Too many vertices (expected at most %d, got %d)", room, count);
    }
    if (!data) {
        write_from_tables(L, 2, store, first, count);
    } else if (data->size > 0) {
        size_t size = (size_t)smaller((double)data->size, (double)count * store->stride);
        memcpy(mirror_change(&store->mirror, (size_t)first * store->stride, size), data->bytes, size);
    }
    return 0;
}

static Outcome write_vertex(Mesh *mesh, int number, Numbers values) {
    if (!check_vertex(mesh, number)) {
        return OUTCOME_FAILED;
    }
    write_fields(mesh->store->fields, mesh->store->field_count, vertex_store_change(mesh->store, number - 1, 1),
                 values);
    return OUTCOME_DONE;
}

/// Mesh:setVertex(...)
static int mesh_set_vertex_from_stack(lua_State *L) {
    Mesh *mesh = love_check(L, 1, &mesh_type);
    VertexStore *store = mesh->store;
    int number = love_check_integer(L, 2);
    if (!check_vertex(mesh, number)) {
        return love_raise(L);
    }
    luaL_checkstack(L, MOST_COMPONENTS, NULL);
    if (lua_istable(L, 3)) {
        write_from_table(L, 3, store, number - 1);
    } else {
        write_from_stack(L, 3, store->fields, store->field_count, vertex_store_change(store, number - 1, 1));
    }
    return 0;
}

/// Mesh:setVertex(number: integer, first, others: numbers)
static Outcome mesh_set_vertex(Mesh *mesh, int number, double first, Numbers others) {
    double values[MOST_COMPONENTS];
    size_t count = others.count < MOST_COMPONENTS ? others.count + 1 : MOST_COMPONENTS;
    values[0] = first;
    memcpy(values + 1, others.values, (count - 1) * sizeof *values);
    return write_vertex(mesh, number, (Numbers){values, count});
}

/// Mesh:setVertex(number: integer, values: numbers)
static Outcome mesh_set_vertex_from_table(Mesh *mesh, int number, Numbers values) {
    // A table that seems short may only have a gap in it.
    return values.count < (size_t)mesh->store->component_count ? OUTCOME_UNFIT : write_vertex(mesh, number, values);
}

/// Mesh:setVertexAttribute(number: integer, attribute: integer, a = nil, b = nil, c = nil, d = nil)
static Outcome mesh_set_vertex_attribute(Mesh *mesh, int number, int attribute, double a, double b, double c,
                                         double d) {
    if (!check_field(mesh, attribute) || !check_vertex(mesh, number)) {
        return OUTCOME_FAILED;
    }
    const Field *field = &mesh->store->fields[attribute - 1];
    double values[] = {a, b, c, d};
    for (int i = 0; i < 4; i++) {
        values[i] = values[i] == LEFT_OUT ? field_default(field) : values[i];
    }
    field_write(field, vertex_store_change(mesh->store, number - 1, 1), values, 4);
    return OUTCOME_DONE;
}

// Of the vertex whose number is the second argument.
static int push_fields(lua_State *L, const Mesh *mesh, const Field *fields, int count) {
    int number = love_check_integer(L, 2), top = lua_gettop(L);
    if (!check_vertex(mesh, number)) {
        return love_raise(L);
    }
    luaL_checkstack(L, mesh->store->component_count, NULL);
    const uint8_t *vertex = mesh->store->mirror.bytes + (size_t)(number - 1) * mesh->store->stride;
    for (const Field *field = fields; field < fields + count; field++) {
        for (int i = 0; i < field->components; i++) {
            lua_pushnumber(L, field_read(field, vertex, i));
        }
    }
    return lua_gettop(L) - top;
}

/// Mesh:getVertex(...)
static int mesh_get_vertex(lua_State *L) {
    const Mesh *mesh = love_check(L, 1, &mesh_type);
    return push_fields(L, mesh, mesh->store->fields, mesh->store->field_count);
}

/// Mesh:getVertexAttribute(...)
static int mesh_get_vertex_attribute(lua_State *L) {
    const Mesh *mesh = love_check(L, 1, &mesh_type);
    int attribute = love_check_integer(L, 3);
    return check_field(mesh, attribute) ? push_fields(L, mesh, &mesh->store->fields[attribute - 1], 1) : love_raise(L);
}

/// Mesh:getVertexCount() -> count: integer
static int mesh_get_vertex_count(Mesh *mesh) {
    return mesh->store->count;
}

/// Mesh:getVertexFormat() -> format: table
static void mesh_get_vertex_format(lua_State *L, Mesh *mesh) {
    lua_createtable(L, mesh->store->field_count, 0);
    for (int i = 0; i < mesh->store->field_count; i++) {
        const Field *field = &mesh->store->fields[i];
        lua_createtable(L, 3, 0);
        lua_pushstring(L, field->name);
        lua_rawseti(L, -2, 1);
        lua_pushstring(L, attribute_type_enum.names[field->type]);
        lua_rawseti(L, -2, 2);
        lua_pushinteger(L, field->components);
        lua_rawseti(L, -2, 3);
        lua_rawseti(L, -2, i + 1);
    }
}

/// Mesh:flush()
static void mesh_flush(Mesh *mesh) {
    mirror_catch_up(&mesh->store->mirror);
    mirror_catch_up(&mesh->map);
}

#include "api/love/graphics/mesh_vertices_api.bindings.h"
