#include "api/love/physics/shapes.h"
#include "api/love/physics/units.h"

enum { CATEGORY_COUNT = 16, ALL_CATEGORIES = 0xFFFF };

const ObjectType fixture_type = {
    .name = "Fixture", .parent = &object_type, .when_gone = "Attempt to use destroyed fixture."};

/// newFixture(body: Body, shape: Shape, density = 1) -> fixture: any
static void new_fixture(lua_State *L, Body *body, BodyShape *shape, double density) {
    Fixture *fixture = NEW_MEMBER(Fixture, &fixture_type, body->member.world);
    fixture->body = body;
    fixture->core = physics_fixture_create(body->core, shape->core, density, fixture);
    member_push_new(L, fixture, fixture->core);
}

/// Fixture:getType() -> kind: ShapeKind
static PhysicsShapeKind get_type(Fixture *fixture) {
    return physics_shape_parts(physics_fixture_shape(fixture->core)).kind;
}

/// Fixture:getFriction() -> friction with FIXTURE_FRICTION
/// Fixture:getRestitution() -> restitution with FIXTURE_RESTITUTION
/// Fixture:getDensity() -> density with FIXTURE_DENSITY
/// Fixture:isSensor() -> is: boolean with FIXTURE_SENSOR
/// Fixture:getGroupIndex() -> group with FIXTURE_GROUP
static double get(FixtureProperty property, Fixture *fixture) {
    return physics_fixture_get(fixture->core, property);
}

/// Fixture:setFriction(friction) with FIXTURE_FRICTION
/// Fixture:setRestitution(restitution) with FIXTURE_RESTITUTION
/// Fixture:setDensity(density) with FIXTURE_DENSITY
/// Fixture:setSensor(is: boolean) with FIXTURE_SENSOR
static Outcome set(FixtureProperty property, Fixture *fixture, double value) {
    return physics_fixture_set(fixture->core, property, value);
}

/// Fixture:setGroupIndex(group) with FIXTURE_GROUP
static void set_low_bits(FixtureProperty property, Fixture *fixture, double value) {
    set(property, fixture, (int64_t)clamp(value, -0x1p62, 0x1p62) & ALL_CATEGORIES);
}

/// Fixture:getFilterData() -> categories, mask, group
static void get_filter_data(Fixture *fixture, double *categories, double *mask, double *group) {
    *categories = get(FIXTURE_CATEGORIES, fixture);
    *mask = get(FIXTURE_MASK, fixture);
    *group = get(FIXTURE_GROUP, fixture);
}

/// Fixture:setFilterData(categories, mask, group)
static void set_filter_data(Fixture *fixture, double categories, double mask, double group) {
    set_low_bits(FIXTURE_CATEGORIES, fixture, categories);
    set_low_bits(FIXTURE_MASK, fixture, mask);
    set_low_bits(FIXTURE_GROUP, fixture, group);
}

// A script's mask lists the categories that a fixture does not collide with.
/// Fixture:getCategory(...) with FIXTURE_CATEGORIES, 0
/// Fixture:getMask(...) with FIXTURE_MASK, ALL_CATEGORIES
static int get_categories(lua_State *L, FixtureProperty property, int flipped) {
    int bits = (int)get(property, love_check(L, 1, &fixture_type)) ^ flipped;
    for (int i = 0; i < CATEGORY_COUNT; i++) {
        if (bits >> i & 1) {
            lua_pushinteger(L, i + 1);
        }
    }
    return __builtin_popcount(bits);
}

/// Fixture:setCategory(categories: numbers) with FIXTURE_CATEGORIES, 0
/// Fixture:setMask(categories: numbers) with FIXTURE_MASK, ALL_CATEGORIES
static Outcome set_categories(FixtureProperty property, int flipped, Fixture *fixture, Numbers categories) {
    int bits = 0;
    for (size_t i = 0; i < categories.count; i++) {
        if (!api_is_in_range(categories.values[i], 1, CATEGORY_COUNT)) {
            return fail("Values must be in range 1-16.");
        }
        bits |= 1 << ((int)categories.values[i] - 1);
    }
    return set(property, fixture, bits ^ flipped);
}

static PhysicsPose pose_of(const Fixture *fixture) {
    const PhysicsBody *body = fixture->body->core;
    return (PhysicsPose){physics_body_vector(body, BODY_POSITION, (PhysicsVector){0}),
                         physics_body_get(body, BODY_ANGLE)};
}

/// Fixture:testPoint(x, y) -> inside: boolean
static bool test_point(Fixture *fixture, double x, double y) {
    return physics_fixture_contains(fixture->core, vector_down(x, y));
}

/// Fixture:rayCast(...)
static int ray_cast(lua_State *L) {
    Fixture *fixture = love_check(L, 1, &fixture_type);
    PhysicsPose pose = pose_of(fixture);
    return shape_ray_cast(L, physics_fixture_shape(fixture->core), &pose);
}

/// Fixture:getBoundingBox(child: integer = 1) -> left, top, right, bottom
static Outcome get_bounds(Fixture *fixture, int child, double *left, double *top, double *right, double *bottom) {
    PhysicsBox box = {0};
    bool found = physics_fixture_bounds(fixture->core, child - 1, &box);
    give_vector(box.low, left, top);
    give_vector(box.high, right, bottom);
    return found;
}

// LÖVE leaves this one inertia in metres.
/// Fixture:getMassData() -> x, y, mass, inertia
static Outcome get_mass_data(Fixture *fixture, double *x, double *y, double *mass, double *inertia) {
    PhysicsMass found;
    bool has_area = physics_shape_mass(physics_fixture_shape(fixture->core), get(FIXTURE_DENSITY, fixture), &found);
    give_vector(found.centre, x, y);
    *mass = found.mass;
    *inertia = found.inertia;
    return has_area;
}

#include "api/love/physics/fixture_api.bindings.h"
