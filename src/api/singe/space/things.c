#include "api/singe/space/things.h"

#include "base/memory.h"
#include "scene3d/scene.h"

static const double LARGEST = 100000;

static size_t colors_used;

static void destroy_node(void *object) {
    Node *node = object;
    while (node->first_child) {
        handle_release(node->first_child->tag);
    }
    if (rigid_of(node)) {
        rigid_destroy(rigid_of(node));
    }
    node_destroy(node);
    scene.is_stale = true;
}

static void destroy_model(void *model) {
    model_release(model);
}

static void destroy_material(void *material) {
    material_release(material);
}

const HandleKind node_kind = {"node", "nodeNew", destroy_node, .when_gone = "deleted"};
const HandleKind light_kind = {"light", "lightNewPoint", destroy_node, &node_kind, "deleted"};
const HandleKind body_kind = {"body", "bodyNewBox", destroy_node, &node_kind, "deleted"};
const HandleKind character_kind = {"character", "characterNew", destroy_node, &body_kind, "deleted"};
const HandleKind model_kind = {"model", "modelLoad", .destroy = destroy_model};
const HandleKind material_kind = {"material", "materialNew", destroy_material, .when_gone = "deleted"};

void things_start(void) {
    colors_used = 0;
}

Handle thing_create(const HandleKind *kind, Look look, Vec3 size) {
    Node *node = node_create(look, size);
    Handle handle = handle_create(kind, node);
    if (handle) {
        node->tag = handle;
        scene_changed();
    }
    return handle;
}

Handle thing_embody(Handle handle, Rigid *rigid) {
    // Until a game chooses, what can move takes these in turn, and what cannot is the colour of stone.
    static const Color colors[] = {
        COLOR(232, 84, 66, 255),  COLOR(246, 188, 58, 255),  COLOR(66, 148, 230, 255),
        COLOR(92, 190, 112, 255), COLOR(168, 112, 220, 255), COLOR(244, 140, 62, 255),
    };
    if (!rigid) {
        handle_release(handle);
        return NO_HANDLE;
    }
    Node *node = handle_object(handle, &body_kind);
    node->extra = rigid;
    if (node->look != LOOK_MODEL) {
        node->color = rigid_is_awake(rigid) ? colors[colors_used++ % COUNT_OF(colors)] : COLOR(196, 196, 190, 255);
        node->has_stock_color = true;
    }
    return handle;
}

Stance thing_stance(const Node *node) {
    return rigid_of(node) ? rigid_stance(rigid_of(node)) : node->stance;
}

void thing_set_stance(Node *node, Stance stance) {
    node->stance = stance;
    if (rigid_of(node)) {
        rigid_set_stance(rigid_of(node), stance);
    }
    scene_changed();
}

bool check_between(int position, const char *name, double value, double low, double high) {
    return (value >= low && value <= high) ||
           fail("Argument %d (%s) must be from %.10g to %.10g, got %.10g.", position, name, low, high, value);
}

bool check_size(int position, const char *name, double metres) {
    return check_between(position, name, metres, PHYSICS_SMALLEST, LARGEST) ||
           fail("%s\nSizes are in metres.", failure());
}

bool check_place(int position, Vec3 place) {
    const double most = PHYSICS_FARTHEST;
    return check_between(position, "x", place.x, -most, most) &&
           check_between(position + 1, "y", place.y, -most, most) &&
           check_between(position + 2, "z", place.z, -most, most);
}

bool check_direction(int position, Vec3 direction) {
    return direction.x != 0 || direction.y != 0 || direction.z != 0 ||
           fail("Arguments %d to %d are a direction, so they cannot all be 0.", position, position + 2);
}

bool check_round_size(double radius, double height, bool is_capsule) {
    return check_size(1, "radius", radius) && check_size(2, "height", height) &&
           (!is_capsule || height >= 2 * radius ||
            fail("Argument 2 (height) must be at least twice the radius, got %g.\nIt includes the round ends.",
                 height));
}
