#include "api/love/physics/members.h"
#include "api/love/physics/vectors.h"

static void push_joint(lua_State *L, JointPlan plan, Body *a, Body *b, Joint *const geared[2]) {
    Joint *joint = NEW_MEMBER(Joint, joint_types[plan.kind], a->member.world);
    joint->kind = plan.kind;
    joint->bodies[0] = a;
    joint->bodies[1] = b;
    for (int i = 0; geared && i < 2; i++) {
        joint->geared[i] = object_retain(geared[i]);
        plan.geared[i] = geared[i]->core;
    }
    plan.bodies[0] = a->core;
    plan.bodies[1] = (b ? b : a)->core;
    joint->core = physics_joint_create(&plan, joint);
    member_push_new(L, joint, joint->core);
}

enum { HAS_AXIS = 1, HAS_ANGLE = 2 };

// After the bodies come one anchor or two, perhaps an axis, whether they collide, and perhaps a reference angle.
/// newRevoluteJoint(a: Body, b: Body) -> joint: any with JOINT_REVOLUTE, HAS_ANGLE
/// newWeldJoint(a: Body, b: Body) -> joint: any with JOINT_WELD, HAS_ANGLE
/// newFrictionJoint(a: Body, b: Body) -> joint: any with JOINT_FRICTION, 0
/// newWheelJoint(a: Body, b: Body) -> joint: any with JOINT_WHEEL, HAS_AXIS
/// newPrismaticJoint(a: Body, b: Body) -> joint: any with JOINT_PRISMATIC, HAS_AXIS | HAS_ANGLE
static void new_anchored(lua_State *L, JointKind kind, int extras, Body *a, Body *b) {
    int next = lua_gettop(L) >= (extras & HAS_AXIS ? 8 : 6) ? 7 : 5;
    JointPlan plan = {.kind = kind, .anchors[0] = check_vector(L, 3)};
    plan.anchors[1] = check_vector(L, next - 2);
    if (extras & HAS_AXIS) {
        plan.axis.x = luaL_checknumber(L, next++);
        plan.axis.y = luaL_checknumber(L, next++);
    }
    plan.collide = love_opt_boolean(L, next++, false);
    plan.has_reference_angle = extras & HAS_ANGLE && lua_gettop(L) >= next;
    plan.reference_angle = plan.has_reference_angle ? luaL_checknumber(L, next) : 0;
    push_joint(L, plan, a, b, NULL);
}

/// newRopeJoint(a: Body, b: Body, x1, y1, x2, y2, length, collide: boolean = false) -> joint: any with JOINT_ROPE
static void new_rope(lua_State *L, JointKind kind, Body *a, Body *b, double x1, double y1, double x2, double y2,
                     double length, bool collide) {
    JointPlan plan = {.kind = kind, .anchors = {vector_down(x1, y1), vector_down(x2, y2)}, .collide = collide};
    plan.amount = scale_down(length, LENGTH);
    push_joint(L, plan, a, b, NULL);
}

/// newDistanceJoint(a: Body, b: Body, x1, y1, x2, y2, collide: boolean = false) -> joint: any
static void new_distance(lua_State *L, Body *a, Body *b, double x1, double y1, double x2, double y2, bool collide) {
    new_rope(L, JOINT_DISTANCE, a, b, x1, y1, x2, y2, 0, collide);
}

/// newMouseJoint(body: Body, x, y) -> joint: any
static void new_mouse(lua_State *L, Body *body, double x, double y) {
    push_joint(L, (JointPlan){.kind = JOINT_MOUSE, .anchors[1] = vector_down(x, y)}, body, NULL, NULL);
}

/// newPulleyJoint(a: Body, b: Body, gx1, gy1, gx2, gy2, x1, y1, x2, y2, ratio = 1, collide: boolean = true) ->
///     joint: any
static void new_pulley(lua_State *L, Body *a, Body *b, double ground_x1, double ground_y1, double ground_x2,
                       double ground_y2, double x1, double y1, double x2, double y2, double ratio, bool collide) {
    JointPlan plan = {
        .kind = JOINT_PULLEY,
        .anchors = {vector_down(x1, y1), vector_down(x2, y2)},
        .ground_anchors = {vector_down(ground_x1, ground_y1), vector_down(ground_x2, ground_y2)},
        .amount = ratio,
        .collide = collide,
    };
    push_joint(L, plan, a, b, NULL);
}

static Body *moved_by(const Joint *joint) {
    return joint->bodies[joint->kind == JOINT_MOUSE ? 0 : 1];
}

/// newGearJoint(a: Joint, b: Joint, ratio = 1, collide: boolean = false) -> joint: any
static void new_gear(lua_State *L, Joint *a, Joint *b, double ratio, bool collide) {
    JointPlan plan = {.kind = JOINT_GEAR, .amount = ratio, .collide = collide};
    push_joint(L, plan, moved_by(a), moved_by(b), (Joint *[]){a, b});
}

/// newMotorJoint(a: Body, b: Body, correction = nil, collide: boolean = false) -> joint: any
static void new_motor(lua_State *L, Body *a, Body *b, double correction, bool collide) {
    bool is_usual = correction == LEFT_OUT;
    JointPlan plan = {.kind = JOINT_MOTOR, .amount = is_usual ? 0.3 : correction, .collide = !is_usual && collide};
    push_joint(L, plan, a, b, NULL);
}

#include "api/love/physics/new_joint_api.bindings.h"
