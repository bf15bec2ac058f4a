#include "api/love/physics/members.h"
#include "api/love/physics/vectors.h"

const ObjectType contact_type = {
    .name = "Contact", .parent = &object_type, .when_gone = "Attempt to use destroyed contact."};

/// Contact:getFriction() -> friction with CONTACT_FRICTION
/// Contact:getRestitution() -> restitution with CONTACT_RESTITUTION
/// Contact:getTangentSpeed() -> speed with CONTACT_TANGENT_SPEED
/// Contact:isEnabled() -> is: boolean with CONTACT_ENABLED
/// Contact:isTouching() -> is: boolean with CONTACT_TOUCHING
static double get(ContactProperty property, Contact *contact) {
    return physics_contact_get(contact->core, property);
}

/// Contact:setFriction(friction) with CONTACT_FRICTION
/// Contact:setRestitution(restitution) with CONTACT_RESTITUTION
/// Contact:setTangentSpeed(speed) with CONTACT_TANGENT_SPEED
/// Contact:setEnabled(is: boolean) with CONTACT_ENABLED
static void set(ContactProperty property, Contact *contact, double value) {
    physics_contact_set(contact->core, property, value);
}

/// Contact:resetFriction() with CONTACT_FRICTION
/// Contact:resetRestitution() with CONTACT_RESTITUTION
static void reset(ContactProperty property, Contact *contact) {
    physics_contact_reset(contact->core, property);
}

/// Contact:getNormal() -> x, y
static void get_normal(Contact *contact, double *x, double *y) {
    PhysicsVector normal = physics_contact_touch(contact->core).normal;
    *x = normal.x;
    *y = normal.y;
}

/// Contact:getChildren() -> a, b
static void get_children(Contact *contact, double *a, double *b) {
    *a = get(CONTACT_CHILD_A, contact) + 1;
    *b = get(CONTACT_CHILD_B, contact) + 1;
}

/// Contact:getPositions(...)
static int get_positions(lua_State *L) {
    PhysicsTouch touch = physics_contact_touch(((Contact *)love_check(L, 1, &contact_type))->core);
    return push_vectors(L, touch.points, touch.point_count);
}

#include "api/love/physics/contact_api.bindings.h"
