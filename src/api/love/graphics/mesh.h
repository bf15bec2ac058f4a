#pragma once

#include "api/love/graphics/draw_range.h"
#include "api/love/graphics/graphics.h"
#include "api/love/graphics/vertex_store.h"

typedef struct {
    Drawable drawable;
    VertexStore *store;
    Bindings bindings; // Its own fields are among them.
    bool is_standard;  // Whether the fields are those of a Vertex.
    Primitive primitive;
    LoveTexture *texture; // Or NULL.
    DrawRange range;
    bool has_map;
    Mirror map; // Of uint32_t, each less than the store's count.
    int map_count;
    int map_reach; // One more than the largest.
} Mesh;

extern const ObjectType mesh_type;
extern const Enum primitive_enum;

// Its store has no fields and no vertices yet.
Mesh *mesh_create(Primitive primitive, BufferUsage usage);
bool mesh_add_field(Mesh *mesh, const char *name, AttributeType type, int components);
void mesh_add_standard_fields(Mesh *mesh);

// Whether it takes an attribute from another mesh.
bool mesh_borrows(const Mesh *mesh);
// `index_at` gives each vertex's number, from 0.
bool mesh_set_map(Mesh *mesh, const void *source, size_t count,
                  double (*index_at)(const void *source, size_t position));
bool mesh_draw(Mesh *mesh, int instances, Affine at);
