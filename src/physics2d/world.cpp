#include "physics2d/internal.h"

PhysicsWorld::PhysicsWorld(const PhysicsListener *its_listener, void *its_context)
    : b2World({0, 0}), listener(its_listener), context(its_context) {
    SetContactListener(this);
    SetContactFilter(this);
    SetDestructionListener(this);
}

PhysicsWorld *physics_world_create(const PhysicsListener *listener, void *context) {
    [[maybe_unused]] static const bool registered = register_contacts();
    auto *world = new PhysicsWorld(listener, context);
    world->ground = physics_body_create(world, {0, 0}, BODY_STATIC, nullptr);
    return world;
}

// The library frees its bodies, fixtures and contacts all at once, without a word.
void physics_world_destroy(PhysicsWorld *world) {
    for (b2Contact *contact = world->GetContactList(); contact; contact = contact->GetNext()) {
        forget_contact(contact);
    }
    while (b2Joint *joint = world->GetJointList()) {
        world->m_jointList = joint->GetNext();
        world->listener->forget(world->context, record_of(joint)->owner);
        delete joint;
    }
    for (b2Body *body = world->GetBodyList(); body; body = body->GetNext()) {
        for (b2Fixture *fixture = body->GetFixtureList(); fixture; fixture = fixture->GetNext()) {
            world->SayGoodbye(fixture);
        }
        if (body != world->ground) {
            world->listener->forget(world->context, record_of(body)->owner);
        }
        delete record_of(body);
    }
    delete world;
}

void physics_world_listen(PhysicsWorld *world, PhysicsEventKind kind, bool wanted) {
    world->wanted[kind] = wanted;
}

float physics_world_get(const PhysicsWorld *world, WorldProperty property) {
    switch (property) {
    case WORLD_GRAVITY_X: return world->gravity.x;
    case WORLD_GRAVITY_Y: return world->gravity.y;
    case WORLD_MAY_SLEEP: return world->GetAllowSleeping();
    case WORLD_LOCKED: return world->IsLocked();
    case WORLD_BODY_COUNT: return world->GetBodyCount() - 1;
    case WORLD_JOINT_COUNT: return world->GetJointCount();
    default: return world->GetContactCount();
    }
}

void physics_world_set(PhysicsWorld *world, WorldProperty property, float value) {
    if (property == WORLD_MAY_SLEEP) {
        world->SetAllowSleeping(value != 0);
    } else {
        (property == WORLD_GRAVITY_X ? world->gravity.x : world->gravity.y) = value;
    }
}

bool physics_world_shift_origin(PhysicsWorld *world, PhysicsVector origin) {
    if (!require(!world->IsLocked(), "(m_flags & e_locked) == 0") || !require(origin.IsValid(), "origin.IsValid()")) {
        return false;
    }
    world->ShiftOrigin(origin);
    return true;
}

// The library times each part of each island, which costs more than solving a small one. These take the place of its
// own, as in broad_phase.cpp.
b2Timer::b2Timer() = default;

void b2Timer::Reset() {
}

float b2Timer::GetMilliseconds() const {
    return 0;
}

// An array is several times quicker to go through than the library's list.
static void list_movers(PhysicsWorld *world) {
    world->movers.clear();
    for (b2Body *body = world->GetBodyList(); body; body = body->GetNext()) {
        if (body->m_type != b2_staticBody) {
            world->movers.push_back(body);
        }
    }
    world->movers_have_changed = false;
}

static bool is_at_rest(const PhysicsWorld *world) {
    for (const b2Body *body : world->movers) {
        if (body->IsAwake()) {
            return false;
        }
    }
    return world->m_contactManager.m_broadPhase.m_moveCount == 0;
}

// Two things are taken out of the solver's hands. It would round gravity differently, by way of the mass; and 2.4
// starts a body's time at rest afresh whenever something wakes it, even if it was awake.
static bool solve(PhysicsWorld *world, const b2TimeStep &step) {
    auto falls = [](const b2Body *body) { return body->m_type == b2_dynamicBody && body->IsEnabled(); };
    auto gain = [&, gravity = world->gravity](const b2Body *body) {
        return step.dt * (body->m_gravityScale * gravity + body->m_invMass * body->m_force);
    };
    for (b2Body *body : world->movers) {
        // Sleepers too, since the solver may wake them.
        if (falls(body)) {
            body->m_linearVelocity += gain(body);
            body->m_force.SetZero();
        }
        if (body->IsAwake()) {
            body->m_sleepTime = record_of(body)->seconds_at_rest;
            record_of(body)->seconds_at_rest = 0;
        }
    }
    bool solved = guard([&] { world->Solve(step); });
    for (b2Body *body : world->movers) {
        bool was_left = falls(body) && !(body->m_flags & b2Body::e_islandFlag);
        if (was_left && (!body->IsAwake() || body->m_linearVelocity == gain(body))) {
            body->m_linearVelocity.SetZero();
        } else if (body->m_sleepTime > 0) {
            record_of(body)->seconds_at_rest = body->m_sleepTime;
        }
    }
    return solved;
}

bool physics_world_step(PhysicsWorld *world, float seconds, int velocity_iterations, int position_iterations) {
    if (b2Max(velocity_iterations, position_iterations) > PHYSICS_MOST_ITERATIONS) {
        return fail("A step may take at most %d iterations.", PHYSICS_MOST_ITERATIONS);
    }
    Lent<bool> locked(world->m_locked, true);
    bool done = guard([&] {
        // 2.4 would also look after a body was placed, and so report its contacts a step sooner.
        if (world->has_new_fixtures) {
            world->has_new_fixtures = false;
            world->m_contactManager.FindNewContacts();
        }
        world->m_contactManager.Collide();
    });
    if (world->movers_have_changed) {
        list_movers(world);
    }
    if (done && seconds > 0) {
        b2TimeStep step{seconds, 1 / seconds, world->m_inv_dt0 * seconds, velocity_iterations, position_iterations,
                        true};
        done = is_at_rest(world) || (solve(world, step) && guard([&] { world->SolveTOI(step); }));
        world->m_inv_dt0 = step.inv_dt;
    }
    // A failed assertion skips the code that frees the step's memory.
    for (b2StackAllocator &scratch = world->m_stackAllocator; scratch.m_entryCount > 0;) {
        scratch.Free(scratch.m_entries[scratch.m_entryCount - 1].data);
    }
    for (b2Body *body : world->movers) {
        body->m_force.SetZero();
        body->m_torque = 0;
    }
    return done;
}

void physics_list(void *parent, PhysicsList list, void (*visit)(void *context, void *owner), void *context) {
    auto *world = static_cast<PhysicsWorld *>(parent);
    auto *body = static_cast<b2Body *>(parent);
    auto each = [&](auto *first, auto next, auto owner) {
        for (auto *item = first; item; item = item->*next) {
            if (void *found = owner(item)) {
                visit(context, found);
            }
        }
    };
    auto recorded = [](auto *item) { return record_of(item)->owner; };
    auto owned = [](auto *item) { return owner_of(item); };
    switch (list) {
    case WORLD_BODIES: return each(world->GetBodyList(), &b2Body::m_next, recorded);
    case WORLD_JOINTS: return each(world->GetJointList(), &b2Joint::m_next, recorded);
    case WORLD_CONTACTS: return each(world->GetContactList(), &b2Contact::m_next, owned);
    case BODY_FIXTURES: return each(body->GetFixtureList(), &b2Fixture::m_next, owned);
    case BODY_JOINTS:
        return each(body->GetJointList(), &b2JointEdge::next, [&](auto *edge) { return recorded(edge->joint); });
    case BODY_CONTACTS:
        return each(body->GetContactList(), &b2ContactEdge::next, [&](auto *edge) { return owned(edge->contact); });
    }
}

namespace {
// The tree is walked by the numbers of its nodes, so it may change on the way, as long as freed nodes are passed over.
struct Search {
    const b2DynamicTree &tree;
    PhysicsFinder *found;
    void *context;

    const b2FixtureProxy *proxy_at(int node) const {
        return tree.m_nodes[node].height == 0 ? static_cast<b2FixtureProxy *>(tree.GetUserData(node)) : nullptr;
    }

    bool QueryCallback(int node) const {
        const b2FixtureProxy *proxy = proxy_at(node);
        return !proxy || found(context, owner_of(proxy->fixture), nullptr) != 0;
    }

    float RayCastCallback(const b2RayCastInput &ray, int node) const {
        PhysicsHit hit{};
        if (const b2FixtureProxy *proxy = proxy_at(node)) {
            const b2Fixture *fixture = proxy->fixture;
            cast_at_shape(fixture->m_shape, fixture->m_body->m_xf, proxy->childIndex, {ray.p1, ray.p2, ray.maxFraction},
                          &hit);
            if (hit.found) {
                return found(context, owner_of(fixture), &hit);
            }
        }
        return ray.maxFraction;
    }
};
} // namespace

void physics_world_query(PhysicsWorld *world, PhysicsBox box, PhysicsFinder *found, void *context) {
    Search search{world->m_contactManager.m_broadPhase.m_tree, found, context};
    search.tree.Query(&search, {box.low, box.high});
}

bool physics_world_cast(PhysicsWorld *world, PhysicsRay ray, PhysicsFinder *found, void *context) {
    if (!require((ray.to - ray.from).LengthSquared() > 0, "r.LengthSquared() > 0.0f")) {
        return false;
    }
    Search search{world->m_contactManager.m_broadPhase.m_tree, found, context};
    search.tree.RayCast(&search, {ray.from, ray.to, ray.reach});
    return true;
}
