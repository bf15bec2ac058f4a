#include "api/love/physics/calls.h"
#include "api/love/physics/units.h"

const ObjectType body_type = {.name = "Body", .parent = &object_type, .when_gone = "Attempt to use destroyed body."};
static const Enum body_kind_enum = ENUM("Body type", "static", "dynamic", "kinematic");

/// newBody(world: World, x = 0, y = 0, kind: BodyKind = "static") -> body: any
static void new_body(lua_State *L, World *world, double x, double y, BodyKind kind) {
    Body *body = NEW_MEMBER(Body, &body_type, world);
    body->core = physics_body_create(world->core, vector_down(x, y), kind, body);
    member_push_new(L, body, body->core);
}

/// Body:getX() -> x with BODY_X, LENGTH
/// Body:getY() -> y with BODY_Y, LENGTH
/// Body:getAngle() -> angle with BODY_ANGLE, PLAIN
/// Body:getAngularVelocity() -> spin with BODY_SPIN, PLAIN
/// Body:getMass() -> mass with BODY_MASS, PLAIN
/// Body:getInertia() -> inertia with BODY_INERTIA, AREA
/// Body:getLinearDamping() -> damping with BODY_LINEAR_DAMPING, PLAIN
/// Body:getAngularDamping() -> damping with BODY_ANGULAR_DAMPING, PLAIN
/// Body:getGravityScale() -> scale with BODY_GRAVITY_SCALE, PLAIN
/// Body:isBullet() -> is: boolean with BODY_BULLET, PLAIN
/// Body:isAwake() -> is: boolean with BODY_AWAKE, PLAIN
/// Body:isSleepingAllowed() -> is: boolean with BODY_MAY_SLEEP, PLAIN
/// Body:isFixedRotation() -> is: boolean with BODY_FIXED_ROTATION, PLAIN
/// Body:isActive() -> is: boolean with BODY_ACTIVE, PLAIN
/// Body:getType() -> kind: BodyKind with BODY_KIND, PLAIN
static double get(BodyProperty property, Unit unit, Body *body) {
    return scale_up(physics_body_get(body->core, property), unit);
}

/// Body:setAngle(angle) with BODY_ANGLE, PLAIN
/// Body:setAngularVelocity(spin) with BODY_SPIN, PLAIN
/// Body:setMass(mass) with BODY_MASS, PLAIN
/// Body:setInertia(inertia) with BODY_INERTIA, AREA
/// Body:setLinearDamping(damping) with BODY_LINEAR_DAMPING, PLAIN
/// Body:setAngularDamping(damping) with BODY_ANGULAR_DAMPING, PLAIN
/// Body:setGravityScale(scale) with BODY_GRAVITY_SCALE, PLAIN
/// Body:setBullet(is: boolean) with BODY_BULLET, PLAIN
/// Body:setAwake(is: boolean) with BODY_AWAKE, PLAIN
/// Body:setSleepingAllowed(is: boolean) with BODY_MAY_SLEEP, PLAIN
/// Body:setFixedRotation(is: boolean) with BODY_FIXED_ROTATION, PLAIN
static Outcome set(BodyProperty property, Unit unit, Body *body, double value) {
    return physics_body_set(body->core, property, scale_down(value, unit));
}

/// Body:setActive(...) with BODY_ACTIVE
/// Body:setType(...) with BODY_KIND
static int set_and_end_contacts(lua_State *L, BodyProperty property) {
    love_check(L, 1, &body_type);
    int value = property == BODY_KIND ? love_to_enum(L, 2, &body_kind_enum) : love_check_boolean(L, 2);
    if (value < 0) {
        luaL_checkstring(L, 2);
        return 0; // LÖVE passes over a wrong name, so a game may have one.
    }
    WorldCall call;
    Body *body = call_begin(&call, L, &body_type);
    return call_end(&call, physics_body_set(body->core, property, value));
}

/// Body:getWorldPoint(x, y) -> x, y with BODY_WORLD_POINT
/// Body:getWorldVector(x, y) -> x, y with BODY_WORLD_VECTOR
/// Body:getLocalPoint(x, y) -> x, y with BODY_LOCAL_POINT
/// Body:getLocalVector(x, y) -> x, y with BODY_LOCAL_VECTOR
/// Body:getLinearVelocityFromWorldPoint(x, y) -> x, y with BODY_VELOCITY_AT_WORLD_POINT
/// Body:getLinearVelocityFromLocalPoint(x, y) -> x, y with BODY_VELOCITY_AT_LOCAL_POINT
static void convert(BodyVector which, Body *body, double given_x, double given_y, double *x, double *y) {
    give_vector(physics_body_vector(body->core, which, vector_down(given_x, given_y)), x, y);
}

/// Body:getWorldPoints(...) with BODY_WORLD_POINT
/// Body:getLocalPoints(...) with BODY_LOCAL_POINT
static int convert_all(lua_State *L, BodyVector which) {
    Body *body = love_check(L, 1, &body_type);
    int count = lua_gettop(L) - 1;
    if (count < 2) {
        return luaL_error(L, "Incorrect number of arguments. Got [%d], expected at least [2]", count);
    }
    // Lua makes room for each value as it is pushed.
    for (int i = 2; i <= count; i += 2) {
        double x, y;
        convert(which, body, lua_tonumber(L, i), lua_tonumber(L, i + 1), &x, &y);
        lua_pushnumber(L, x);
        lua_pushnumber(L, y);
    }
    return count;
}

/// Body:getPosition() -> x, y with BODY_POSITION
/// Body:getLinearVelocity() -> x, y with BODY_VELOCITY
/// Body:getWorldCenter() -> x, y with BODY_WORLD_CENTRE
/// Body:getLocalCenter() -> x, y with BODY_LOCAL_CENTRE
static void get_vector(BodyVector which, Body *body, double *x, double *y) {
    give_vector(physics_body_vector(body->core, which, (PhysicsVector){0}), x, y);
}

/// Body:getTransform() -> x, y, angle
static void get_transform(Body *body, double *x, double *y, double *angle) {
    get_vector(BODY_POSITION, body, x, y);
    *angle = get(BODY_ANGLE, PLAIN, body);
}

/// Body:setTransform(x, y, angle)
static Outcome set_transform(Body *body, double x, double y, double angle) {
    return physics_body_place(body->core, (PhysicsPose){vector_down(x, y), angle});
}

/// Body:setPosition(x, y)
static Outcome set_position(Body *body, double x, double y) {
    return set_transform(body, x, y, get(BODY_ANGLE, PLAIN, body));
}

/// Body:setX(x)
static Outcome set_x(Body *body, double x) {
    return set_position(body, x, get(BODY_Y, LENGTH, body));
}

/// Body:setY(y)
static Outcome set_y(Body *body, double y) {
    return set_position(body, get(BODY_X, LENGTH, body), y);
}

/// Body:setLinearVelocity(x, y)
static void set_linear_velocity(Body *body, double x, double y) {
    physics_body_set_velocity(body->core, vector_down(x, y));
}

/// Body:getMassData() -> x, y, mass, inertia
static void get_mass_data(Body *body, double *x, double *y, double *mass, double *inertia) {
    get_vector(BODY_LOCAL_CENTRE, body, x, y);
    *mass = get(BODY_MASS, PLAIN, body);
    *inertia = get(BODY_INERTIA, AREA, body);
}

/// Body:setMassData(x, y, mass, inertia)
static Outcome set_mass_data(Body *body, double x, double y, double mass, double inertia) {
    return physics_body_set_mass(body->core, (PhysicsMass){vector_down(x, y), mass, scale_down(inertia, AREA)});
}

/// Body:resetMassData()
static void reset_mass_data(Body *body) {
    physics_body_reset_mass(body->core);
}

/// Body:applyForce(fx, fy, x = nil, y = nil, wake: boolean = true) with PUSH_FORCE
static Outcome push_at(PushKind kind, Body *body, double push_x, double push_y, double x, double y, bool wake) {
    if ((x == LEFT_OUT) != (y == LEFT_OUT)) {
        return fail("Wrong number of parameters.");
    }
    PhysicsVector point = vector_down(x, y);
    physics_body_push(body->core, kind, vector_down(push_x, push_y), x == LEFT_OUT ? NULL : &point, wake);
    return true;
}

/// Body:applyForce(fx, fy, wake: boolean) with PUSH_FORCE
static Outcome push(PushKind kind, Body *body, double x, double y, bool wake) {
    return push_at(kind, body, x, y, LEFT_OUT, LEFT_OUT, wake);
}

/// Body:applyLinearImpulse(jx, jy, x = nil, y = nil, wake: boolean = true)
static Outcome kick_at(Body *body, double push_x, double push_y, double x, double y, bool wake) {
    return push_at(PUSH_IMPULSE, body, push_x, push_y, x, y, wake);
}

/// Body:applyLinearImpulse(jx, jy, wake: boolean)
static Outcome kick(Body *body, double x, double y, bool wake) {
    return push(PUSH_IMPULSE, body, x, y, wake);
}

/// Body:applyTorque(torque, wake: boolean = true) with PUSH_FORCE
/// Body:applyAngularImpulse(impulse, wake: boolean = true) with PUSH_IMPULSE
static void twist(PushKind kind, Body *body, double amount, bool wake) {
    physics_body_twist(body->core, kind, scale_down(amount, AREA), wake);
}

/// Body:isTouching(other: Body) -> is: boolean
static bool is_touching(Body *body, Body *other) {
    return physics_body_touches(body->core, other->core);
}

#include "api/love/physics/body_api.bindings.h"
