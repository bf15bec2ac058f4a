// Flattens the tree of nodes into runs of instances, each of which is one draw call, and a list of lights.
#pragma once

#include "scene3d/node.h"

typedef struct {
    float rows[3][4]; // From the mesh to the world.
    float surface[4]; // The material's repeats, shine and glow.
    Color color;
} Instance;

typedef struct {
    Mesh3 *mesh;
    const Texture *texture;
    bool see_through, casts_shadow;
    size_t first, count;
    size_t first_bone; // In `bones`.
    int bone_count;
} Run3;

typedef struct {
    const Node *node;
    Vec3 place, direction;
} Light3;

typedef struct {
    Buffer *buffer;
    Run3 *runs; // Those that show what is behind them come last, the farthest first.
    float (*bones)[3][4];
    Light3 *lights; // The nearest to the camera first.
    size_t run_count, bone_count, light_count;
    Vec3 centre; // Of a ball that holds everything.
    double reach;
} Instances;

// Good until the next call. NULL if the GPU has no room.
const Instances *instances_gather(void);
void instances_release(void);
