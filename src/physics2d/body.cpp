#include "physics2d/internal.h"

static const b2BodyType TYPES[] = {b2_staticBody, b2_dynamicBody, b2_kinematicBody}; // By BodyKind.

// 2.4 has static bodies always asleep.
static void set_awake(b2Body *body, bool awake) {
    body->SetAwake(awake);
    body->m_flags = awake ? body->m_flags | b2Body::e_awakeFlag : body->m_flags & ~b2Body::e_awakeFlag;
    if (!awake) {
        record_of(body)->seconds_at_rest = 0;
    }
}

static void set_kind(b2Body *body, b2BodyType kind) {
    if (body->GetType() != kind) {
        world_of(body)->movers_have_changed = true;
        body->SetType(kind);
        set_awake(body, true);
    }
}

PhysicsBody *physics_body_create(PhysicsWorld *world, PhysicsVector position, BodyKind kind, void *owner) {
    if (!require(!world->IsLocked(), "IsLocked() == false") || !require(position.IsValid(), "bd->position.IsValid()")) {
        return nullptr;
    }
    b2BodyDef plan;
    plan.type = TYPES[kind];
    plan.position = position;
    plan.userData.pointer = reinterpret_cast<uintptr_t>(new BodyRecord{owner, 0});
    world->movers_have_changed = true;
    b2Body *body = world->CreateBody(&plan);
    body->ResetMassData();
    set_awake(body, true);
    return body;
}

void physics_body_destroy(PhysicsBody *body) {
    PhysicsWorld *world = world_of(body);
    BodyRecord *record = record_of(body);
    world->movers_have_changed = true;
    world->DestroyBody(body);
    world->listener->forget(world->context, record->owner);
    delete record;
}

float physics_body_get(const PhysicsBody *body, BodyProperty property) {
    switch (property) {
    case BODY_X: return body->GetPosition().x;
    case BODY_Y: return body->GetPosition().y;
    case BODY_ANGLE: return body->GetAngle();
    case BODY_SPIN: return body->GetAngularVelocity();
    case BODY_MASS: return body->GetMass();
    case BODY_INERTIA: return body->GetInertia();
    case BODY_LINEAR_DAMPING: return body->GetLinearDamping();
    case BODY_ANGULAR_DAMPING: return body->GetAngularDamping();
    case BODY_GRAVITY_SCALE: return body->GetGravityScale();
    case BODY_BULLET: return body->IsBullet();
    case BODY_AWAKE: return body->IsAwake();
    case BODY_MAY_SLEEP: return body->IsSleepingAllowed();
    case BODY_FIXED_ROTATION: return body->IsFixedRotation();
    case BODY_ACTIVE: return body->IsEnabled();
    default:
        return body->m_type == b2_staticBody    ? BODY_STATIC
               : body->m_type == b2_dynamicBody ? BODY_DYNAMIC
                                                : BODY_KINEMATIC;
    }
}

bool physics_body_set(PhysicsBody *body, BodyProperty property, float value) {
    if (property >= BODY_ACTIVE && !require_unlocked(body)) {
        return false;
    }
    switch (property) {
    case BODY_ANGLE: return physics_body_place(body, {body->GetPosition(), value});
    case BODY_MASS: return physics_body_set_mass(body, {body->GetLocalCenter(), value, body->GetInertia()});
    case BODY_INERTIA: return physics_body_set_mass(body, {body->GetLocalCenter(), body->GetMass(), value});
    case BODY_SPIN: body->SetAngularVelocity(value); break;
    case BODY_LINEAR_DAMPING: body->SetLinearDamping(value); break;
    case BODY_ANGULAR_DAMPING: body->SetAngularDamping(value); break;
    case BODY_GRAVITY_SCALE: body->SetGravityScale(value); break;
    case BODY_BULLET: body->SetBullet(value != 0); break;
    case BODY_AWAKE: set_awake(body, value != 0); break;
    case BODY_MAY_SLEEP: body->SetSleepingAllowed(value != 0); break;
    case BODY_FIXED_ROTATION: body->SetFixedRotation(value != 0); break;
    case BODY_ACTIVE: body->SetEnabled(value != 0); break;
    default: set_kind(body, TYPES[int(value)]); break;
    }
    return true;
}

PhysicsVector physics_body_vector(const PhysicsBody *body, BodyVector which, PhysicsVector given) {
    switch (which) {
    case BODY_POSITION: return body->GetPosition();
    case BODY_VELOCITY: return body->GetLinearVelocity();
    case BODY_WORLD_CENTRE: return body->GetWorldCenter();
    case BODY_LOCAL_CENTRE: return body->GetLocalCenter();
    case BODY_WORLD_POINT: return body->GetWorldPoint(given);
    case BODY_WORLD_VECTOR: return body->GetWorldVector(given);
    case BODY_LOCAL_POINT: return body->GetLocalPoint(given);
    case BODY_LOCAL_VECTOR: return body->GetLocalVector(given);
    case BODY_VELOCITY_AT_WORLD_POINT: return body->GetLinearVelocityFromWorldPoint(given);
    default: return body->GetLinearVelocityFromLocalPoint(given);
    }
}

bool physics_body_place(PhysicsBody *body, PhysicsPose pose) {
    if (!require_unlocked(body)) {
        return false;
    }
    body->SetTransform(pose.position, pose.angle);
    return true;
}

void physics_body_set_velocity(PhysicsBody *body, PhysicsVector velocity) {
    body->SetLinearVelocity(velocity);
}

void physics_body_push(PhysicsBody *body, PushKind kind, PhysicsVector push, const PhysicsVector *point, bool wake) {
    b2Vec2 at = point ? *point : body->GetWorldCenter();
    if (kind == PUSH_FORCE) {
        body->ApplyForce(push, at, wake);
    } else {
        body->ApplyLinearImpulse(push, at, wake);
    }
}

void physics_body_twist(PhysicsBody *body, PushKind kind, float twist, bool wake) {
    if (kind == PUSH_FORCE) {
        body->ApplyTorque(twist, wake);
    } else {
        body->ApplyAngularImpulse(twist, wake);
    }
}

bool physics_body_touches(const PhysicsBody *body, const PhysicsBody *other) {
    const b2ContactEdge *edge = body->GetContactList();
    while (edge && !(edge->other == other && edge->contact->IsTouching())) {
        edge = edge->next;
    }
    return edge != nullptr;
}
