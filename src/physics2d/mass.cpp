// Masses as 2.3 works them out. As in broad_phase.cpp, these functions take the place of the library's.
#include "physics2d/internal.h"

namespace {
// A polygon's area, and its first and second moments about the mean of its corners. 2.4 measures from a corner, which
// leaves a box's centre of mass a little off its middle.
struct Moments {
    b2Vec2 mean{0, 0}, first{0, 0};
    float area = 0, second = 0;

    explicit Moments(const b2PolygonShape &polygon) {
        const float third = 1.0F / 3;
        for (int i = 0; i < polygon.m_count; i++) {
            mean += polygon.m_vertices[i];
        }
        mean *= 1.0F / float(polygon.m_count);
        for (int i = 0; i < polygon.m_count; i++) {
            b2Vec2 a = polygon.m_vertices[i] - mean, b = polygon.m_vertices[(i + 1) % polygon.m_count] - mean;
            float triangle = b2Cross(a, b) / 2;
            area += triangle;
            first += triangle * third * (a + b);
            second +=
                third / 2 * triangle * ((a.x * a.x + a.x * b.x + b.x * b.x) + (a.y * a.y + a.y * b.y + b.y * b.y));
        }
    }
};
} // namespace

bool require_area(const b2Shape *shape) {
    return shape->m_type != b2Shape::e_polygon ||
           require(Moments(*static_cast<const b2PolygonShape *>(shape)).area > b2_epsilon, "area > b2_epsilon");
}

// A rectangle with no area, which a static body may have, weighs nothing if the body becomes dynamic.
void b2PolygonShape::ComputeMass(b2MassData *massData, float density) const {
    Moments moments(*this);
    *massData = {0, {0, 0}, 0};
    if (moments.area > b2_epsilon) {
        b2Vec2 offset = 1 / moments.area * moments.first, centre = offset + moments.mean;
        float mass = density * moments.area;
        *massData = {mass, centre, density * moments.second + mass * (centre.LengthSquared() - offset.LengthSquared())};
    }
}

// A dynamic body with no mass weighs a kilogram, where in 2.4 nothing could move it.
static void give_mass(b2Body *body, PhysicsMass given) {
    body->m_mass = given.mass > 0 ? given.mass : 1;
    body->m_invMass = 1 / body->m_mass;
    float inertia = given.inertia - body->m_mass * given.centre.LengthSquared();
    bool turns = inertia > 0 && !body->IsFixedRotation();
    body->m_I = turns ? inertia : 0;
    body->m_invI = turns ? 1 / inertia : 0;

    b2Sweep &sweep = body->m_sweep;
    b2Vec2 old_centre = sweep.c;
    sweep.localCenter = given.centre;
    sweep.c0 = sweep.c = b2Mul(body->m_xf, given.centre);
    body->m_linearVelocity += b2Cross(body->m_angularVelocity, sweep.c - old_centre);
}

void b2Body::ResetMassData() {
    if (m_type != b2_dynamicBody) {
        m_mass = m_invMass = m_I = m_invI = 0;
        m_sweep = {{0, 0}, m_xf.p, m_xf.p, m_sweep.a, m_sweep.a, m_sweep.alpha0};
        return;
    }
    PhysicsMass total{{0, 0}, 0, 0};
    for (const b2Fixture *fixture = m_fixtureList; fixture; fixture = fixture->m_next) {
        if (fixture->m_density != 0) {
            b2MassData part;
            fixture->GetMassData(&part);
            total = {total.centre + part.mass * part.center, total.mass + part.mass, total.inertia + part.I};
        }
    }
    total.centre *= total.mass > 0 ? 1 / total.mass : 1;
    give_mass(this, total);
}

void physics_body_reset_mass(PhysicsBody *body) {
    body->ResetMassData();
}

bool physics_body_set_mass(PhysicsBody *body, PhysicsMass mass) {
    if (!require_unlocked(body)) {
        return false;
    }
    if (body->m_type == b2_dynamicBody) {
        float of_centre = (mass.mass <= 0 ? 1 : mass.mass) * mass.centre.LengthSquared();
        if (mass.inertia > 0 && !body->IsFixedRotation() && !require(mass.inertia > of_centre, "m_I > 0.0f")) {
            return false;
        }
        give_mass(body, mass);
    }
    return true;
}

bool physics_shape_mass(const PhysicsShape *shape, float density, PhysicsMass *mass) {
    b2MassData data;
    shape->ComputeMass(&data, density);
    *mass = {data.center, data.mass, data.I};
    return require_area(shape);
}
