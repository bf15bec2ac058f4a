// Triangles, kept in memory for physics and sent to the GPU when first drawn.
#pragma once

#include <stdint.h>

#include "gfx/color.h"
#include "gfx/draw.h"

typedef struct {
    float position[3], normal[3], uv[2];
    Color color;
    uint8_t bones[4];
    uint16_t weights[4];
} MeshVertex;

typedef struct {
    MeshVertex *vertices;
    uint32_t *corners; // Three to a triangle, anticlockwise from outside.
    int vertex_count, corner_count;
    float reach; // No vertex is further from the origin.
    bool is_closed;
    Buffer *vertex_buffer, *corner_buffer;
    int group; // For the renderer: the latest of its groups of instances.
} Mesh3;

// Each fills the box from -0.5 to 0.5. The round ones stand upright, and the plane faces up.
typedef enum { MESH_BOX, MESH_SPHERE, MESH_CYLINDER, MESH_PLANE, STOCK_MESH_COUNT } StockMesh;

// For the caller to fill in, and then to measure.
Mesh3 mesh3_create(int vertex_count, int corner_count);
void mesh3_measure(Mesh3 *mesh);
bool mesh3_upload(Mesh3 *mesh);
void mesh3_release(Mesh3 *mesh);

Mesh3 *mesh3_stock(StockMesh which);
void mesh3_release_stock(void);
