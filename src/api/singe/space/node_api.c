#include "api/singe/space/things.h"
#include "scene3d/scene.h"

/// nodeNew() -> node: Node
/// Makes a node that shows nothing, for others to hang from.
/// > local arm = nodeNew()
static Handle node_new(void) {
    return thing_create(&node_kind, LOOK_NONE, (Vec3){1, 1, 1});
}

/// nodeNewBox(width, height, depth) -> node: Node
/// Makes a box that is only seen: it does not fall, and nothing hits it.
/// > local cloud = nodeNewBox(4, 1, 2)
static Handle node_new_box(double width, double height, double depth) {
    bool fits = check_size(1, "width", width) && check_size(2, "height", height) && check_size(3, "depth", depth);
    return fits ? thing_create(&node_kind, LOOK_BOX, (Vec3){width, height, depth}) : NO_HANDLE;
}

/// nodeNewSphere(radius) -> node: Node
/// Makes a ball that is only seen.
/// > local moon = nodeNewSphere(2)
static Handle node_new_sphere(double radius) {
    return check_size(1, "radius", radius)
               ? thing_create(&node_kind, LOOK_SPHERE, (Vec3){2 * radius, 2 * radius, 2 * radius})
               : NO_HANDLE;
}

static Handle new_round(Look look, double radius, double height) {
    bool fits = check_round_size(radius, height, look == LOOK_CAPSULE);
    return fits ? thing_create(&node_kind, look, (Vec3){2 * radius, height, 2 * radius}) : NO_HANDLE;
}

/// nodeNewCylinder(radius, height) -> node: Node
/// Makes an upright cylinder that is only seen.
/// > local trunk = nodeNewCylinder(0.3, 3)
static Handle node_new_cylinder(double radius, double height) {
    return new_round(LOOK_CYLINDER, radius, height);
}

/// nodeNewCapsule(radius, height) -> node: Node
/// Makes an upright cylinder with round ends, which its height includes, that is only seen.
/// > local pill = nodeNewCapsule(0.3, 1)
static Handle node_new_capsule(double radius, double height) {
    return new_round(LOOK_CAPSULE, radius, height);
}

/// nodeNewPlane(width, depth) -> node: Node
/// Makes a level rectangle that is only seen.
/// > local sea = nodeNewPlane(100, 100)
static Handle node_new_plane(double width, double depth) {
    bool fits = check_size(1, "width", width) && check_size(2, "depth", depth);
    return fits ? thing_create(&node_kind, LOOK_PLANE, (Vec3){width, 1, depth}) : NO_HANDLE;
}

/// nodeNewModel(model: Model) -> node: Node
/// Shows a model; any number of nodes may share one.
/// > local star = nodeNewModel(model)
static Handle node_new_model(Model *model) {
    Handle handle = thing_create(&node_kind, LOOK_MODEL, (Vec3){1, 1, 1});
    if (handle) {
        ((Node *)handle_object(handle, &node_kind))->model = model_retain(model);
    }
    return handle;
}

/// nodeDelete(node: Node)
/// Removes a node, a light or a body from the scene, with all that hangs from it.
/// > nodeDelete(node)
static void node_delete(Handle node) {
    handle_release(node);
}

/// nodeExists(value: any) -> exists: boolean
/// Tells whether a value is a node, a light or a body that has not been deleted.
/// > nodeDelete(node)
/// > print(nodeExists(node)) --> false
static bool node_exists(lua_State *L, int value) {
    return lua_type(L, value) == LUA_TNUMBER && handle_object(lua_tonumber(L, value), &node_kind);
}

static bool set_parent(Node *node, Node *parent) {
    scene_changed();
    return rigid_of(node) && parent ? fail("A body cannot hang from anything.\nTo fix it to another body, use a joint.")
                                    : node_set_parent(node, parent);
}

/// nodeSetParent(node: Node)
/// Takes a node off its parent.
/// > nodeSetParent(node)
static Outcome node_leave_parent(Node *node) {
    return set_parent(node, NULL);
}

/// nodeSetParent(node: Node, parent: Node)
/// Hangs a node from another, or from a body. Its position, rotation and scale then count from the parent's.
/// > local hat = nodeNewCylinder(0.3, 0.4)
/// > nodeSetParent(hat, node)
/// > nodeSetPosition(hat, 0, 0.7, 0)
static Outcome node_hang(Node *node, Node *parent) {
    return set_parent(node, parent);
}

/// nodeSetPosition(node: Node, x, y, z)
/// Puts a node's middle at a place: x is to the right, y is up and z is towards the camera as it first stands.
/// > nodeSetPosition(node, 0, 2, 0)
static Outcome node_set_position(Node *node, double x, double y, double z) {
    if (!check_place(2, (Vec3){x, y, z})) {
        return OUTCOME_FAILED;
    }
    thing_set_stance(node, (Stance){{x, y, z}, thing_stance(node).turn});
    return true;
}

/// nodeGetPosition(node: Node) -> x, y, z
/// Gives a node's place, counted from its parent if it has one.
/// > nodeSetPosition(node, 0, 2, 0)
/// > print(nodeGetPosition(node)) --> 0  2  0
static void node_get_position(Node *node, double *x, double *y, double *z) {
    give_vec3(thing_stance(node).position, x, y, z);
}

/// nodeGetWorldPosition(node: Node, x = 0, y = 0, z = 0) -> worldX, worldY, worldZ
/// Gives a node's place in the world, whatever it hangs from. With x, y and z it gives that of a point which moves and
/// turns with the node: 0, 0, -1 is a metre in front of it.
/// > nodeSetPosition(node, 5, 0, 0)
/// > print(nodeGetWorldPosition(node, 0, 0, -1)) --> 5  0  -1
static void node_get_world_position(Node *node, double x, double y, double z, double *world_x, double *world_y,
                                    double *world_z) {
    Vec3 local = {x, y, z};
    give_vec3(rigid_of(node) ? stance_to_world(thing_stance(node), local) : node_to_world(node, local), world_x,
              world_y, world_z);
}

/// nodeSetRotation(node: Node, x, y, z)
/// Turns a node by degrees about each axis: x tips its front up, y turns it to the left, and z rolls it anticlockwise.
/// The roll comes first, then x, then y.
/// > nodeSetRotation(node, 0, 45, 0)
static void node_set_rotation(Node *node, double x, double y, double z) {
    thing_set_stance(node, (Stance){thing_stance(node).position, turn_of_degrees((Vec3){x, y, z})});
}

/// nodeGetRotation(node: Node) -> x, y, z
/// Gives how a node is turned, in degrees.
/// > local _, heading = nodeGetRotation(node)
static void node_get_rotation(Node *node, double *x, double *y, double *z) {
    give_vec3(degrees_of_turn(thing_stance(node).turn), x, y, z);
}

/// nodeLookAt(node: Node, x, y, z)
/// Turns a node's front, which is its -z side, towards a place in the world.
/// > nodeLookAt(node, 4, 0, 4)
static Outcome node_look_at(Node *node, double x, double y, double z) {
    if (!check_place(2, (Vec3){x, y, z})) {
        return OUTCOME_FAILED;
    }
    thing_set_stance(node, (Stance){thing_stance(node).position, node_turn_towards(node, (Vec3){x, y, z})});
    return true;
}

static bool set_scale(Node *node, Vec3 scale) {
    if (rigid_of(node)) {
        return fail("A body cannot be scaled.\nMake it at the size that it should be.");
    }
    node->scale = scale;
    scene_changed();
    return true;
}

static bool check_scale(int position, const char *name, double scale) {
    return check_between(position, name, scale, 0, 1e6);
}

/// nodeSetScale(node: Node, scale)
/// Makes a node, with all that hangs from it, that many times its own size.
/// > nodeSetScale(node, 2)
static Outcome node_set_scale(Node *node, double scale) {
    return check_scale(2, "scale", scale) && set_scale(node, (Vec3){scale, scale, scale});
}

/// nodeSetScale(node: Node, x, y, z)
/// Scales a node differently along each of its axes.
/// > nodeSetScale(node, 1, 0.5, 1)
static Outcome node_stretch(Node *node, double x, double y, double z) {
    return check_scale(2, "x", x) && check_scale(3, "y", y) && check_scale(4, "z", z) &&
           set_scale(node, (Vec3){x, y, z});
}

/// nodeSetVisible(node: Node, visible: boolean)
/// Shows or hides a node and all that hangs from it; a hidden body is still solid, and a hidden light is off.
/// > nodeSetVisible(node, false)
static void node_set_visible(Node *node, bool visible) {
    node->hidden = !visible;
    scene_changed();
}

/// nodeSetShadow(node: Node, casts: boolean)
/// Chooses whether a node casts a shadow, or a light makes them. Until you call this, all do but point lights.
/// > nodeSetShadow(node, false)
static void node_set_shadow(Node *node, bool casts) {
    node->casts_no_shadow = !casts;
    scene_changed();
}

/// nodeSetColor(node: Node, red: integer, green: integer, blue: integer, alpha: integer = 255)
/// Colours a node or a light, each part from 0 to 255; on a material or a model it is a tint.
/// > nodeSetColor(node, 255, 80, 0)
static void node_set_color(Node *node, int red, int green, int blue, int alpha) {
    node->color = color_clamped(red, green, blue, alpha);
    node->has_stock_color = false;
    scene_changed();
}

/// nodeSetMaterial(node: Node, material: Material)
/// Gives a node a material, which any number may share.
/// > nodeSetMaterial(node, material)
static void node_set_material(Node *node, Material *material) {
    material_retain(material);
    material_release(node->material);
    node->material = material;
    scene_changed();
}

// A body is a node, so these are only the names that someone who has made one will look for.

/// bodyDelete(body: Body)
/// Removes a body from the world; it may be done in onCollision.
/// > bodyDelete(ball)
static void body_delete(Handle body) {
    node_delete(body);
}

/// bodySetPosition(body: Body, x, y, z)
/// Puts a body's middle at a place: x is to the right, y is up and z is towards the camera as it first stands.
/// > bodySetPosition(ball, 0, 5, 0)
static Outcome body_set_position(Node *body, double x, double y, double z) {
    return node_set_position(body, x, y, z);
}

/// bodyGetPosition(body: Body) -> x, y, z
/// Gives the place of a body's middle.
/// > bodySetPosition(ball, 0, 5, 0)
/// > print(bodyGetPosition(ball)) --> 0  5  0
static void body_get_position(Node *body, double *x, double *y, double *z) {
    node_get_position(body, x, y, z);
}

/// bodySetRotation(body: Body, x, y, z)
/// Turns a body by degrees about each axis, as nodeSetRotation does.
/// > bodySetRotation(floor, 0, 0, 10)
static void body_set_rotation(Node *body, double x, double y, double z) {
    node_set_rotation(body, x, y, z);
}

/// bodyGetRotation(body: Body) -> x, y, z
/// Gives how a body is turned, in degrees.
/// > local _, heading = bodyGetRotation(ball)
static void body_get_rotation(Node *body, double *x, double *y, double *z) {
    node_get_rotation(body, x, y, z);
}

/// bodySetColor(body: Body, red: integer, green: integer, blue: integer, alpha: integer = 255)
/// Colours a body, each part from 0 to 255.
/// > bodySetColor(ball, 255, 80, 0)
static void body_set_color(Node *body, int red, int green, int blue, int alpha) {
    node_set_color(body, red, green, blue, alpha);
}

#include "api/singe/space/node_api.bindings.h"
