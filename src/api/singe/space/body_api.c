#include "api/singe/space/space.h"
#include "api/singe/space/things.h"
#include "base/memory.h"

static bool check_mass(int position, double mass) {
    if (mass == 0 || (mass >= PHYSICS_LIGHTEST && mass <= PHYSICS_HEAVIEST)) {
        return true;
    }
    return fail("Argument %d (mass) must be %s, got %g.\nMass is in kilograms, and 0 makes a body that never moves.",
                position, mass < 0 ? "0 or more" : "0, or from 0.000001 to 1000000000", mass);
}

static Handle new_body(Look look, Vec3 size, Solid solid, double mass) {
    Handle handle = thing_create(&body_kind, look, size);
    return handle ? thing_embody(handle, rigid_create(solid, mass, handle)) : NO_HANDLE;
}

static Handle new_primitive(Look look, SolidKind kind, Vec3 size, double mass) {
    return new_body(look, size, (Solid){.kind = kind, .size = size}, mass);
}

/// bodyNewBox(width, height, depth, mass) -> body: Body
/// Makes a box at the origin, in metres and kilograms; with a mass of 0 it is fixed in place.
/// > local floor = bodyNewBox(20, 1, 20, 0)
static Handle body_new_box(double width, double height, double depth, double mass) {
    bool fits = check_size(1, "width", width) && check_size(2, "height", height) && check_size(3, "depth", depth) &&
                check_mass(4, mass);
    return fits ? new_primitive(LOOK_BOX, SOLID_BOX, (Vec3){width, height, depth}, mass) : NO_HANDLE;
}

/// bodyNewSphere(radius, mass) -> body: Body
/// Makes a ball at the origin, with a radius in metres and a mass in kilograms.
/// > local ball = bodyNewSphere(0.5, 1)
static Handle body_new_sphere(double radius, double mass) {
    bool fits = check_size(1, "radius", radius) && check_mass(2, mass);
    return fits ? new_primitive(LOOK_SPHERE, SOLID_SPHERE, (Vec3){2 * radius, 2 * radius, 2 * radius}, mass)
                : NO_HANDLE;
}

/// bodyNewCylinder(radius, height, mass) -> body: Body
/// Makes an upright cylinder at the origin.
/// > local barrel = bodyNewCylinder(0.4, 1, 20)
static Handle body_new_cylinder(double radius, double height, double mass) {
    bool fits = check_round_size(radius, height, false) && check_mass(3, mass);
    return fits ? new_primitive(LOOK_CYLINDER, SOLID_CYLINDER, (Vec3){2 * radius, height, 2 * radius}, mass)
                : NO_HANDLE;
}

/// bodyNewCapsule(radius, height, mass) -> body: Body
/// Makes an upright cylinder with round ends, which its height includes, at the origin.
/// > local pill = bodyNewCapsule(0.3, 1, 2)
static Handle body_new_capsule(double radius, double height, double mass) {
    bool fits = check_round_size(radius, height, true) && check_mass(3, mass);
    return fits ? new_primitive(LOOK_CAPSULE, SOLID_CAPSULE, (Vec3){2 * radius, height, 2 * radius}, mass) : NO_HANDLE;
}

/// bodyNewPlane(width, depth) -> body: Body
/// Makes a fixed, level rectangle at the origin: a floor whose top is at y = 0.
/// > local ground = bodyNewPlane(50, 50)
static Handle body_new_plane(double width, double depth) {
    bool fits = check_size(1, "width", width) && check_size(2, "depth", depth);
    Vec3 size = {width, 2 * PHYSICS_SMALLEST, depth};
    return fits ? new_primitive(LOOK_PLANE, SOLID_BOX, size, 0) : NO_HANDLE;
}

static Handle new_from_model(SolidKind kind, Model *model, double scale, double mass) {
    Vec3 *points = NULL;
    uint32_t *corners = NULL;
    Solid solid = {.kind = kind};
    model_flatten(model, scale, &points, &solid.triangles.point_count, &corners, &solid.triangles.triangle_count);
    solid.triangles.points = points;
    solid.triangles.corners = corners;
    Handle handle = new_body(LOOK_MODEL, (Vec3){scale, scale, scale}, solid, mass);
    if (handle) {
        ((Node *)handle_object(handle, &body_kind))->model = model_retain(model);
    }
    free(points);
    free(corners);
    return handle;
}

/// bodyNewHull(model: Model, mass, scale = 1) -> body: Body
/// Makes a body that shows a model. It collides as the model would if it were tightly wrapped, with every dent covered
/// over.
/// > local star = bodyNewHull(model, 5)
static Handle body_new_hull(Model *model, double mass, double scale) {
    return check_mass(2, mass) && check_size(3, "scale", scale) ? new_from_model(SOLID_HULL, model, scale, mass)
                                                                : NO_HANDLE;
}

/// bodyNewMesh(model: Model, scale = 1) -> body: Body
/// Makes a fixed body that shows a model and is solid triangle by triangle, as a level should be.
/// > local level = bodyNewMesh(model)
static Handle body_new_mesh(Model *model, double scale) {
    return check_size(2, "scale", scale) ? new_from_model(SOLID_MESH, model, scale, 0) : NO_HANDLE;
}

/// bodySetMass(body: Body, mass)
/// Changes a body's mass; 0 fixes it where it is.
/// > bodySetMass(ball, 10)
static Outcome body_set_mass(Node *body, double mass) {
    return check_mass(2, mass) && rigid_set_mass(rigid_of(body), mass);
}

/// bodyGetMass(body: Body) -> mass
/// Gives a body's mass.
/// > print(bodyGetMass(ball)) --> 1
static double body_get_mass(Node *body) {
    return rigid_mass(rigid_of(body));
}

/// bodySetBounce(body: Body, bounce)
/// Sets how much of its speed a body keeps when it bounces, from 0, as a new body has, to 1. When two bodies meet, the
/// larger counts.
/// > bodySetPosition(floor, 0, -3, 0)
/// > bodySetBounce(ball, 0.7)
static Outcome body_set_bounce(Node *body, double bounce) {
    if (!check_between(2, "bounce", bounce, 0, 1)) {
        return OUTCOME_FAILED;
    }
    rigid_set_bounce(rigid_of(body), bounce);
    return true;
}

/// bodySetFriction(body: Body, friction)
/// Sets how well a body grips: 0 is ice, whatever it touches, and 1 is rubber. A new body has 0.6.
/// > bodySetFriction(floor, 0.05)
static Outcome body_set_friction(Node *body, double friction) {
    if (!check_between(2, "friction", friction, 0, 100)) {
        return OUTCOME_FAILED;
    }
    rigid_set_friction(rigid_of(body), friction);
    return true;
}

/// bodySetVelocity(body: Body, x, y, z)
/// Sets a body moving, in metres a second.
/// > bodySetVelocity(ball, 0, 4, -20)
static void body_set_velocity(Node *body, double x, double y, double z) {
    rigid_set_velocity(rigid_of(body), (Vec3){x, y, z});
}

/// bodyGetVelocity(body: Body) -> x, y, z
/// Gives how fast a body is moving along each axis, in metres a second.
/// > bodySetVelocity(ball, 0, 4, -20)
/// > print(bodyGetVelocity(ball)) --> 0  4  -20
static void body_get_velocity(Node *body, double *x, double *y, double *z) {
    give_vec3(rigid_velocity(rigid_of(body)), x, y, z);
}

/// bodySetSpin(body: Body, x, y, z)
/// Sets a body spinning, in degrees a second about each axis.
/// > bodySetSpin(ball, 0, 360, 0)
static void body_set_spin(Node *body, double x, double y, double z) {
    rigid_set_spin(rigid_of(body), vec3_scale((Vec3){x, y, z}, M_PI / 180));
}

/// bodyGetSpin(body: Body) -> x, y, z
/// Gives how fast a body is spinning about each axis, in degrees a second.
/// > local _, turning = bodyGetSpin(ball)
static void body_get_spin(Node *body, double *x, double *y, double *z) {
    give_vec3(vec3_scale(rigid_spin(rigid_of(body)), 180 / M_PI), x, y, z);
}

/// bodyApplyImpulse(body: Body, x, y, z)
/// Gives a body one kick. Its velocity changes by that much divided by its mass, so a heavy body needs a harder kick.
/// > local heavy = bodyNewSphere(0.5, 2)
/// > bodyApplyImpulse(heavy, 0, 10, 0)
/// > print(bodyGetVelocity(heavy)) --> 0  5  0
static void body_apply_impulse(Node *body, double x, double y, double z) {
    rigid_push(rigid_of(body), (Vec3){x, y, z}, NULL);
}

/// bodyApplyImpulse(body: Body, x, y, z, atX, atY, atZ)
/// Kicks a body at a place in the world, which also sets it spinning.
/// > bodyApplyImpulse(ball, 0, 0, -5, 0.3, 1, 0)
static void body_apply_impulse_at(Node *body, double x, double y, double z, double at_x, double at_y, double at_z) {
    rigid_push(rigid_of(body), (Vec3){x, y, z}, &(Vec3){at_x, at_y, at_z});
}

// A force lasts for one step, and at another pace a frame is more or less than that.
static Vec3 for_one_frame(Vec3 force) {
    return vec3_scale(vec3_limit(force, 1e30), space_pace);
}

/// bodyApplyForce(body: Body, x, y, z)
/// Pushes a body for one frame, so call it in every frame to keep pushing. The force is in newtons: 9.81 upwards holds
/// up one kilogram.
/// > function onOverlayUpdate()
/// >     bodyApplyForce(ball, 0, 12, 0)
/// > end
static void body_apply_force(Node *body, double x, double y, double z) {
    rigid_add_force(rigid_of(body), for_one_frame((Vec3){x, y, z}), NULL);
}

/// bodyApplyForce(body: Body, x, y, z, atX, atY, atZ)
/// Pushes a body at a place in the world for one frame.
/// > bodyApplyForce(ball, 10, 0, 0, 0, 1.5, 0)
static void body_apply_force_at(Node *body, double x, double y, double z, double at_x, double at_y, double at_z) {
    rigid_add_force(rigid_of(body), for_one_frame((Vec3){x, y, z}), &(Vec3){at_x, at_y, at_z});
}

/// bodyApplyTorque(body: Body, x, y, z)
/// Twists a body about each axis, in newton metres, for one frame.
/// > bodyApplyTorque(ball, 0, 0, -2)
static void body_apply_torque(Node *body, double x, double y, double z) {
    rigid_add_torque(rigid_of(body), for_one_frame((Vec3){x, y, z}));
}

/// bodySetDriven(body: Body, driven: boolean)
/// Makes a body, such as a lift, go only where bodySetPosition or bodySetVelocity sends it, pushing and carrying
/// whatever is in its way.
/// > local lift = bodyNewBox(2, 0.2, 2, 0)
/// > bodySetDriven(lift, true)
/// > bodySetVelocity(lift, 0, 1, 0)
static void body_set_driven(Node *body, bool driven) {
    rigid_set_driven(rigid_of(body), driven);
}

/// bodySetTrigger(body: Body, trigger: boolean)
/// Makes a body stop nothing, and call onTrigger when another enters or leaves it. Use it for a goal or a pickup.
/// > local goal = bodyNewBox(2, 2, 2, 0)
/// > bodySetTrigger(goal, true)
static void body_set_trigger(Node *body, bool trigger) {
    rigid_set_trigger(rigid_of(body), trigger);
}

/// bodyIsSleeping(body: Body) -> asleep: boolean
/// Tells whether a body has come to rest, and so costs no time until something disturbs it.
/// > print(bodyIsSleeping(ball)) --> false
static bool body_is_sleeping(Node *body) {
    return !rigid_is_awake(rigid_of(body));
}

/// bodyWake(body: Body)
/// Wakes a sleeping body, and all that it touches.
/// > bodyWake(ball)
static void body_wake(Node *body) {
    rigid_wake(rigid_of(body));
}

#include "api/singe/space/body_api.bindings.h"
