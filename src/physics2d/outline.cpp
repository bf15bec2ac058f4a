#include "physics2d/internal.h"

extern "C" {
#include "collide/witness.h"
}

static bool is_touched(const b2Fixture *fixture) {
    for (const b2ContactEdge *edge = fixture->GetBody()->GetContactList(); edge; edge = edge->next) {
        const b2Contact *contact = edge->contact;
        if (contact->IsTouching() && (contact->GetFixtureA() == fixture || contact->GetFixtureB() == fixture)) {
            return true;
        }
    }
    return false;
}

static void witness_fixture(b2Fixture *fixture, double scale) {
    PhysicsShapeParts parts = physics_shape_parts(fixture->GetShape());
    auto placed = [&](int i) { return fixture->GetBody()->GetWorldPoint(parts.points[i]); };
    auto point = [&](int i) { return Point{placed(i).x * scale, placed(i).y * scale}; };
    bool is_finite = b2IsValid(*parts.radius), hit = is_touched(fixture);
    for (int i = 0; i < parts.point_count; i++) {
        is_finite &= placed(i).IsValid();
    }
    if (!is_finite) {
        return;
    }
    if (parts.kind == PHYSICS_CIRCLE) {
        witness(shape_of_circle({point(0), *parts.radius * scale}), hit);
    } else if (parts.kind == PHYSICS_POLYGON) {
        Point corners[PHYSICS_MOST_CORNERS];
        for (int i = 0; i < parts.point_count; i++) {
            corners[i] = point(i);
        }
        witness(shape_of_polygon({corners, size_t(parts.point_count)}), hit);
    } else {
        for (int i = 1; i < parts.point_count; i++) {
            witness(shape_of_segment({point(i - 1), point(i)}), hit);
        }
    }
}

void physics_world_witness(PhysicsWorld *world, double pixels_per_metre) {
    for (b2Body *body = world->GetBodyList(); body; body = body->GetNext()) {
        for (b2Fixture *fixture = body->GetFixtureList(); fixture; fixture = fixture->GetNext()) {
            witness_fixture(fixture, pixels_per_metre);
        }
    }
}
