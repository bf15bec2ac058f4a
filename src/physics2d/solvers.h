// The joints, each the library's own with whatever makes it move as in 2.3.
#pragma once

#include "physics2d/internal.h"

// A limit that is never reached, and that still makes no infinities.
const float FAR = 1e18F;

template <class Base> struct Solver : Base, PhysicsJoint {
    template <class Plan> explicit Solver(const Plan &plan) : Base(&plan) {
    }

    // A joint works out its effective mass and its position as it starts a step. This is a copy that has done so.
    Base rehearsal(b2SolverData data) const {
        Base copy = *this;
        data.step.warmStarting = false;
        copy.InitVelocityConstraints(data);
        return copy;
    }

    // 2.4 wants a stiffness, where 2.3 keeps to a frequency however the masses and the levers change.
    void tune(float mass) {
        float omega = 2 * b2_pi * frequency;
        this->m_stiffness = frequency > 0 ? mass * omega * omega : 0;
        this->m_damping = 2 * mass * damping_ratio * omega;
    }

    // From the first anchor to the second.
    b2Vec2 span(const b2SolverData &data) const {
        const b2Position &a = data.positions[this->m_indexA], &b = data.positions[this->m_indexB];
        return b.c + b2Mul(b2Rot(b.a), this->m_localAnchorB - this->m_localCenterB) - a.c -
               b2Mul(b2Rot(a.a), this->m_localAnchorA - this->m_localCenterA);
    }
};

// A rod, a spring or a rope.
struct Distance final : Solver<b2DistanceJoint> {
    using Solver::Solver;

    void allow(float length) {
        m_minLength = frequency > 0 || kind == JOINT_ROPE ? -FAR : length;
        m_maxLength = frequency > 0 ? FAR : length;
    }

    void InitVelocityConstraints(const b2SolverData &data) override {
        tune(frequency > 0 ? rehearsal(data).m_mass : 0);
        allow(m_length);
        b2DistanceJoint::InitVelocityConstraints(data);
    }

    // 2.4 would jump to a new length at once.
    bool SolvePositionConstraints(const b2SolverData &data) override {
        float now = span(data).Length();
        allow(b2Clamp(m_length, now - b2_maxLinearCorrection, now + b2_maxLinearCorrection));
        return b2DistanceJoint::SolvePositionConstraints(data);
    }
};

struct Mouse final : Solver<b2MouseJoint> {
    using Solver::Solver;

    void InitVelocityConstraints(const b2SolverData &data) override {
        tune(m_bodyB->GetMass());
        b2MouseJoint::InitVelocityConstraints(data);
    }
};

struct Weld final : Solver<b2WeldJoint> {
    using Solver::Solver;

    void InitVelocityConstraints(const b2SolverData &data) override {
        float ease = m_bodyA->m_invI + m_bodyB->m_invI;
        tune(ease > 0 ? 1 / ease : 0);
        b2WeldJoint::InitVelocityConstraints(data);
    }
};

struct Wheel final : Solver<b2WheelJoint> {
    using Solver::Solver;

    void InitVelocityConstraints(const b2SolverData &data) override {
        tune(rehearsal(data).m_axialMass);
        b2WheelJoint::InitVelocityConstraints(data);
    }
};

// It pulls on the first body's origin, where 2.4 pulls at the offset.
struct Motor final : Solver<b2MotorJoint> {
    using Solver::Solver;

    void InitVelocityConstraints(const b2SolverData &data) override {
        Lent<b2Vec2> offset(m_linearOffset, {0, 0});
        b2MotorJoint::InitVelocityConstraints(data);
        m_linearError -= b2Mul(b2Rot(data.positions[m_indexA].a), offset.own);
    }
};

// The library takes it on trust that all four bodies exist and are being solved together.
struct Gear final : Solver<b2GearJoint> {
    using Solver::Solver;
    bool engaged = false;

    void InitVelocityConstraints(const b2SolverData &data) override {
        engaged = m_joint1 && m_joint2 && m_joint1->IsEnabled() && m_joint2->IsEnabled() &&
                  m_bodyA->m_type != b2_staticBody && m_bodyB->m_type != b2_staticBody;
        if (engaged) {
            b2GearJoint::InitVelocityConstraints(data);
        }
    }

    void SolveVelocityConstraints(const b2SolverData &data) override {
        if (engaged) {
            b2GearJoint::SolveVelocityConstraints(data);
        }
    }

    bool SolvePositionConstraints(const b2SolverData &data) override {
        return !engaged || b2GearJoint::SolvePositionConstraints(data);
    }
};

// A direction in which two bodies are held, and the levers by which that turns each.
struct Hold {
    b2Vec2 direction;
    float lever_a, lever_b;
};

// 2.4 brakes before a limit and solves it apart from the rest of the joint, which is softer. Here a limit acts once it
// has been passed, and is solved together with the joint's other two holds. Its impulse, of either sign, is
// m_lowerImpulse.
template <class Base> struct Limited : Solver<Base> {
    using Solver<Base>::Solver;
    enum Stop { FREE, LOWER, UPPER, LOCKED } stop = FREE;

    static Stop stop_at(float position, float lower, float upper, float slop) {
        return b2Abs(upper - lower) < 2 * slop ? LOCKED : position <= lower ? LOWER : position >= upper ? UPPER : FREE;
    }

    void start(const b2SolverData &data, Stop now) {
        if (now != stop && now != LOCKED) {
            this->m_lowerImpulse = 0;
        }
        stop = now;
        Base::InitVelocityConstraints(data);
    }

    void solve(const b2SolverData &data, const Hold (&holds)[3]) {
        Lent<bool> no_limit(this->m_enableLimit, false);
        if (stop != LOCKED) {
            // With no matrix, the library runs just the motor.
            Lent<b2Mat22> matrix(this->m_K, stop == FREE ? this->m_K : b2Mat22(0, 0, 0, 0));
            Base::SolveVelocityConstraints(data);
        }
        if (stop != FREE) {
            solve_together(data.velocities[this->m_indexA], data.velocities[this->m_indexB], holds);
        }
    }

    void solve_together(b2Velocity &a, b2Velocity &b, const Hold (&holds)[3]) {
        auto across = [&](auto measure) { return b2Vec3(measure(holds[0]), measure(holds[1]), measure(holds[2])); };
        auto response = [&](const Hold &to) {
            return across([&](const Hold &hold) {
                return (this->m_invMassA + this->m_invMassB) * b2Dot(hold.direction, to.direction) +
                       this->m_invIA * hold.lever_a * to.lever_a + this->m_invIB * hold.lever_b * to.lever_b;
            });
        };
        b2Mat33 matrix(response(holds[0]), response(holds[1]), response(holds[2]));
        matrix.ey.y = matrix.ey.y == 0 ? 1 : matrix.ey.y; // When neither body of a prismatic joint can turn.
        b2Vec3 speed = across([&](const Hold &hold) {
            return b2Dot(hold.direction, b.v - a.v) + hold.lever_b * b.w - hold.lever_a * a.w;
        });
        b2Vec3 impulse = matrix.Solve33(-speed);
        float held = this->m_lowerImpulse;
        if ((stop == LOWER && held + impulse.z < 0) || (stop == UPPER && held + impulse.z > 0)) {
            b2Vec2 rest = matrix.Solve22({held * matrix.ez.x - speed.x, held * matrix.ez.y - speed.y});
            impulse = {rest.x, rest.y, -held};
        }
        this->m_impulse += {impulse.x, impulse.y};
        this->m_lowerImpulse += impulse.z;

        b2Vec2 push = impulse.x * holds[0].direction + impulse.y * holds[1].direction + impulse.z * holds[2].direction;
        a.v -= this->m_invMassA * push;
        b.v += this->m_invMassB * push;
        a.w -= this->m_invIA * b2Dot(impulse, across([](const Hold &hold) { return hold.lever_a; }));
        b.w += this->m_invIB * b2Dot(impulse, across([](const Hold &hold) { return hold.lever_b; }));
    }
};

struct Revolute final : Limited<b2RevoluteJoint> {
    using Limited::Limited;

    float angle(const b2SolverData &data) const {
        return data.positions[m_bodyB->m_islandIndex].a - data.positions[m_bodyA->m_islandIndex].a - m_referenceAngle;
    }

    void InitVelocityConstraints(const b2SolverData &data) override {
        bool is_limited = m_enableLimit && m_bodyA->m_invI + m_bodyB->m_invI != 0;
        start(data, is_limited ? stop_at(angle(data), m_lowerAngle, m_upperAngle, b2_angularSlop) : FREE);
    }

    void SolveVelocityConstraints(const b2SolverData &data) override {
        solve(data, {{{1, 0}, -m_rA.y, -m_rB.y}, {{0, 1}, m_rA.x, m_rB.x}, {{0, 0}, 1, 1}});
    }

    bool SolvePositionConstraints(const b2SolverData &data) override {
        float excess = stop == LOWER ? m_lowerAngle - angle(data) : stop == UPPER ? angle(data) - m_upperAngle : 0;
        Lent<bool> limit(m_enableLimit, stop != FREE);
        Lent<float> lower(m_lowerAngle, stop == UPPER ? -FAR : m_lowerAngle);
        Lent<float> upper(m_upperAngle, stop == LOWER ? FAR : m_upperAngle);
        return b2RevoluteJoint::SolvePositionConstraints(data) && excess <= b2_angularSlop;
    }

    float GetReactionTorque(float inv_dt) const override {
        return inv_dt * m_lowerImpulse;
    }
};

struct Prismatic final : Limited<b2PrismaticJoint> {
    using Limited::Limited;

    Stop stop_for(float position) const {
        return m_enableLimit ? stop_at(position, m_lowerTranslation, m_upperTranslation, b2_linearSlop) : FREE;
    }

    void InitVelocityConstraints(const b2SolverData &data) override {
        start(data, stop_for(rehearsal(data).m_translation));
    }

    void SolveVelocityConstraints(const b2SolverData &data) override {
        solve(data, {{m_perp, m_s1, m_s2}, {{0, 0}, 1, 1}, {m_axis, m_a1, m_a2}});
    }

    // 2.4 goes back to the limit in one jump, so it is shown a limit that lies only a short way back.
    bool SolvePositionConstraints(const b2SolverData &data) override {
        float now = b2Dot(b2Mul(b2Rot(data.positions[m_indexA].a), m_localXAxisA), span(data));
        Stop at = stop_for(now);
        if (at == FREE) {
            return b2PrismaticJoint::SolvePositionConstraints(data);
        }
        float excess = now - (at == LOWER ? m_lowerTranslation : at == UPPER ? m_upperTranslation : 0);
        float allowed = at == LOCKED ? 0 : b2Clamp(excess, -b2_linearSlop, b2_linearSlop);
        float back = b2Clamp(excess - allowed, -b2_maxLinearCorrection, b2_maxLinearCorrection);
        Lent<float> lower(m_lowerTranslation, back <= 0 ? now - back : -FAR);
        Lent<float> upper(m_upperTranslation, back <= 0 ? FAR : now - back);
        return b2PrismaticJoint::SolvePositionConstraints(data) && b2Abs(excess) <= b2_linearSlop;
    }
};
