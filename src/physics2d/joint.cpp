#include "physics2d/solvers.h"

// These two take the place of the library's, as in broad_phase.cpp, so that a world can hold joints that are made here.
b2Joint *b2Joint::Create(const b2JointDef *def, b2BlockAllocator *) {
    return reinterpret_cast<PhysicsJoint *>(def->userData.pointer)->solver; // NOLINT(performance-no-int-to-ptr)
}

void b2Joint::Destroy(b2Joint *joint, b2BlockAllocator *) {
    delete joint;
}

namespace {
template <class Def> Def definition(const JointPlan &plan) {
    Def def;
    def.bodyA = plan.bodies[0];
    def.bodyB = plan.bodies[1];
    def.collideConnected = plan.collide;
    return def;
}

template <class Def> Def anchored(const JointPlan &plan) {
    Def def = definition<Def>(plan);
    def.localAnchorA = def.bodyA->GetLocalPoint(plan.anchors[0]);
    def.localAnchorB = def.bodyB->GetLocalPoint(plan.anchors[1]);
    return def;
}

template <class Joint, class Def> Joint *add(Def def) {
    auto *joint = new Joint(def);
    PhysicsJoint *record = joint;
    record->solver = joint;
    record->numbers[JOINT_FREQUENCY] = &record->frequency;
    record->numbers[JOINT_DAMPING_RATIO] = &record->damping_ratio;
    joint->m_userData.pointer = def.userData.pointer = reinterpret_cast<uintptr_t>(record);
    def.bodyA->m_world->CreateJoint(&def);
    return joint;
}

template <class Joint> Joint *angled(Joint *joint, const JointPlan &plan) {
    joint->m_referenceAngle =
        plan.has_reference_angle ? plan.reference_angle : plan.bodies[1]->GetAngle() - plan.bodies[0]->GetAngle();
    joint->numbers[JOINT_REFERENCE_ANGLE] = &joint->m_referenceAngle;
    return joint;
}

template <class Joint> Joint *motorised(Joint *joint, JointProperty strength, float *most) {
    joint->motor_enabled = &joint->m_enableMotor;
    joint->numbers[JOINT_MOTOR_SPEED] = &joint->m_motorSpeed;
    joint->numbers[JOINT_MOTOR_IMPULSE] = &joint->m_motorImpulse;
    joint->numbers[strength] = most;
    return joint;
}

template <class Joint> Joint *limited(Joint *joint, float *lower, float *upper) {
    joint->limits_enabled = &joint->m_enableLimit;
    joint->numbers[JOINT_LOWER_LIMIT] = lower;
    joint->numbers[JOINT_UPPER_LIMIT] = upper;
    return joint;
}

template <class Joint> Joint *slipping(Joint *joint) {
    joint->numbers[JOINT_MAX_FORCE] = &joint->m_maxForce;
    joint->numbers[JOINT_MAX_TORQUE] = &joint->m_maxTorque;
    return joint;
}

template <class Joint, class Def> Joint *add_sliding(const JointPlan &plan) {
    Def def = anchored<Def>(plan);
    def.localAxisA = def.bodyA->GetLocalVector(plan.axis);
    auto *joint = add<Joint>(def);
    joint->vectors[JOINT_AXIS] = &joint->m_localXAxisA;
    return joint;
}

PhysicsJoint *sprung(PhysicsJoint *joint, float frequency) {
    joint->frequency = frequency;
    joint->damping_ratio = 0.7F;
    return joint;
}

PhysicsJoint *add_distance(const JointPlan &plan) {
    auto *joint = add<Distance>(anchored<b2DistanceJointDef>(plan));
    joint->m_length = plan.kind == JOINT_ROPE ? plan.amount : b2Distance(plan.anchors[0], plan.anchors[1]);
    joint->m_u.SetZero();
    joint->numbers[JOINT_LENGTH] = &joint->m_length;
    return joint;
}

PhysicsJoint *add_mouse(const JointPlan &plan) {
    if (plan.bodies[1]->GetType() == b2_kinematicBody) {
        fail("Cannot attach a MouseJoint to a kinematic body");
        return nullptr;
    }
    if (!require(plan.anchors[1].IsValid(), "def->target.IsValid()")) {
        return nullptr;
    }
    auto def = definition<b2MouseJointDef>(plan);
    def.target = plan.anchors[1];
    def.maxForce = 1000 * def.bodyB->GetMass();
    auto *joint = add<Mouse>(def);
    joint->numbers[JOINT_MAX_FORCE] = &joint->m_maxForce;
    joint->vectors[JOINT_TARGET] = &joint->m_targetA;
    return sprung(joint, 5);
}

PhysicsJoint *add_wheel(const JointPlan &plan) {
    auto *joint = add_sliding<Wheel, b2WheelJointDef>(plan);
    return sprung(motorised(joint, JOINT_MAX_TORQUE, &joint->m_maxMotorTorque), 2);
}

PhysicsJoint *add_revolute(const JointPlan &plan) {
    auto *joint = angled(add<Revolute>(anchored<b2RevoluteJointDef>(plan)), plan);
    motorised(joint, JOINT_MAX_TORQUE, &joint->m_maxMotorTorque);
    return limited(joint, &joint->m_lowerAngle, &joint->m_upperAngle);
}

PhysicsJoint *add_prismatic(const JointPlan &plan) {
    auto *joint = angled(add_sliding<Prismatic, b2PrismaticJointDef>(plan), plan);
    joint->m_enableLimit = true;
    joint->m_upperTranslation = 100;
    motorised(joint, JOINT_MAX_FORCE, &joint->m_maxMotorForce);
    return limited(joint, &joint->m_lowerTranslation, &joint->m_upperTranslation);
}

PhysicsJoint *add_pulley(const JointPlan &plan) {
    if (!require(plan.amount > b2_epsilon, "ratio > b2_epsilon")) {
        return nullptr;
    }
    auto def = definition<b2PulleyJointDef>(plan);
    def.Initialize(def.bodyA, def.bodyB, plan.ground_anchors[0], plan.ground_anchors[1], plan.anchors[0],
                   plan.anchors[1], plan.amount);
    auto *joint = add<Solver<b2PulleyJoint>>(def);
    joint->m_uB.SetZero();
    joint->numbers[JOINT_RATIO] = &joint->m_ratio;
    joint->numbers[JOINT_LENGTH] = &joint->m_lengthA;
    joint->numbers[JOINT_LENGTH_B] = &joint->m_lengthB;
    joint->vectors[JOINT_GROUND_ANCHOR] = &joint->m_groundAnchorA;
    joint->vectors[JOINT_GROUND_ANCHOR_B] = &joint->m_groundAnchorB;
    return joint;
}

PhysicsJoint *add_gear(const JointPlan &plan) {
    auto can_be_geared = [&](int i) {
        return plan.geared[i]->kind == JOINT_REVOLUTE || plan.geared[i]->kind == JOINT_PRISMATIC;
    };
    if (!require(can_be_geared(0), "m_typeA == e_revoluteJoint || m_typeA == e_prismaticJoint") ||
        !require(can_be_geared(1), "m_typeB == e_revoluteJoint || m_typeB == e_prismaticJoint")) {
        return nullptr;
    }
    auto def = definition<b2GearJointDef>(plan);
    def.joint1 = plan.geared[0]->solver;
    def.joint2 = plan.geared[1]->solver;
    def.ratio = plan.amount;
    // Only 2.4 insists on this.
    Lent<b2BodyType> a(def.bodyA->m_type, b2_dynamicBody), b(def.bodyB->m_type, b2_dynamicBody);
    auto *joint = add<Gear>(def);
    joint->m_JvAC.SetZero();
    joint->m_JwA = 0;
    joint->numbers[JOINT_RATIO] = &joint->m_ratio;
    return joint;
}

PhysicsJoint *add_motor(const JointPlan &plan) {
    auto def = definition<b2MotorJointDef>(plan);
    def.Initialize(def.bodyA, def.bodyB);
    def.correctionFactor = plan.amount;
    auto *joint = add<Motor>(def);
    joint->numbers[JOINT_CORRECTION] = &joint->m_correctionFactor;
    joint->numbers[JOINT_ANGULAR_OFFSET] = &joint->m_angularOffset;
    joint->vectors[JOINT_TARGET] = &joint->m_linearOffset;
    return slipping(joint);
}

PhysicsJoint *add_joint(const JointPlan &plan) {
    switch (plan.kind) {
    case JOINT_MOUSE: return add_mouse(plan);
    case JOINT_WELD: return angled(add<Weld>(anchored<b2WeldJointDef>(plan)), plan);
    case JOINT_WHEEL: return add_wheel(plan);
    case JOINT_REVOLUTE: return add_revolute(plan);
    case JOINT_PRISMATIC: return add_prismatic(plan);
    case JOINT_PULLEY: return add_pulley(plan);
    case JOINT_GEAR: return add_gear(plan);
    case JOINT_FRICTION: return slipping(add<Solver<b2FrictionJoint>>(anchored<b2FrictionJointDef>(plan)));
    case JOINT_MOTOR: return add_motor(plan);
    default: return add_distance(plan);
    }
}

void wake(const PhysicsJoint *joint) {
    joint->solver->GetBodyA()->SetAwake(true);
    joint->solver->GetBodyB()->SetAwake(true);
}

// Does `work` on a revolute or a prismatic joint, whose functions have the same names.
template <class Work> auto with_limited(const PhysicsJoint *joint, Work work) {
    return joint->kind == JOINT_REVOLUTE ? work(static_cast<b2RevoluteJoint *>(joint->solver))
                                         : work(static_cast<b2PrismaticJoint *>(joint->solver));
}

bool require_fit(JointKind kind, JointProperty property, float value) {
    bool slips = kind == JOINT_FRICTION || kind == JOINT_MOTOR, is_amount = b2IsValid(value) && value >= 0;
    switch (property) {
    case JOINT_MAX_FORCE: return !slips || require(is_amount, "b2IsValid(force) && force >= 0.0f");
    case JOINT_MAX_TORQUE: return !slips || require(is_amount, "b2IsValid(torque) && torque >= 0.0f");
    case JOINT_RATIO: return require(b2IsValid(value), "b2IsValid(ratio)");
    case JOINT_CORRECTION:
        return require(is_amount && value <= 1, "b2IsValid(factor) && 0.0f <= factor && factor <= 1.0f");
    case JOINT_FREQUENCY:
        return kind != JOINT_MOUSE || value > 2 * b2_epsilon || fail("MouseJoint frequency must be a positive number.");
    default: return true;
    }
}
} // namespace

PhysicsJoint *physics_joint_create(const JointPlan *given, void *owner) {
    JointPlan plan = *given;
    b2Body *&a = plan.bodies[0], *&b = plan.bodies[1];
    if (plan.kind == JOINT_MOUSE) {
        a = world_of(b)->ground;
    }
    bool can_join = require(!a->m_world->IsLocked(), "IsLocked() == false") &&
                    require(a != b, "def->bodyA != def->bodyB") &&
                    (a->m_world == b->m_world || fail("A joint cannot join bodies of two different worlds."));
    PhysicsJoint *joint = can_join ? add_joint(plan) : nullptr;
    if (joint) {
        joint->kind = plan.kind;
        joint->owner = owner;
    }
    return joint;
}

void PhysicsWorld::SayGoodbye(b2Joint *joint) {
    bool may_be_geared = joint->m_type == e_revoluteJoint || joint->m_type == e_prismaticJoint;
    for (b2JointEdge *edge = joint->GetBodyB()->GetJointList(); may_be_geared && edge; edge = edge->next) {
        if (edge->joint->m_type == e_gearJoint) {
            auto *gear = static_cast<Gear *>(edge->joint);
            gear->m_joint1 = gear->m_joint1 == joint ? nullptr : gear->m_joint1;
            gear->m_joint2 = gear->m_joint2 == joint ? nullptr : gear->m_joint2;
        }
    }
    listener->forget(context, record_of(joint)->owner);
}

void physics_joint_destroy(PhysicsJoint *joint) {
    PhysicsWorld *world = world_of(joint->solver->GetBodyA());
    world->SayGoodbye(joint->solver);
    world->DestroyJoint(joint->solver);
}

float physics_joint_get(const PhysicsJoint *joint, JointProperty property) {
    b2Joint *solver = joint->solver;
    switch (property) {
    case JOINT_MOTOR_ENABLED: return *joint->motor_enabled;
    case JOINT_LIMITS_ENABLED: return *joint->limits_enabled;
    case JOINT_COLLIDES: return solver->GetCollideConnected();
    case JOINT_REACTION_TWIST: return solver->GetReactionTorque(1);
    case JOINT_POSITION:
        return joint->kind == JOINT_REVOLUTE ? static_cast<Revolute *>(solver)->GetJointAngle()
               : joint->kind == JOINT_WHEEL  ? static_cast<Wheel *>(solver)->GetJointTranslation()
                                             : static_cast<Prismatic *>(solver)->GetJointTranslation();
    case JOINT_SPEED:
        return joint->kind == JOINT_WHEEL ? static_cast<Wheel *>(solver)->GetJointAngularSpeed()
                                          : with_limited(joint, [](auto *own) { return own->GetJointSpeed(); });
    default: return *joint->numbers[property];
    }
}

bool physics_joint_set(PhysicsJoint *joint, JointProperty property, float value) {
    float *const *numbers = joint->numbers;
    switch (property) {
    case JOINT_LOWER_LIMIT: return physics_joint_set_limits(joint, value, *numbers[JOINT_UPPER_LIMIT]);
    case JOINT_UPPER_LIMIT: return physics_joint_set_limits(joint, *numbers[JOINT_LOWER_LIMIT], value);
    case JOINT_LIMITS_ENABLED: with_limited(joint, [&](auto *own) { own->EnableLimit(value != 0); }); return true;
    case JOINT_MOTOR_ENABLED:
        *joint->motor_enabled = value != 0;
        wake(joint);
        return true;
    default: break;
    }
    if (!require_fit(joint->kind, property, value)) {
        return false;
    }
    // A motor wakes its bodies even when it is told nothing new.
    bool is_of_motor = joint->motor_enabled && property >= JOINT_MAX_FORCE;
    if (is_of_motor || (property == JOINT_ANGULAR_OFFSET && value != *numbers[property])) {
        wake(joint);
    }
    *numbers[property] = value;
    return true;
}

bool physics_joint_set_limits(PhysicsJoint *joint, float lower, float upper) {
    if (!require(lower <= upper, "lower <= upper")) {
        return false;
    }
    with_limited(joint, [&](auto *own) { own->SetLimits(lower, upper); });
    return true;
}

PhysicsVector physics_joint_vector(const PhysicsJoint *joint, JointVector which) {
    return which == JOINT_ANCHOR     ? joint->solver->GetAnchorA()
           : which == JOINT_ANCHOR_B ? joint->solver->GetAnchorB()
                                     : *joint->vectors[which];
}

void physics_joint_set_target(PhysicsJoint *joint, PhysicsVector target) {
    if (joint->kind == JOINT_MOUSE || target != *joint->vectors[JOINT_TARGET]) {
        wake(joint);
    }
    *joint->vectors[JOINT_TARGET] = target;
}

PhysicsVector physics_joint_reaction_force(const PhysicsJoint *joint, float steps_a_second) {
    return joint->solver->GetReactionForce(steps_a_second);
}
