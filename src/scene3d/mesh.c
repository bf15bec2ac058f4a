#include "scene3d/mesh.h"

#include <cglm/cglm.h>

#include "base/memory.h"

enum { SIDES = 32, SPHERE_BANDS = 16 };

static Mesh3 stock[STOCK_MESH_COUNT];

Mesh3 mesh3_create(int vertex_count, int corner_count) {
    return (Mesh3){.vertices = allocate((size_t)vertex_count * sizeof(MeshVertex)),
                   .corners = allocate((size_t)corner_count * sizeof(uint32_t))};
}

void mesh3_measure(Mesh3 *mesh) {
    for (int i = 0; i < mesh->vertex_count; i++) {
        mesh->reach = fmaxf(mesh->reach, glm_vec3_norm(mesh->vertices[i].position));
    }
}

static Buffer *buffer_of(BufferKind kind, const void *data, size_t size) {
    Buffer *buffer = buffer_create(kind, size, BUFFER_STATIC);
    if (buffer) {
        buffer_renew(buffer, data, size);
    }
    return buffer;
}

bool mesh3_upload(Mesh3 *mesh) {
    if (!mesh->vertex_buffer) {
        mesh->vertex_buffer =
            buffer_of(BUFFER_VERTICES, mesh->vertices, (size_t)mesh->vertex_count * sizeof(MeshVertex));
        mesh->corner_buffer = buffer_of(BUFFER_INDICES, mesh->corners, (size_t)mesh->corner_count * sizeof(uint32_t));
    }
    return mesh->vertex_buffer && mesh->corner_buffer;
}

void mesh3_release(Mesh3 *mesh) {
    buffer_destroy(mesh->vertex_buffer);
    buffer_destroy(mesh->corner_buffer);
    free(mesh->vertices);
    free(mesh->corners);
    *mesh = (Mesh3){0};
}

static void add_vertex(Mesh3 *mesh, vec3 position, vec3 normal, float u, float v) {
    MeshVertex *vertex = &mesh->vertices[mesh->vertex_count++];
    *vertex = (MeshVertex){.uv = {u, v}, .color = COLOR_WHITE};
    glm_vec3_copy(position, vertex->position);
    glm_vec3_copy(normal, vertex->normal);
}

// Joins the last two rows of vertices, each `across` long. Seen from outside, rows run rightwards and follow downwards.
static void join_rows(Mesh3 *mesh, int across) {
    for (int i = 0; i < across - 1; i++) {
        uint32_t below = (uint32_t)(mesh->vertex_count - across + i), above = below - (uint32_t)across;
        const uint32_t corners[] = {above, below, below + 1, above, below + 1, above + 1};
        for (size_t k = 0; k < COUNT_OF(corners); k++) {
            mesh->corners[mesh->corner_count++] = corners[k];
        }
    }
}

static void add_face(Mesh3 *mesh, vec3 normal, vec3 right, float distance) {
    vec3 down;
    glm_vec3_cross(right, normal, down);
    for (int corner = 0; corner < 4; corner++) {
        float u = corner % 2, v = corner >= 2;
        vec3 position;
        glm_vec3_scale(normal, distance, position);
        glm_vec3_muladds(right, u - 0.5f, position);
        glm_vec3_muladds(down, v - 0.5f, position);
        add_vertex(mesh, position, normal, u, v);
    }
    join_rows(mesh, 2);
}

// One circle of a shape that is turned about y. `outwards` and `upwards` make its normal.
static void add_ring(Mesh3 *mesh, float radius, float y, float outwards, float upwards, float v) {
    for (int side = 0; side <= SIDES; side++) {
        float u = (float)side / SIDES, x = -sinf(u * 2 * GLM_PIf), z = -cosf(u * 2 * GLM_PIf);
        bool is_lid = v < 0;
        add_vertex(mesh, (vec3){x * radius, y, z * radius}, (vec3){x * outwards, upwards, z * outwards},
                   is_lid ? 0.5f + x * radius : u, is_lid ? 0.5f + z * radius : v);
    }
}

static void build_box(Mesh3 *mesh) {
    for (int sign = -1; sign <= 1; sign += 2) {
        add_face(mesh, (vec3){sign, 0, 0}, (vec3){0, 0, -sign}, 0.5f);
        add_face(mesh, (vec3){0, sign, 0}, (vec3){1, 0, 0}, 0.5f);
        add_face(mesh, (vec3){0, 0, sign}, (vec3){sign, 0, 0}, 0.5f);
    }
}

static void build_sphere(Mesh3 *mesh) {
    for (int band = 0; band <= SPHERE_BANDS; band++) {
        float v = (float)band / SPHERE_BANDS, out = sinf(v * GLM_PIf), up = cosf(v * GLM_PIf);
        add_ring(mesh, out / 2, up / 2, out, up, v);
        if (band > 0) {
            join_rows(mesh, SIDES + 1);
        }
    }
}

static void build_cylinder(Mesh3 *mesh) {
    static const float rings[][5] = {
        {0, 0.5f, 0, 1, -1},    {0.5f, 0.5f, 0, 1, -1},   {0.5f, 0.5f, 1, 0, 0},
        {0.5f, -0.5f, 1, 0, 1}, {0.5f, -0.5f, 0, -1, -1}, {0, -0.5f, 0, -1, -1},
    };
    for (size_t i = 0; i < COUNT_OF(rings); i++) {
        add_ring(mesh, rings[i][0], rings[i][1], rings[i][2], rings[i][3], rings[i][4]);
        if (i % 2 == 1) {
            join_rows(mesh, SIDES + 1);
        }
    }
}

static void build_plane(Mesh3 *mesh) {
    add_face(mesh, (vec3){0, 1, 0}, (vec3){1, 0, 0}, 0);
}

Mesh3 *mesh3_stock(StockMesh which) {
    static void (*const builders[])(Mesh3 *) = {build_box, build_sphere, build_cylinder, build_plane};
    Mesh3 *mesh = &stock[which];
    if (!mesh->vertices) {
        *mesh = mesh3_create((SIDES + 1) * (SPHERE_BANDS + 1), SIDES * SPHERE_BANDS * 6);
        builders[which](mesh);
        mesh3_measure(mesh);
        mesh->is_closed = which != MESH_PLANE;
    }
    return mesh;
}

void mesh3_release_stock(void) {
    for (int i = 0; i < STOCK_MESH_COUNT; i++) {
        mesh3_release(&stock[i]);
    }
}
