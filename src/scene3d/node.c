#include "scene3d/node.h"

#include "base/memory.h"
#include "base/numbers.h"

static Node *top;
static size_t playing_count;

static void link_under(Node *node, Node *parent) {
    Node **first = parent ? &parent->first_child : &top;
    node->parent = parent;
    node->previous = NULL;
    node->next = *first;
    if (*first) {
        (*first)->previous = node;
    }
    *first = node;
}

static void unlink_node(Node *node) {
    *(node->previous ? &node->previous->next : node->parent ? &node->parent->first_child : &top) = node->next;
    if (node->next) {
        node->next->previous = node->previous;
    }
}

Node *node_create(Look look, Vec3 size) {
    Node *node = NEW(Node);
    *node = (Node){.stance.turn = NO_TURN, .scale = {1, 1, 1}, .look = look, .size = size, .color = COLOR_WHITE};
    link_under(node, NULL);
    return node;
}

void node_destroy(Node *node) {
    node_play(node, NULL, false, 0);
    unlink_node(node);
    material_release(node->material);
    model_release(node->model);
    free(node);
}

bool node_set_parent(Node *node, Node *parent) {
    for (const Node *above = node->first_child || node == parent ? parent : NULL; above; above = above->parent) {
        if (above == node) {
            return fail("A node cannot hang from itself, or from one of its own children.");
        }
    }
    unlink_node(node);
    link_under(node, parent);
    return true;
}

Node *nodes_first(void) {
    return top;
}

Node *node_after(const Node *node, bool skip_children) {
    if (node->first_child && !skip_children) {
        return node->first_child;
    }
    while (node && !node->next) {
        node = node->parent;
    }
    return node ? node->next : NULL;
}

Vec3 node_to_world(const Node *node, Vec3 local) {
    for (; node; node = node->parent) {
        local = stance_to_world(node->stance,
                                (Vec3){local.x * node->scale.x, local.y * node->scale.y, local.z * node->scale.z});
    }
    return local;
}

Turn node_turn_towards(const Node *node, Vec3 place) {
    Turn parents = NO_TURN;
    for (const Node *above = node->parent; above; above = above->parent) {
        parents = turn_after(above->stance.turn, parents);
    }
    return turn_after(turn_inverse(parents), turn_facing(vec3_sub(place, node_to_world(node, (Vec3){0}))));
}

bool node_is_playing(const Node *node) {
    return node->playing.speed != 0;
}

void node_play(Node *node, const Motion *motion, bool loops, double speed) {
    playing_count -= node_is_playing(node);
    if (motion) {
        node->playing = (__typeof__(node->playing)){motion, speed < 0 ? motion->seconds : 0, speed, loops};
    } else {
        node->playing.speed = 0;
    }
    playing_count += node_is_playing(node);
}

static void animate(Node *node, double seconds) {
    double length = node->playing.motion->seconds, time = node->playing.seconds + seconds * node->playing.speed;
    if (node->playing.loops && length > 0) {
        time -= floor(time / length) * length;
    } else if (time >= length || time <= 0) {
        node_play(node, NULL, false, 0);
    }
    node->playing.seconds = clamp(time, 0, length);
}

bool nodes_animate(double seconds) {
    bool any = playing_count > 0 && seconds > 0;
    for (Node *node = any ? top : NULL; node; node = node_after(node, false)) {
        if (node_is_playing(node)) {
            animate(node, seconds);
        }
    }
    return any;
}

Turn turn_of_degrees(Vec3 degrees) {
    Vec3 half = vec3_scale(degrees, M_PI / 360);
    Turn about_x = {cos(half.x), sin(half.x), 0, 0}, about_y = {cos(half.y), 0, sin(half.y), 0},
         about_z = {cos(half.z), 0, 0, sin(half.z)};
    return turn_after(about_y, turn_after(about_x, about_z));
}

Vec3 degrees_of_turn(Turn turn) {
    Vec3 right = turn_apply(turn, (Vec3){1, 0, 0}), up = turn_apply(turn, (Vec3){0, 1, 0}),
         back = turn_apply(turn, (Vec3){0, 0, 1});
    double level = hypot(back.x, back.z);
    // Facing straight up or down, the turns about y and z are the same turn.
    Vec3 radians = level < 1e-7 ? (Vec3){atan2(-back.y, level), atan2(-right.z, right.x), 0}
                                : (Vec3){atan2(-back.y, level), atan2(back.x, back.z), atan2(right.y, up.y)};
    return vec3_add(vec3_scale(radians, 180 / M_PI), (Vec3){0}); // Adding 0 turns -0 into 0.
}

Turn turn_facing(Vec3 direction) {
    double level = hypot(direction.x, direction.z);
    return turn_of_degrees(vec3_scale(
        (Vec3){atan2(direction.y, level), level > 0 ? atan2(-direction.x, -direction.z) : 0, 0}, 180 / M_PI));
}
