// Contacts, and the events that tell of them.
#include <new>

#include "physics2d/internal.h"

void PhysicsContact::Evaluate(b2Manifold *manifold, const b2Transform &a, const b2Transform &b) {
    const b2Shape *first = m_fixtureA->GetShape(), *second = m_fixtureB->GetShape();
    auto circle = [](const b2Shape *shape) { return static_cast<const b2CircleShape *>(shape); };
    auto polygon = [](const b2Shape *shape) { return static_cast<const b2PolygonShape *>(shape); };
    if (first->m_type == b2Shape::e_circle) {
        b2CollideCircles(manifold, circle(first), a, circle(second), b);
    } else if (first->m_type == b2Shape::e_edge) {
        collide_edge(manifold, *static_cast<const b2EdgeShape *>(first), a, second, b);
    } else if (first->m_type == b2Shape::e_chain) {
        b2EdgeShape edge;
        static_cast<const b2ChainShape *>(first)->GetChildEdge(&edge, m_indexA);
        collide_edge(manifold, edge, a, second, b);
    } else if (second->m_type == b2Shape::e_circle) {
        b2CollidePolygonAndCircle(manifold, polygon(first), a, circle(second), b);
    } else {
        b2CollidePolygons(manifold, polygon(first), a, polygon(second), b);
    }
}

// In 2.3 a body wakes as soon as another comes near, which is how a sleeper notices a wall that is put on it.
static b2Contact *create_contact(b2Fixture *a, int child_a, b2Fixture *b, int child_b, b2BlockAllocator *allocator) {
    if (!a->IsSensor() && !b->IsSensor()) {
        a->m_body->m_flags |= b2Body::e_awakeFlag;
        b->m_body->m_flags |= b2Body::e_awakeFlag;
    }
    return new (allocator->Allocate(sizeof(PhysicsContact))) PhysicsContact(a, child_a, b, child_b);
}

static void destroy_contact(b2Contact *contact, b2BlockAllocator *allocator) {
    forget_contact(contact);
    allocator->Free(contact, sizeof(PhysicsContact));
}

bool register_contacts() {
    b2Contact::InitializeRegisters();
    for (auto &row : b2Contact::s_registers) {
        for (b2ContactRegister &pair : row) {
            pair = {pair.createFcn ? create_contact : nullptr, destroy_contact, pair.primary};
        }
    }
    return b2Contact::s_initialized = true;
}

void *owner_of(b2Contact *contact) {
    auto *own = static_cast<PhysicsContact *>(contact);
    if (!own->owner) {
        const PhysicsWorld *world = world_of(contact->GetFixtureA()->GetBody());
        own->owner = world->listener->adopt(world->context, own);
    }
    return own->owner;
}

void forget_contact(b2Contact *contact) {
    if (void *&owner = static_cast<PhysicsContact *>(contact)->owner) {
        const PhysicsWorld *world = world_of(contact->GetFixtureA()->GetBody());
        world->listener->forget(world->context, owner);
        owner = nullptr;
    }
}

// Contacts also end outside a step, but even then the library is half way through a change.
static void report(PhysicsWorld *world, PhysicsEventKind kind, b2Contact *contact, const b2ContactImpulse *impulse) {
    if (!world->wanted[kind]) {
        return;
    }
    PhysicsEvent event{kind, owner_of(contact->GetFixtureA()), owner_of(contact->GetFixtureB()), owner_of(contact), 0,
                       {}};
    for (int i = 0; impulse && i < impulse->count; i++) {
        event.impulses[event.impulse_count++] = impulse->normalImpulses[i];
        event.impulses[event.impulse_count++] = impulse->tangentImpulses[i];
    }
    Lent<bool> locked(world->m_locked, true);
    world->listener->hear(world->context, &event);
}

void PhysicsWorld::BeginContact(b2Contact *contact) {
    report(this, EVENT_BEGIN, contact, nullptr);
}

void PhysicsWorld::EndContact(b2Contact *contact) {
    report(this, EVENT_END, contact, nullptr);
    forget_contact(contact);
}

void PhysicsWorld::PreSolve(b2Contact *contact, const b2Manifold *) {
    report(this, EVENT_PRE_SOLVE, contact, nullptr);
}

void PhysicsWorld::PostSolve(b2Contact *contact, const b2ContactImpulse *impulse) {
    report(this, EVENT_POST_SOLVE, contact, impulse);
}

// The listener is asked last, and not about two fixtures of one group.
bool PhysicsWorld::ShouldCollide(b2Fixture *a, b2Fixture *b) {
    bool may_collide = b2ContactFilter::ShouldCollide(a, b);
    bool are_grouped = a->m_filter.groupIndex != 0 && a->m_filter.groupIndex == b->m_filter.groupIndex;
    if (!may_collide || are_grouped || !wanted[EVENT_FILTER]) {
        return may_collide;
    }
    PhysicsEvent event{EVENT_FILTER, owner_of(a), owner_of(b), nullptr, 0, {}};
    return listener->hear(context, &event);
}

float physics_contact_get(const PhysicsContact *contact, ContactProperty property) {
    switch (property) {
    case CONTACT_FRICTION: return contact->GetFriction();
    case CONTACT_RESTITUTION: return contact->GetRestitution();
    case CONTACT_TANGENT_SPEED: return contact->GetTangentSpeed();
    case CONTACT_ENABLED: return contact->IsEnabled();
    case CONTACT_CHILD_A: return float(contact->GetChildIndexA());
    case CONTACT_CHILD_B: return float(contact->GetChildIndexB());
    default: return contact->IsTouching();
    }
}

void physics_contact_set(PhysicsContact *contact, ContactProperty property, float value) {
    switch (property) {
    case CONTACT_FRICTION: return contact->SetFriction(value);
    case CONTACT_RESTITUTION: return contact->SetRestitution(value);
    case CONTACT_TANGENT_SPEED: return contact->SetTangentSpeed(value);
    default: return contact->SetEnabled(value != 0);
    }
}

void physics_contact_reset(PhysicsContact *contact, ContactProperty property) {
    return property == CONTACT_FRICTION ? contact->ResetFriction() : contact->ResetRestitution();
}

PhysicsTouch physics_contact_touch(const PhysicsContact *contact) {
    b2WorldManifold manifold{{0, 0}, {{0, 0}, {0, 0}}, {}};
    contact->GetWorldManifold(&manifold);
    return {{owner_of(contact->GetFixtureA()), owner_of(contact->GetFixtureB())},
            manifold.normal,
            {manifold.points[0], manifold.points[1]},
            contact->GetManifold()->pointCount};
}
