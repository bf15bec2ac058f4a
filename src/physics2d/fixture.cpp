#include <box2d/b2_distance.h>

#include "physics2d/internal.h"

PhysicsFixture *physics_fixture_create(PhysicsBody *body, const PhysicsShape *shape, float density, void *owner) {
    bool is_weighed = density > 0 && body->GetType() == b2_dynamicBody;
    if (!require_unlocked(body) || !require_spaced_points(shape) || (is_weighed && !require_area(shape))) {
        return nullptr;
    }
    b2FixtureDef plan;
    plan.shape = shape;
    plan.density = density;
    plan.userData.pointer = reinterpret_cast<uintptr_t>(owner);
    world_of(body)->has_new_fixtures = true;
    return body->CreateFixture(&plan);
}

void PhysicsWorld::SayGoodbye(b2Fixture *fixture) {
    listener->forget(context, owner_of(fixture));
}

// The contacts end first, so that their events can still name the fixture.
void physics_fixture_destroy(PhysicsFixture *fixture) {
    b2Body *body = fixture->GetBody();
    for (b2ContactEdge *edge = body->GetContactList(); edge;) {
        b2Contact *contact = edge->contact;
        edge = edge->next;
        if (contact->GetFixtureA() == fixture || contact->GetFixtureB() == fixture) {
            body->m_world->m_contactManager.Destroy(contact);
        }
    }
    world_of(body)->SayGoodbye(fixture);
    body->DestroyFixture(fixture);
}

PhysicsShape *physics_fixture_shape(PhysicsFixture *fixture) {
    return fixture->GetShape();
}

float physics_fixture_get(const PhysicsFixture *fixture, FixtureProperty property) {
    switch (property) {
    case FIXTURE_FRICTION: return fixture->GetFriction();
    case FIXTURE_RESTITUTION: return fixture->GetRestitution();
    case FIXTURE_DENSITY: return fixture->GetDensity();
    case FIXTURE_SENSOR: return fixture->IsSensor();
    case FIXTURE_CATEGORIES: return fixture->m_filter.categoryBits;
    case FIXTURE_MASK: return fixture->m_filter.maskBits;
    default: return fixture->m_filter.groupIndex;
    }
}

bool physics_fixture_set(PhysicsFixture *fixture, FixtureProperty property, float value) {
    if (property == FIXTURE_DENSITY &&
        !require(b2IsValid(value) && value >= 0, "b2IsValid(density) && density >= 0.0f")) {
        return false;
    }
    switch (property) {
    case FIXTURE_FRICTION: fixture->SetFriction(value); break;
    case FIXTURE_RESTITUTION: fixture->SetRestitution(value); break;
    case FIXTURE_DENSITY: fixture->SetDensity(value); break;
    case FIXTURE_SENSOR: fixture->SetSensor(value != 0); break;
    case FIXTURE_CATEGORIES: fixture->m_filter.categoryBits = uint16(value); break;
    case FIXTURE_MASK: fixture->m_filter.maskBits = uint16(value); break;
    case FIXTURE_GROUP: fixture->m_filter.groupIndex = int16(uint16(value)); break;
    }
    if (property >= FIXTURE_CATEGORIES) {
        fixture->Refilter();
    }
    return true;
}

bool physics_fixture_bounds(const PhysicsFixture *fixture, int child, PhysicsBox *box) {
    if (!require(child >= 0 && child < fixture->m_proxyCount, "0 <= childIndex && childIndex < m_proxyCount")) {
        return false;
    }
    *box = {fixture->GetAABB(child).lowerBound, fixture->GetAABB(child).upperBound};
    return true;
}

float physics_fixture_distance(const PhysicsFixture *a, const PhysicsFixture *b, PhysicsVector nearest[2]) {
    b2DistanceInput input{{}, {}, a->m_body->m_xf, b->m_body->m_xf, true};
    input.proxyA.Set(a->GetShape(), 0);
    input.proxyB.Set(b->GetShape(), 0);
    b2SimplexCache cache{};
    b2DistanceOutput output;
    b2Distance(&output, &cache, &input);
    nearest[0] = output.pointA;
    nearest[1] = output.pointB;
    return output.distance;
}

bool physics_fixture_contains(const PhysicsFixture *fixture, PhysicsVector point) {
    return fixture->TestPoint(point);
}
