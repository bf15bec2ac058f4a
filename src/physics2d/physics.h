// Rigid bodies in two dimensions: Box2D behind a C face, in metres, kilograms and seconds.
//
// The library is version 2.4, but games are tuned to the 2.3 inside LÖVE, so wherever the two differ this folder gives
// 2.3's behaviour. Any number is accepted, even a NaN, and what Box2D would abort on is a failure in the words of its
// assertion.
//
// Every body, fixture, joint and contact has an owner: the caller's own record of it, by which lists and events name
// it.
#pragma once

#include <stdbool.h>

#ifdef __cplusplus
#include <box2d/box2d.h>
typedef b2Vec2 PhysicsVector; // Its constructors do not change how it is laid out or passed.
extern "C" {
#else
typedef struct {
    float x, y;
} PhysicsVector;
#endif

typedef struct PhysicsWorld PhysicsWorld;
typedef struct b2Body PhysicsBody;
typedef struct b2Shape PhysicsShape;
typedef struct b2Fixture PhysicsFixture;
typedef struct PhysicsJoint PhysicsJoint;
typedef struct PhysicsContact PhysicsContact;

typedef struct {
    PhysicsVector position;
    float angle;
} PhysicsPose;

typedef struct {
    PhysicsVector low, high;
} PhysicsBox;

typedef struct {
    PhysicsVector centre;
    float mass, inertia; // The inertia is about the origin.
} PhysicsMass;

typedef struct {
    PhysicsVector from, to;
    float reach; // As a fraction of the way.
} PhysicsRay;

typedef struct {
    bool found;
    PhysicsVector point, normal;
    float fraction;
} PhysicsHit;

// ---- Worlds

enum { PHYSICS_MOST_ITERATIONS = 10000 };

typedef enum { EVENT_BEGIN, EVENT_END, EVENT_PRE_SOLVE, EVENT_POST_SOLVE, EVENT_FILTER } PhysicsEventKind;

typedef struct {
    PhysicsEventKind kind;
    void *fixture_a, *fixture_b, *contact; // A filter has no contact.
    int impulse_count;
    float impulses[4]; // Along the normal and the tangent, for each point.
} PhysicsEvent;

// None of these may jump out.
typedef struct {
    // The world is locked meanwhile. The result tells a filter whether the fixtures may collide.
    bool (*hear)(void *context, const PhysicsEvent *event);
    // Gives a contact its owner, when one is first needed.
    void *(*adopt)(void *context, PhysicsContact *contact);
    // The owner's handle has ceased to be valid. For a contact, that is so as soon as it stops touching.
    void (*forget)(void *context, void *owner);
} PhysicsListener;

// A boolean or an enum property, here and below, is passed as its number.
typedef enum {
    WORLD_GRAVITY_X,
    WORLD_GRAVITY_Y,
    WORLD_MAY_SLEEP,
    WORLD_LOCKED, // This and the rest cannot be set.
    WORLD_BODY_COUNT,
    WORLD_JOINT_COUNT,
    WORLD_CONTACT_COUNT,
} WorldProperty;

typedef enum {
    WORLD_BODIES,
    WORLD_JOINTS,
    WORLD_CONTACTS,
    BODY_FIXTURES,
    BODY_JOINTS,
    BODY_CONTACTS,
} PhysicsList;

PhysicsWorld *physics_world_create(const PhysicsListener *listener, void *context);
// Forgets all that is in it, with no events. Nothing may be destroyed while its world is locked.
void physics_world_destroy(PhysicsWorld *world);
void physics_world_listen(PhysicsWorld *world, PhysicsEventKind kind, bool wanted);
float physics_world_get(const PhysicsWorld *world, WorldProperty property);
void physics_world_set(PhysicsWorld *world, WorldProperty property, float value);
bool physics_world_shift_origin(PhysicsWorld *world, PhysicsVector origin);
// A step that fails, as a NaN may make it, is left unfinished, but the world can still be used.
bool physics_world_step(PhysicsWorld *world, float seconds, int velocity_iterations, int position_iterations);
// Visits what a world or a body has, newest first. The visitor must not change the world.
void physics_list(void *parent, PhysicsList list, void (*visit)(void *context, void *owner), void *context);

// What searches call for each fixture. It may change the world, and returns 0 to end the search, which it must if it
// has destroyed the world. For a ray, any other positive result is its new reach; a box has no hit.
typedef float PhysicsFinder(void *context, void *fixture, const PhysicsHit *hit);
// Finds the fixtures whose bounds, with a margin for their motion, overlap the box.
void physics_world_query(PhysicsWorld *world, PhysicsBox box, PhysicsFinder *found, void *context);
bool physics_world_cast(PhysicsWorld *world, PhysicsRay ray, PhysicsFinder *found, void *context);

// Reports every fixture to collide/witness.h; one that touches another is a hit.
void physics_world_witness(PhysicsWorld *world, double pixels_per_metre);

// ---- Bodies

typedef enum { BODY_STATIC, BODY_DYNAMIC, BODY_KINEMATIC } BodyKind;

typedef enum {
    BODY_X, // These two cannot be set.
    BODY_Y,
    BODY_ANGLE,
    BODY_SPIN,
    BODY_MASS,
    BODY_INERTIA,
    BODY_LINEAR_DAMPING,
    BODY_ANGULAR_DAMPING,
    BODY_GRAVITY_SCALE,
    BODY_BULLET,
    BODY_AWAKE,
    BODY_MAY_SLEEP,
    BODY_FIXED_ROTATION,
    BODY_ACTIVE, // Setting this or the kind ends contacts.
    BODY_KIND,
} BodyProperty;

typedef enum {
    BODY_POSITION,
    BODY_VELOCITY,
    BODY_WORLD_CENTRE,
    BODY_LOCAL_CENTRE,
    BODY_WORLD_POINT, // This and the rest are worked out from a given vector.
    BODY_WORLD_VECTOR,
    BODY_LOCAL_POINT,
    BODY_LOCAL_VECTOR,
    BODY_VELOCITY_AT_WORLD_POINT,
    BODY_VELOCITY_AT_LOCAL_POINT,
} BodyVector;

typedef enum { PUSH_FORCE, PUSH_IMPULSE } PushKind;

PhysicsBody *physics_body_create(PhysicsWorld *world, PhysicsVector position, BodyKind kind, void *owner);
// With its fixtures and joints.
void physics_body_destroy(PhysicsBody *body);
float physics_body_get(const PhysicsBody *body, BodyProperty property);
bool physics_body_set(PhysicsBody *body, BodyProperty property, float value);
PhysicsVector physics_body_vector(const PhysicsBody *body, BodyVector which, PhysicsVector given);
bool physics_body_place(PhysicsBody *body, PhysicsPose pose);
void physics_body_set_velocity(PhysicsBody *body, PhysicsVector velocity);
bool physics_body_set_mass(PhysicsBody *body, PhysicsMass mass);
void physics_body_reset_mass(PhysicsBody *body);
// With no point, at the centre of mass.
void physics_body_push(PhysicsBody *body, PushKind kind, PhysicsVector push, const PhysicsVector *point, bool wake);
void physics_body_twist(PhysicsBody *body, PushKind kind, float twist, bool wake);
bool physics_body_touches(const PhysicsBody *body, const PhysicsBody *other);

// ---- Shapes

enum { PHYSICS_MOST_CORNERS = 8, PHYSICS_MOST_CHAIN_POINTS = 1000000 };

typedef enum { PHYSICS_CIRCLE, PHYSICS_EDGE, PHYSICS_POLYGON, PHYSICS_CHAIN } PhysicsShapeKind;

// Where a shape keeps its numbers. A circle's may be changed, and so may the ghosts.
typedef struct {
    PhysicsShapeKind kind;
    float *radius;
    PhysicsVector *points; // A circle's one point is its centre, and a loop repeats its first.
    int point_count, child_count;
    PhysicsVector *ghosts[2]; // Where the ground goes on before and after an edge or a chain; NaN if it does not.
} PhysicsShapeParts;

PhysicsShape *physics_circle(PhysicsVector centre, float radius);
PhysicsShape *physics_rectangle(PhysicsVector half_size, PhysicsPose pose);
// The hull of the points.
PhysicsShape *physics_polygon(const PhysicsVector *points, int count);
PhysicsShape *physics_edge(PhysicsVector from, PhysicsVector to);
PhysicsShape *physics_chain(const PhysicsVector *points, int count, bool is_loop);
PhysicsShape *physics_chain_edge(const PhysicsShape *chain, int child);
// Of a fixture's shape.
PhysicsShape *physics_shape_copy(const PhysicsShape *shape);
void physics_shape_destroy(PhysicsShape *shape);
PhysicsShapeParts physics_shape_parts(PhysicsShape *shape);
bool physics_polygon_is_convex(const PhysicsShape *polygon);
bool physics_shape_contains(const PhysicsShape *shape, PhysicsPose pose, PhysicsVector point);
bool physics_shape_cast(const PhysicsShape *shape, PhysicsPose pose, int child, PhysicsRay ray, PhysicsHit *hit);
bool physics_shape_bounds(const PhysicsShape *shape, PhysicsPose pose, int child, PhysicsBox *box);
bool physics_shape_mass(const PhysicsShape *shape, float density, PhysicsMass *mass);

// ---- Fixtures

typedef enum {
    FIXTURE_FRICTION,
    FIXTURE_RESTITUTION,
    FIXTURE_DENSITY,
    FIXTURE_SENSOR,
    FIXTURE_CATEGORIES, // These three are from 0 to 65535, though a group is read back with a sign.
    FIXTURE_MASK,
    FIXTURE_GROUP,
} FixtureProperty;

// The fixture has its own copy of the shape.
PhysicsFixture *physics_fixture_create(PhysicsBody *body, const PhysicsShape *shape, float density, void *owner);
void physics_fixture_destroy(PhysicsFixture *fixture);
PhysicsShape *physics_fixture_shape(PhysicsFixture *fixture);
float physics_fixture_get(const PhysicsFixture *fixture, FixtureProperty property);
bool physics_fixture_set(PhysicsFixture *fixture, FixtureProperty property, float value);
bool physics_fixture_contains(const PhysicsFixture *fixture, PhysicsVector point);
// All that it swept through in the last step.
bool physics_fixture_bounds(const PhysicsFixture *fixture, int child, PhysicsBox *box);
float physics_fixture_distance(const PhysicsFixture *a, const PhysicsFixture *b, PhysicsVector nearest[2]);

// ---- Contacts

typedef enum {
    CONTACT_FRICTION,
    CONTACT_RESTITUTION,
    CONTACT_TANGENT_SPEED,
    CONTACT_ENABLED,
    CONTACT_TOUCHING, // This and the rest cannot be set.
    CONTACT_CHILD_A,
    CONTACT_CHILD_B,
} ContactProperty;

typedef struct {
    void *fixtures[2];
    PhysicsVector normal, points[2];
    int point_count;
} PhysicsTouch;

float physics_contact_get(const PhysicsContact *contact, ContactProperty property);
void physics_contact_set(PhysicsContact *contact, ContactProperty property, float value);
// Takes the friction or the restitution from the fixtures again.
void physics_contact_reset(PhysicsContact *contact, ContactProperty property);
PhysicsTouch physics_contact_touch(const PhysicsContact *contact);

// ---- Joints

typedef enum {
    JOINT_DISTANCE,
    JOINT_ROPE,
    JOINT_MOUSE,
    JOINT_WELD,
    JOINT_WHEEL,
    JOINT_REVOLUTE,
    JOINT_PRISMATIC,
    JOINT_PULLEY,
    JOINT_GEAR,
    JOINT_FRICTION,
    JOINT_MOTOR,
} JointKind;

// All in the world's coordinates. Each kind takes what it needs.
typedef struct {
    JointKind kind;
    PhysicsBody *bodies[2];   // A mouse joint has only the second, and a gear's are its joints' second.
    PhysicsJoint *geared[2];  // A gear turns idly once one of them is destroyed.
    PhysicsVector anchors[2]; // A mouse joint's target is the second.
    PhysicsVector ground_anchors[2], axis;
    float amount; // A rope's length, a pulley's or a gear's ratio, or a motor's correction.
    bool collide, has_reference_angle;
    float reference_angle;
} JointPlan;

// Only ask a joint for what its kind has.
typedef enum {
    JOINT_LENGTH,
    JOINT_FREQUENCY,
    JOINT_DAMPING_RATIO,
    JOINT_RATIO,
    JOINT_CORRECTION,
    JOINT_MAX_FORCE,
    JOINT_MAX_TORQUE,
    JOINT_MOTOR_SPEED,
    JOINT_ANGULAR_OFFSET,
    JOINT_LOWER_LIMIT,
    JOINT_UPPER_LIMIT,
    JOINT_MOTOR_ENABLED,
    JOINT_LIMITS_ENABLED,
    JOINT_LENGTH_B, // This and the rest cannot be set.
    JOINT_REFERENCE_ANGLE,
    JOINT_MOTOR_IMPULSE,
    JOINT_REACTION_TWIST, // An impulse, in the last step.
    JOINT_POSITION,
    JOINT_SPEED,
    JOINT_COLLIDES,
    JOINT_PROPERTY_COUNT,
} JointProperty;

typedef enum {
    JOINT_TARGET, // Of a mouse joint, or the offset that a motor joint keeps. Only this can be set.
    JOINT_AXIS,   // In the first body's coordinates.
    JOINT_GROUND_ANCHOR,
    JOINT_GROUND_ANCHOR_B,
    JOINT_ANCHOR,
    JOINT_ANCHOR_B,
} JointVector;

PhysicsJoint *physics_joint_create(const JointPlan *plan, void *owner);
void physics_joint_destroy(PhysicsJoint *joint);
float physics_joint_get(const PhysicsJoint *joint, JointProperty property);
bool physics_joint_set(PhysicsJoint *joint, JointProperty property, float value);
bool physics_joint_set_limits(PhysicsJoint *joint, float lower, float upper);
PhysicsVector physics_joint_vector(const PhysicsJoint *joint, JointVector which);
void physics_joint_set_target(PhysicsJoint *joint, PhysicsVector target);
PhysicsVector physics_joint_reaction_force(const PhysicsJoint *joint, float steps_a_second);

#ifdef __cplusplus
}
#endif
