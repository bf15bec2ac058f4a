// What the declarations of this folder share. Lights and bodies are nodes, and so is a character, which is a body.
#pragma once

#include "physics3d/physics.h"
#include "scene3d/node.h"
#include "script/api.h"

extern const HandleKind node_kind, light_kind, body_kind, character_kind, model_kind, material_kind;

void things_start(void);

// Adds a node to the scene.
Handle thing_create(const HandleKind *kind, Look look, Vec3 size);
// Gives a new node of a body's kind its body, or if that is NULL deletes it.
Handle thing_embody(Handle handle, Rigid *rigid);

// NULL unless the node is a body.
static inline Rigid *rigid_of(const Node *node) {
    return node->extra;
}

// A body's is where it is, and not where it is drawn.
Stance thing_stance(const Node *node);
void thing_set_stance(Node *node, Stance stance);

// Each fails with a sentence about the argument at that position; a place is three arguments.
bool check_between(int position, const char *name, double value, double low, double high);
bool check_size(int position, const char *name, double metres);
bool check_place(int position, Vec3 place);
bool check_direction(int position, Vec3 direction);
// For a shape whose radius and height are arguments 1 and 2.
bool check_round_size(double radius, double height, bool is_capsule);

static inline void give_vec3(Vec3 v, double *x, double *y, double *z) {
    *x = v.x;
    *y = v.y;
    *z = v.z;
}
