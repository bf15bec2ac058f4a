#include "api/singe/space/things.h"
#include "physics3d/link.h"

static void destroy_joint(void *link) {
    link_destroy(link);
}

static const HandleKind joint_kind = {"joint", "jointNewHinge", destroy_joint, .when_gone = "deleted"};

static Handle new_joint(LinkKind kind, Node *a, Node *b, Vec3 anchor, Vec3 axis) {
    if (a == b) {
        return fail(
            "A joint needs two different bodies.\nTo fix one to the world, join it to a body with a mass of 0.");
    }
    return handle_create(&joint_kind, link_create(kind, rigid_of(a), rigid_of(b), anchor, axis));
}

/// jointNewBall(a: Body, b: Body, x, y, z) -> joint: Joint
/// Pins two bodies together at a place in the world, about which they may swing freely.
/// > bodySetPosition(ball, 2, 1, 0)
/// > local swing = jointNewBall(post, ball, 0, 1, 0)
static Handle joint_new_ball(Node *a, Node *b, double x, double y, double z) {
    return check_place(3, (Vec3){x, y, z}) ? new_joint(LINK_BALL, a, b, (Vec3){x, y, z}, (Vec3){0}) : NO_HANDLE;
}

/// jointNewHinge(a: Body, b: Body, x, y, z, axisX, axisY, axisZ) -> joint: Joint
/// Joins two bodies as a door is to its frame. x, y, z is a place on the hinge, and the axis is the direction in which
/// the hinge runs: 0, 1, 0 is upright.
/// > local hinge = jointNewHinge(post, door, 0, 0, 0, 0, 1, 0)
static Handle joint_new_hinge(Node *a, Node *b, double x, double y, double z, double axis_x, double axis_y,
                              double axis_z) {
    Vec3 anchor = {x, y, z}, axis = {axis_x, axis_y, axis_z};
    return check_place(3, anchor) && check_direction(6, axis) ? new_joint(LINK_HINGE, a, b, anchor, axis) : NO_HANDLE;
}

/// jointNewSlider(a: Body, b: Body, axisX, axisY, axisZ) -> joint: Joint
/// Joins two bodies so that they can only slide in one direction, as a drawer does.
/// > local rail = jointNewSlider(post, door, 1, 0, 0)
static Handle joint_new_slider(Node *a, Node *b, double axis_x, double axis_y, double axis_z) {
    Vec3 axis = {axis_x, axis_y, axis_z};
    return check_direction(3, axis) ? new_joint(LINK_SLIDER, a, b, (Vec3){0}, axis) : NO_HANDLE;
}

/// jointDelete(joint: Joint)
/// Lets two bodies go; deleting either of them does that too.
/// > jointDelete(hinge)
static void joint_delete(Handle joint) {
    handle_release(joint);
}

static bool has_axis(const Link *joint) {
    return link_kind(joint) != LINK_BALL || fail("A ball joint has no axis.\nThis works for hinges and sliders.");
}

// Scripts turn hinges in degrees.
static double unit_of(const Link *joint) {
    return link_kind(joint) == LINK_HINGE ? M_PI / 180 : 1;
}

/// jointGetPosition(joint: Joint) -> position
/// Gives how far the second body has gone since the joint was made: in degrees round a hinge, or metres along a slider.
/// > local isOpen = jointGetPosition(hinge) > 45
static Outcome joint_get_position(Link *joint, double *position) {
    if (!has_axis(joint)) {
        return OUTCOME_FAILED;
    }
    *position = link_position(joint) / unit_of(joint);
    return true;
}

/// jointSetLimits(joint: Joint, low, high)
/// Keeps a hinge between two angles, or a slider between two distances, measured as jointGetPosition does.
/// > jointSetLimits(hinge, 0, 90)
static Outcome joint_set_limits(Link *joint, double low, double high) {
    double most = link_kind(joint) == LINK_HINGE ? 180 : PHYSICS_FARTHEST;
    if (!has_axis(joint) || !check_between(2, "low", low, -most, most) || !check_between(3, "high", high, low, most)) {
        return OUTCOME_FAILED;
    }
    link_set_limits(joint, low * unit_of(joint), high * unit_of(joint));
    return true;
}

/// jointSetMotor(joint: Joint, speed, strength)
/// Drives a hinge, in degrees a second, or a slider, in metres a second. The strength is the hardest that the motor may
/// push, and 0 switches it off.
/// > jointSetMotor(hinge, 90, 100)
static Outcome joint_set_motor(Link *joint, double speed, double strength) {
    if (!has_axis(joint) || !check_between(3, "strength", strength, 0, 1e9)) {
        return OUTCOME_FAILED;
    }
    link_set_motor(joint, speed * unit_of(joint), strength);
    return true;
}

#include "api/singe/space/joint_api.bindings.h"
