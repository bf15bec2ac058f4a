#include "physics2d/internal.h"

static b2Vec2 no_ghost() {
    return {NAN, NAN};
}

static b2Transform transform_of(PhysicsPose pose) {
    return {pose.position, b2Rot(pose.angle)};
}

static bool require_spaced(const b2Vec2 *points, int count, bool is_loop) {
    bool spaced = true;
    for (int i = 1; i < count; i++) {
        spaced &= b2DistanceSquared(points[i - 1], points[i]) > b2_linearSlop * b2_linearSlop;
    }
    return require(spaced, is_loop ? "b2DistanceSquared(v1, v2) > b2_linearSlop * b2_linearSlop"
                                   : "b2DistanceSquared(vertices[i-1], vertices[i]) > b2_linearSlop * b2_linearSlop");
}

// A loop whose last point is its first can be made, but not copied.
bool require_spaced_points(const b2Shape *shape) {
    PhysicsShapeParts parts = physics_shape_parts(const_cast<b2Shape *>(shape));
    return parts.kind != PHYSICS_CHAIN || require_spaced(parts.points, parts.point_count, false);
}

// Other shapes ignore the child.
static bool require_child(const b2Shape *shape, int child) {
    return shape->m_type != b2Shape::e_chain ||
           require(child >= 0 && child <= shape->GetChildCount(), "childIndex < m_count");
}

PhysicsShape *physics_circle(PhysicsVector centre, float radius) {
    auto *circle = new b2CircleShape;
    circle->m_p = centre;
    circle->m_radius = radius;
    return circle;
}

PhysicsShape *physics_rectangle(PhysicsVector half_size, PhysicsPose pose) {
    auto *polygon = new b2PolygonShape;
    polygon->SetAsBox(half_size.x, half_size.y, pose.position, pose.angle);
    return polygon;
}

PhysicsShape *physics_polygon(const PhysicsVector *points, int count) {
    b2PolygonShape polygon;
    if (guard([&] { polygon.Set(points, count); })) {
        return new b2PolygonShape(polygon);
    }
    // The library's own words have their macros expanded.
    require(false, polygon.m_count > 0 ? "area > b2_epsilon" : "false");
    return nullptr;
}

PhysicsShape *physics_edge(PhysicsVector from, PhysicsVector to) {
    auto *edge = new b2EdgeShape;
    edge->SetTwoSided(from, to);
    edge->m_vertex0 = edge->m_vertex3 = no_ghost();
    return edge;
}

PhysicsShape *physics_chain(const PhysicsVector *points, int count, bool is_loop) {
    if (!require(count >= (is_loop ? 3 : 2), is_loop ? "count >= 3" : "count >= 2") ||
        !require_spaced(points, count, is_loop)) {
        return nullptr;
    }
    auto *chain = new b2ChainShape;
    if (is_loop) {
        chain->CreateLoop(points, count);
    } else {
        chain->CreateChain(points, count, no_ghost(), no_ghost());
    }
    return chain;
}

PhysicsShape *physics_chain_edge(const PhysicsShape *chain, int child) {
    if (!require(child >= 0 && child < chain->GetChildCount(), "0 <= index && index < m_count - 1")) {
        return nullptr;
    }
    auto *edge = new b2EdgeShape;
    static_cast<const b2ChainShape *>(chain)->GetChildEdge(edge, child);
    edge->m_oneSided = false;
    return edge;
}

PhysicsShape *physics_shape_copy(const PhysicsShape *shape) {
    switch (shape->m_type) {
    case b2Shape::e_circle: return new b2CircleShape(*static_cast<const b2CircleShape *>(shape));
    case b2Shape::e_edge: return new b2EdgeShape(*static_cast<const b2EdgeShape *>(shape));
    case b2Shape::e_polygon: return new b2PolygonShape(*static_cast<const b2PolygonShape *>(shape));
    default:
        const auto *chain = static_cast<const b2ChainShape *>(shape);
        auto *copy = new b2ChainShape;
        copy->CreateChain(chain->m_vertices, chain->m_count, chain->m_prevVertex, chain->m_nextVertex);
        return copy;
    }
}

void physics_shape_destroy(PhysicsShape *shape) {
    delete shape;
}

PhysicsShapeParts physics_shape_parts(PhysicsShape *shape) {
    float *radius = &shape->m_radius;
    switch (shape->m_type) {
    case b2Shape::e_circle: return {PHYSICS_CIRCLE, radius, &static_cast<b2CircleShape *>(shape)->m_p, 1, 1, {}};
    case b2Shape::e_edge: {
        auto *edge = static_cast<b2EdgeShape *>(shape);
        return {PHYSICS_EDGE, radius, &edge->m_vertex1, 2, 1, {&edge->m_vertex0, &edge->m_vertex3}};
    }
    case b2Shape::e_polygon: {
        auto *polygon = static_cast<b2PolygonShape *>(shape);
        return {PHYSICS_POLYGON, radius, polygon->m_vertices, polygon->m_count, 1, {}};
    }
    default:
        auto *chain = static_cast<b2ChainShape *>(shape);
        int count = chain->m_count;
        return {PHYSICS_CHAIN, radius,    chain->m_vertices,
                count,         count - 1, {&chain->m_prevVertex, &chain->m_nextVertex}};
    }
}

bool physics_polygon_is_convex(const PhysicsShape *polygon) {
    return static_cast<const b2PolygonShape *>(polygon)->Validate();
}

bool physics_shape_contains(const PhysicsShape *shape, PhysicsPose pose, PhysicsVector point) {
    return shape->TestPoint(transform_of(pose), point);
}

bool cast_at_shape(const b2Shape *shape, const b2Transform &place, int child, PhysicsRay ray, PhysicsHit *hit) {
    hit->found = false;
    return guard([&] {
        b2RayCastOutput output;
        if (shape->RayCast(&output, {ray.from, ray.to, ray.reach}, place, child)) {
            *hit = {true, (1 - output.fraction) * ray.from + output.fraction * ray.to, output.normal, output.fraction};
        }
    });
}

bool physics_shape_cast(const PhysicsShape *shape, PhysicsPose pose, int child, PhysicsRay ray, PhysicsHit *hit) {
    return require_child(shape, child) && cast_at_shape(shape, transform_of(pose), child, ray, hit);
}

bool physics_shape_bounds(const PhysicsShape *shape, PhysicsPose pose, int child, PhysicsBox *box) {
    if (!require_child(shape, child)) {
        return false;
    }
    b2AABB bounds;
    shape->ComputeAABB(&bounds, transform_of(pose), child);
    *box = {bounds.lowerBound, bounds.upperBound};
    return true;
}
