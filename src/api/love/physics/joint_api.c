#include "api/love/physics/members.h"
#include "api/love/physics/units.h"

static void finish_joint(void *object) {
    Joint *joint = object;
    object_release(joint->geared[0]);
    object_release(joint->geared[1]);
}

#define JOINT_TYPE(its_name)                                                                                           \
    { .name = (its_name), .parent = &joint_type }

const ObjectType joint_type = {
    .name = "Joint", .parent = &object_type, .finish = finish_joint, .when_gone = "Attempt to use destroyed joint."};
const ObjectType gear_joint_type = JOINT_TYPE("GearJoint");
static const ObjectType distance_joint_type = JOINT_TYPE("DistanceJoint"), rope_joint_type = JOINT_TYPE("RopeJoint"),
                        mouse_joint_type = JOINT_TYPE("MouseJoint"), weld_joint_type = JOINT_TYPE("WeldJoint"),
                        wheel_joint_type = JOINT_TYPE("WheelJoint"), revolute_joint_type = JOINT_TYPE("RevoluteJoint"),
                        prismatic_joint_type = JOINT_TYPE("PrismaticJoint"),
                        pulley_joint_type = JOINT_TYPE("PulleyJoint"),
                        friction_joint_type = JOINT_TYPE("FrictionJoint"), motor_joint_type = JOINT_TYPE("MotorJoint");
const ObjectType *const joint_types[] = {
    &distance_joint_type, &rope_joint_type,     &mouse_joint_type,     &weld_joint_type,
    &wheel_joint_type,    &revolute_joint_type, &prismatic_joint_type, &pulley_joint_type,
    &gear_joint_type,     &friction_joint_type, &motor_joint_type,
};
static const Enum joint_kind_enum = ENUM("Joint type", "distance", "rope", "mouse", "weld", "wheel", "revolute",
                                         "prismatic", "pulley", "gear", "friction", "motor");

/// Joint:getType() -> kind: JointKind
static JointKind get_type(Joint *joint) {
    return joint->kind;
}

// LÖVE scales a wheel's speed as a length, though it is a rate of turn.
/// Joint:getCollideConnected() -> collides: boolean with JOINT_COLLIDES, PLAIN
/// DistanceJoint:getLength() -> length with JOINT_LENGTH, LENGTH
/// DistanceJoint:getFrequency() -> frequency with JOINT_FREQUENCY, PLAIN
/// DistanceJoint:getDampingRatio() -> ratio with JOINT_DAMPING_RATIO, PLAIN
/// RopeJoint:getMaxLength() -> length with JOINT_LENGTH, LENGTH
/// MouseJoint:getMaxForce() -> force with JOINT_MAX_FORCE, LENGTH
/// MouseJoint:getFrequency() -> frequency with JOINT_FREQUENCY, PLAIN
/// MouseJoint:getDampingRatio() -> ratio with JOINT_DAMPING_RATIO, PLAIN
/// WeldJoint:getFrequency() -> frequency with JOINT_FREQUENCY, PLAIN
/// WeldJoint:getDampingRatio() -> ratio with JOINT_DAMPING_RATIO, PLAIN
/// WeldJoint:getReferenceAngle() -> angle with JOINT_REFERENCE_ANGLE, PLAIN
/// WheelJoint:getJointTranslation() -> translation with JOINT_POSITION, LENGTH
/// WheelJoint:getJointSpeed() -> speed with JOINT_SPEED, LENGTH
/// WheelJoint:isMotorEnabled() -> enabled: boolean with JOINT_MOTOR_ENABLED, PLAIN
/// WheelJoint:getMotorSpeed() -> speed with JOINT_MOTOR_SPEED, PLAIN
/// WheelJoint:getMaxMotorTorque() -> torque with JOINT_MAX_TORQUE, AREA
/// WheelJoint:getSpringFrequency() -> frequency with JOINT_FREQUENCY, PLAIN
/// WheelJoint:getSpringDampingRatio() -> ratio with JOINT_DAMPING_RATIO, PLAIN
/// RevoluteJoint:getJointAngle() -> angle with JOINT_POSITION, PLAIN
/// RevoluteJoint:getJointSpeed() -> speed with JOINT_SPEED, PLAIN
/// RevoluteJoint:getReferenceAngle() -> angle with JOINT_REFERENCE_ANGLE, PLAIN
/// RevoluteJoint:isMotorEnabled() -> enabled: boolean with JOINT_MOTOR_ENABLED, PLAIN
/// RevoluteJoint:getMotorSpeed() -> speed with JOINT_MOTOR_SPEED, PLAIN
/// RevoluteJoint:getMaxMotorTorque() -> torque with JOINT_MAX_TORQUE, AREA
/// RevoluteJoint:areLimitsEnabled() -> enabled: boolean with JOINT_LIMITS_ENABLED, PLAIN
/// RevoluteJoint:hasLimitsEnabled() -> enabled: boolean with JOINT_LIMITS_ENABLED, PLAIN
/// RevoluteJoint:getLowerLimit() -> limit with JOINT_LOWER_LIMIT, PLAIN
/// RevoluteJoint:getUpperLimit() -> limit with JOINT_UPPER_LIMIT, PLAIN
/// PrismaticJoint:getJointTranslation() -> translation with JOINT_POSITION, LENGTH
/// PrismaticJoint:getJointSpeed() -> speed with JOINT_SPEED, LENGTH
/// PrismaticJoint:getReferenceAngle() -> angle with JOINT_REFERENCE_ANGLE, PLAIN
/// PrismaticJoint:isMotorEnabled() -> enabled: boolean with JOINT_MOTOR_ENABLED, PLAIN
/// PrismaticJoint:getMotorSpeed() -> speed with JOINT_MOTOR_SPEED, LENGTH
/// PrismaticJoint:getMaxMotorForce() -> force with JOINT_MAX_FORCE, LENGTH
/// PrismaticJoint:areLimitsEnabled() -> enabled: boolean with JOINT_LIMITS_ENABLED, PLAIN
/// PrismaticJoint:hasLimitsEnabled() -> enabled: boolean with JOINT_LIMITS_ENABLED, PLAIN
/// PrismaticJoint:getLowerLimit() -> limit with JOINT_LOWER_LIMIT, LENGTH
/// PrismaticJoint:getUpperLimit() -> limit with JOINT_UPPER_LIMIT, LENGTH
/// PulleyJoint:getLengthA() -> length with JOINT_LENGTH, LENGTH
/// PulleyJoint:getLengthB() -> length with JOINT_LENGTH_B, LENGTH
/// PulleyJoint:getRatio() -> ratio with JOINT_RATIO, PLAIN
/// GearJoint:getRatio() -> ratio with JOINT_RATIO, PLAIN
/// FrictionJoint:getMaxForce() -> force with JOINT_MAX_FORCE, LENGTH
/// FrictionJoint:getMaxTorque() -> torque with JOINT_MAX_TORQUE, AREA
/// MotorJoint:getMaxForce() -> force with JOINT_MAX_FORCE, LENGTH
/// MotorJoint:getMaxTorque() -> torque with JOINT_MAX_TORQUE, AREA
/// MotorJoint:getAngularOffset() -> offset with JOINT_ANGULAR_OFFSET, PLAIN
/// MotorJoint:getCorrectionFactor() -> factor with JOINT_CORRECTION, PLAIN
static double get(JointProperty property, Unit unit, Joint *joint) {
    return scale_up(physics_joint_get(joint->core, property), unit);
}

/// DistanceJoint:setLength(length) with JOINT_LENGTH, LENGTH
/// DistanceJoint:setFrequency(frequency) with JOINT_FREQUENCY, PLAIN
/// DistanceJoint:setDampingRatio(ratio) with JOINT_DAMPING_RATIO, PLAIN
/// RopeJoint:setMaxLength(length) with JOINT_LENGTH, LENGTH
/// MouseJoint:setMaxForce(force) with JOINT_MAX_FORCE, LENGTH
/// MouseJoint:setFrequency(frequency) with JOINT_FREQUENCY, PLAIN
/// MouseJoint:setDampingRatio(ratio) with JOINT_DAMPING_RATIO, PLAIN
/// WeldJoint:setFrequency(frequency) with JOINT_FREQUENCY, PLAIN
/// WeldJoint:setDampingRatio(ratio) with JOINT_DAMPING_RATIO, PLAIN
/// WheelJoint:setMotorEnabled(enabled: boolean) with JOINT_MOTOR_ENABLED, PLAIN
/// WheelJoint:setMotorSpeed(speed) with JOINT_MOTOR_SPEED, PLAIN
/// WheelJoint:setMaxMotorTorque(torque) with JOINT_MAX_TORQUE, AREA
/// WheelJoint:setSpringFrequency(frequency) with JOINT_FREQUENCY, PLAIN
/// WheelJoint:setSpringDampingRatio(ratio) with JOINT_DAMPING_RATIO, PLAIN
/// RevoluteJoint:setMotorEnabled(enabled: boolean) with JOINT_MOTOR_ENABLED, PLAIN
/// RevoluteJoint:setMotorSpeed(speed) with JOINT_MOTOR_SPEED, PLAIN
/// RevoluteJoint:setMaxMotorTorque(torque) with JOINT_MAX_TORQUE, AREA
/// RevoluteJoint:setLimitsEnabled(enabled: boolean) with JOINT_LIMITS_ENABLED, PLAIN
/// RevoluteJoint:setLowerLimit(limit) with JOINT_LOWER_LIMIT, PLAIN
/// RevoluteJoint:setUpperLimit(limit) with JOINT_UPPER_LIMIT, PLAIN
/// PrismaticJoint:setMotorEnabled(enabled: boolean) with JOINT_MOTOR_ENABLED, PLAIN
/// PrismaticJoint:setMotorSpeed(speed) with JOINT_MOTOR_SPEED, LENGTH
/// PrismaticJoint:setMaxMotorForce(force) with JOINT_MAX_FORCE, LENGTH
/// PrismaticJoint:setLimitsEnabled(enabled: boolean) with JOINT_LIMITS_ENABLED, PLAIN
/// PrismaticJoint:setLowerLimit(limit) with JOINT_LOWER_LIMIT, LENGTH
/// PrismaticJoint:setUpperLimit(limit) with JOINT_UPPER_LIMIT, LENGTH
/// GearJoint:setRatio(ratio) with JOINT_RATIO, PLAIN
/// FrictionJoint:setMaxForce(force) with JOINT_MAX_FORCE, LENGTH
/// FrictionJoint:setMaxTorque(torque) with JOINT_MAX_TORQUE, AREA
/// MotorJoint:setMaxForce(force) with JOINT_MAX_FORCE, LENGTH
/// MotorJoint:setMaxTorque(torque) with JOINT_MAX_TORQUE, AREA
/// MotorJoint:setAngularOffset(offset) with JOINT_ANGULAR_OFFSET, PLAIN
/// MotorJoint:setCorrectionFactor(factor) with JOINT_CORRECTION, PLAIN
static Outcome set(JointProperty property, Unit unit, Joint *joint, double value) {
    return physics_joint_set(joint->core, property, scale_down(value, unit));
}

/// Joint:getReactionTorque(rate) -> torque with JOINT_REACTION_TWIST, AREA
/// WheelJoint:getMotorTorque(rate) -> torque with JOINT_MOTOR_IMPULSE, AREA
/// RevoluteJoint:getMotorTorque(rate) -> torque with JOINT_MOTOR_IMPULSE, AREA
/// PrismaticJoint:getMotorForce(rate) -> force with JOINT_MOTOR_IMPULSE, LENGTH
static double get_effort(JointProperty impulse, Unit unit, Joint *joint, double steps_a_second) {
    return scale_up((float)steps_a_second * physics_joint_get(joint->core, impulse), unit);
}

/// Joint:getReactionForce(rate) -> x, y
static void get_reaction_force(Joint *joint, double steps_a_second, double *x, double *y) {
    give_vector(physics_joint_reaction_force(joint->core, steps_a_second), x, y);
}

/// RevoluteJoint:getLimits() -> lower, upper with PLAIN
/// PrismaticJoint:getLimits() -> lower, upper with LENGTH
static void get_limits(Unit unit, Joint *joint, double *lower, double *upper) {
    *lower = get(JOINT_LOWER_LIMIT, unit, joint);
    *upper = get(JOINT_UPPER_LIMIT, unit, joint);
}

/// RevoluteJoint:setLimits(lower, upper) with PLAIN
/// PrismaticJoint:setLimits(lower, upper) with LENGTH
static Outcome set_limits(Unit unit, Joint *joint, double lower, double upper) {
    return physics_joint_set_limits(joint->core, scale_down(lower, unit), scale_down(upper, unit));
}

/// Joint:getAnchors() -> x1, y1, x2, y2 with JOINT_ANCHOR
/// PulleyJoint:getGroundAnchors() -> x1, y1, x2, y2 with JOINT_GROUND_ANCHOR
static void get_anchors(JointVector first, Joint *joint, double *x1, double *y1, double *x2, double *y2) {
    give_vector(physics_joint_vector(joint->core, first), x1, y1);
    give_vector(physics_joint_vector(joint->core, first + 1), x2, y2);
}

/// WheelJoint:getAxis() -> x, y
/// PrismaticJoint:getAxis() -> x, y
static void get_axis(Joint *joint, double *x, double *y) {
    PhysicsVector axis = physics_joint_vector(joint->core, JOINT_AXIS);
    give_vector(physics_body_vector(joint->bodies[0]->core, BODY_WORLD_VECTOR, vector_down(axis.x, axis.y)), x, y);
}

/// MouseJoint:getTarget() -> x, y
/// MotorJoint:getLinearOffset() -> x, y
static void get_target(Joint *joint, double *x, double *y) {
    give_vector(physics_joint_vector(joint->core, JOINT_TARGET), x, y);
}

/// MouseJoint:setTarget(x, y)
/// MotorJoint:setLinearOffset(x, y)
static void set_target(Joint *joint, double x, double y) {
    physics_joint_set_target(joint->core, vector_down(x, y));
}

#include "api/love/physics/joint_api.bindings.h"
