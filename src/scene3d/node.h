// The things in a scene, in a tree: a node moves, turns, scales and hides with its parent.
#pragma once

#include "scene3d/model.h"

typedef enum {
    LOOK_NONE,
    LOOK_BOX,
    LOOK_SPHERE,
    LOOK_CYLINDER,
    LOOK_CAPSULE,
    LOOK_PLANE,
    LOOK_MODEL,
    LOOK_POINT_LIGHT,
    LOOK_SPOT_LIGHT
} Look;

// A spot light shines along its node's -z.
typedef struct {
    float strength, range, degrees;
} Lamp;

// Change the fields freely, and then call scene_changed.
typedef struct Node {
    struct Node *parent, *first_child, *next, *previous;
    Stance stance; // In its parent.
    Vec3 scale;
    Look look;
    Vec3 size;            // Of its own shape, which its children do not feel. A model is scaled by it.
    Color color;          // It multiplies the material's.
    bool has_stock_color; // One that nobody chose, and that a material therefore replaces.
    bool hidden, casts_no_shadow;
    Material *material; // It replaces a model's own.
    Model *model;
    Lamp lamp;
    struct {
        const Motion *motion;
        double seconds, speed;
        bool loops;
    } playing;
    double tag; // For whoever made it.
    void *extra;
} Node;

// At the top of the tree.
Node *node_create(Look look, Vec3 size);
// It must have no children.
void node_destroy(Node *node);
// NULL for the top of the tree. Fails if the parent hangs from the node.
bool node_set_parent(Node *node, Node *parent);
Node *nodes_first(void);
// The next in the whole tree, parents before their children; NULL after the last.
Node *node_after(const Node *node, bool skip_children);

Vec3 node_to_world(const Node *node, Vec3 local);
// Turns its -z towards a place in the world, keeping it upright.
Turn node_turn_towards(const Node *node, Vec3 place);

// NULL holds the pose that it has reached.
void node_play(Node *node, const Motion *motion, bool loops, double speed);
bool node_is_playing(const Node *node);
// Returns whether any node is animating.
bool nodes_animate(double seconds);

// Degrees about x, y and z. The turn about z comes first and that about y last, so y is always the compass heading.
Turn turn_of_degrees(Vec3 degrees);
Vec3 degrees_of_turn(Turn turn);
Turn turn_facing(Vec3 direction);
