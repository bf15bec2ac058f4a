// A model from a file: meshes that hang from a tree of limbs, and the animations that move those limbs.
#pragma once

#include <cglm/cglm.h>

#include "base/vector.h"
#include "scene3d/material.h"
#include "scene3d/mesh.h"

enum { MOST_BONES = 60 }; // Of one mesh. A larger one is split as it loads.

typedef struct {
    int parent; // Which comes earlier in the list; -1 for the root.
    mat4 rest;  // In its parent.
} Limb;

typedef struct {
    int limb;
    mat4 from_mesh; // Takes the mesh into the limb's own frame.
} Bone;

typedef struct {
    Mesh3 mesh;
    Material *material;
    Bone *bones; // None if it is rigid.
    int bone_count;
} Skin;

typedef struct {
    int skin, limb;
} Piece;

typedef struct {
    float seconds;
    vec4 value;
} Key;

enum { KEYS_POSITION, KEYS_TURN, KEYS_SCALE, KEY_KINDS };

typedef struct {
    int limb;
    Key *keys[KEY_KINDS]; // At least one of each, in order.
    int counts[KEY_KINDS];
} LimbMotion;

typedef struct {
    char *name;
    float seconds;
    LimbMotion *limbs;
    int limb_count;
} Motion;

typedef struct {
    int references;
    Limb *limbs;
    Skin *skins;
    Piece *pieces;
    Motion *motions;
    int limb_count, skin_count, piece_count, motion_count;
    mat4 *rest_pose;
    vec3 low, high; // The box around it at rest.
} Model;

// A glTF, GLB or OBJ among the game's files.
Model *model_load(const char *name);
// These two accept NULL.
Model *model_retain(Model *model);
void model_release(Model *model);

// Fills in where each limb is in the model at that time of a motion, which may be NULL.
void model_pose(const Model *model, const Motion *motion, float seconds, mat4 *pose);
// Takes a skin's vertices to where one of its bones puts them in that pose.
void model_bone_matrix(const Skin *skin, int bone, mat4 *pose, mat4 matrix);
// Works out the rest pose and the box, once all else is there.
void model_measure(Model *model);
// All its triangles at rest, scaled. The caller frees both arrays.
void model_flatten(const Model *model, double scale, Vec3 **points, size_t *point_count, uint32_t **corners,
                   size_t *triangle_count);
