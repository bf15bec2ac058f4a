// Rigid bodies on ODE, in metres, kilograms and seconds. There is one world, which starts with the first body. Every
// number passed in must be finite; speeds, spins and forces past what the world can hold are cut down to that.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/vector.h"

#define PHYSICS_STEP (1.0 / 60)
#define PHYSICS_SMALLEST 0.001 // Of a shape.
#define PHYSICS_FARTHEST 1e6   // From the origin. A body that gets there is put to sleep.
#define PHYSICS_FASTEST 1000.0
#define PHYSICS_LIGHTEST 1e-6
#define PHYSICS_HEAVIEST 1e9

typedef struct Rigid Rigid;

typedef enum { SOLID_BOX, SOLID_SPHERE, SOLID_CYLINDER, SOLID_CAPSULE, SOLID_HULL, SOLID_MESH } SolidKind;

typedef struct {
    const Vec3 *points;
    const uint32_t *corners; // Three to a triangle, anticlockwise from outside.
    size_t point_count, triangle_count;
} Triangles;

// Round shapes stand upright, and a capsule's height includes its ends.
typedef struct {
    SolidKind kind;
    Vec3 size;           // The box around it. Not for hulls and meshes.
    Triangles triangles; // A hull is made around the points alone.
} Solid;

// At the origin; fixed if the mass is 0, as a mesh's must be. `tag` stands for it in what the world reports.
Rigid *rigid_create(Solid solid, double mass, double tag);
void rigid_destroy(Rigid *rigid);
double rigid_tag(const Rigid *rigid);
// A hull's triangles are its own faces. They last as long as the body.
Solid rigid_solid(const Rigid *rigid);

Stance rigid_stance(const Rigid *rigid);
// Where to draw it: part of the way from its last step, if game time has not caught up with the world.
Stance rigid_drawn_stance(const Rigid *rigid);
// A driven body travels there during the next step, pushing and carrying others. Any other is put there at once.
void rigid_set_stance(Rigid *rigid, Stance stance);

Vec3 rigid_velocity(const Rigid *rigid);
Vec3 rigid_spin(const Rigid *rigid); // Radians a second.
// These do nothing to a fixed body, and the pushes nothing to a driven one. A force or a torque lasts for one step.
void rigid_set_velocity(Rigid *rigid, Vec3 velocity);
void rigid_set_spin(Rigid *rigid, Vec3 spin);
void rigid_push(Rigid *rigid, Vec3 impulse, const Vec3 *place); // NULL for its centre of mass.
void rigid_add_force(Rigid *rigid, Vec3 force, const Vec3 *place);
void rigid_add_torque(Rigid *rigid, Vec3 torque);

double rigid_mass(const Rigid *rigid);
bool rigid_set_mass(Rigid *rigid, double mass);
// A pair grips by the geometric mean of their frictions, and bounces by the larger of their bounces.
void rigid_set_friction(Rigid *rigid, double friction);
void rigid_set_bounce(Rigid *rigid, double bounce);
// A driven body goes only where it is sent.
void rigid_set_driven(Rigid *rigid, bool driven);
// A trigger reports what enters and leaves it, and stops nothing.
void rigid_set_trigger(Rigid *rigid, bool trigger);
// Whether it is moving or may move. Bodies that touch fall asleep together, once all of them have been still a while.
bool rigid_is_awake(const Rigid *rigid);
void rigid_wake(Rigid *rigid);

typedef enum { NEWS_COLLISION, NEWS_ENTERED, NEWS_LEFT } NewsKind;

typedef struct {
    NewsKind kind;
    double a, b; // Tags. In a collision the older body is first; otherwise the trigger is.
    Vec3 place;
    double speed; // At which they were closing.
} News;

typedef struct {
    Vec3 place, normal; // The normal points from the second body to the first.
} Touch;

void physics_set_gravity(Vec3 gravity);
Vec3 physics_gravity(void);
// Lets time pass. Call physics_step for as long as physics_is_behind.
void physics_add_time(double seconds);
bool physics_is_behind(void);
// Fails if ODE has given up, after which the world stands still.
bool physics_step(void);
// What the last step had to report, oldest first. Bodies may be made and destroyed in between.
bool physics_next_news(News *news);
// Whether any body is awake.
bool physics_is_astir(void);
void physics_visit_all(void (*visit)(Rigid *));
void physics_visit_touches(void (*visit)(Touch));
// Every body must have been destroyed.
void physics_stop(void);

typedef struct {
    Rigid *rigid;
    Vec3 place, normal;
} RayHit;

// The first solid body on the way from `from` to `from + way`. One that `from` is inside does not count.
bool physics_cast_ray(Vec3 from, Vec3 way, const Rigid *ignored, RayHit *hit);
