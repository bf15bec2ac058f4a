// What the files of this folder share. They are compiled with access control off, since making Box2D 2.4 behave as 2.3
// takes its private members, and with the assertions in its headers off, since they make those checks themselves.
#pragma once

#include <vector>

#include "physics2d/physics.h"

extern "C" {
#include "base/failure.h"
}

struct PhysicsWorld final : b2World, b2ContactListener, b2ContactFilter, b2DestructionListener {
    const PhysicsListener *listener;
    void *context;
    bool wanted[EVENT_FILTER + 1] = {};
    b2Vec2 gravity{0, 0}; // The library's own stays zero.
    bool has_new_fixtures = false;
    b2Body *ground = nullptr;     // What mouse joints pull from. It has no owner.
    std::vector<b2Body *> movers; // The bodies that are not static.
    bool movers_have_changed = false;

    PhysicsWorld(const PhysicsListener *its_listener, void *its_context);

    void BeginContact(b2Contact *contact) override;
    void EndContact(b2Contact *contact) override;
    void PreSolve(b2Contact *contact, const b2Manifold *) override;
    void PostSolve(b2Contact *contact, const b2ContactImpulse *impulse) override;
    bool ShouldCollide(b2Fixture *a, b2Fixture *b) override;
    void SayGoodbye(b2Joint *joint) override;
    void SayGoodbye(b2Fixture *fixture) override;
};

struct BodyRecord {
    void *owner;
    float seconds_at_rest;
};

struct PhysicsContact : b2Contact {
    void *owner = nullptr;

    using b2Contact::b2Contact;
    void Evaluate(b2Manifold *manifold, const b2Transform &a, const b2Transform &b) override;
};

// The part that every joint has besides its Box2D class. It knows where that class keeps each number.
struct PhysicsJoint {
    b2Joint *solver = nullptr;
    void *owner = nullptr;
    JointKind kind = JOINT_DISTANCE;
    float frequency = 0, damping_ratio = 0;
    float *numbers[JOINT_PROPERTY_COUNT] = {};
    b2Vec2 *vectors[JOINT_ANCHOR] = {};
    bool *motor_enabled = nullptr, *limits_enabled = nullptr;
};

// NOLINTBEGIN(performance-no-int-to-ptr): Box2D keeps user data as an integer.
inline BodyRecord *record_of(const b2Body *body) {
    return reinterpret_cast<BodyRecord *>(body->m_userData.pointer);
}

inline PhysicsJoint *record_of(const b2Joint *joint) {
    return reinterpret_cast<PhysicsJoint *>(joint->m_userData.pointer);
}

inline void *owner_of(const b2Fixture *fixture) {
    return reinterpret_cast<void *>(fixture->m_userData.pointer);
}
// NOLINTEND(performance-no-int-to-ptr)

inline PhysicsWorld *world_of(const b2Body *body) {
    return static_cast<PhysicsWorld *>(body->m_world);
}

// Gives a variable another value until the end of the block.
template <class T> struct Lent {
    T &variable;
    const T own;

    Lent(T &which, T value) : variable(which), own(which) {
        variable = value;
    }
    ~Lent() {
        variable = own;
    }
};

// Fails in the words of the assertion, unless it holds.
inline bool require(bool holds, const char *assertion) {
    return holds || fail("Box2D assertion failed: %s", assertion);
}

inline bool require_unlocked(const b2Body *body) {
    return require(!body->m_world->IsLocked(), "m_world->IsLocked() == false");
}

// Calls `work`, and fails if one of the library's own assertions ends it. No destructors are run then.
bool guard(void (*work)(void *), void *argument);

template <class Work> bool guard(Work work) {
    return guard([](void *closure) { (*static_cast<Work *>(closure))(); }, &work);
}

// These pass any shape but a polygon that cannot be weighed, and a chain that cannot be copied.
bool require_area(const b2Shape *shape);
bool require_spaced_points(const b2Shape *shape);
bool cast_at_shape(const b2Shape *shape, const b2Transform &place, int child, PhysicsRay ray, PhysicsHit *hit);

// Edges that are solid from both sides.
void collide_edge(b2Manifold *manifold, b2EdgeShape edge, const b2Transform &edge_place, const b2Shape *other,
                  const b2Transform &other_place);
// Makes the library create PhysicsContacts.
bool register_contacts();
void *owner_of(b2Contact *contact);
void forget_contact(b2Contact *contact);
