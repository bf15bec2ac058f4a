// What the files of this folder share.
//
// ODE finds contact points and solves for velocities. Around that, this folder keeps a lasting record of each pair that
// touches, which is what lets it tell a meeting from a rest, put whole heaps to sleep with their contacts intact, and
// give an impact the speed that it would have had in continuous time.
#pragma once

#include <ode/ode.h>

#include "base/lanes.h"
#include "physics3d/geom.h"
#include "physics3d/physics.h"

enum { MOST_CONTACTS = 6 };

typedef struct Pair Pair;

typedef struct {
    Vec3 low, high;
} Bounds;

// One of a body's pairs. The other body is repeated here, since a search through the pairs themselves would miss the
// processor's cache at each.
typedef struct {
    Rigid *other;
    Pair *pair;
} Neighbour;

struct Rigid {
    dBodyID body; // Even a fixed one has one. It stands at the centre of mass.
    Geom geom;
    uint64_t serial;
    size_t index; // In world.rigids.
    double tag, mass, friction, bounce;
    bool driven, trigger, awake;
    bool placed;     // Put somewhere new since the last step, so its pairs are out of date.
    bool stepped;    // Has been through a step.
    bool in_flight;  // Touched nothing, and hung from nothing, during the last step.
    bool has_target; // For a driven body: `target` is where the next step takes it.
    Stance before, target;
    double share; // How much of the last step it travelled before it hit something.
    Vec3 shift;   // How far it has been lifted out of what it hit.

    Neighbour *neighbours;
    size_t pair_count, pair_capacity;
    int supports;      // How many solid bodies it touches in this step,
    bool meets_driven; // and whether it is paired with a driven one.
    struct Link **links;
    size_t link_count, link_capacity;
    struct Walker *walker;

    Stance anchor; // Where it has been for the last `still_steps`.
    int still_steps;
    Vec3 last_seen; // Where it was when sleep was last considered,
    bool is_calm;   // and whether it had got there slowly.
    bool in_heap;   // One of many that touch, and left alone by the game since then.
    uint64_t visit;
};

typedef struct {
    Vec3 place, normal; // The normal points from b to a.
    double depth;
    Vec3 on_a, on_b; // In each one's own frame.
} Contact3;

struct Pair {
    Rigid *a, *b;             // The older first.
    size_t index, in_a, in_b; // Its places in world.pairs and in theirs.
    uint64_t tested, touched; // The last steps in which it was.
    double rebound;           // The speed at which the next step is to part them, if any.
    int count;
    Contact3 contacts[MOST_CONTACTS];
};

typedef struct {
    Bounds bounds; // Around all of its last step.
    Rigid *rigid;
} Extent;

extern struct World3 {
    dWorldID ode;
    dJointGroupID contact_joints;
    Vec3 gravity;
    uint64_t step, serials;
    double owed; // Steps that game time is ahead of the world; not above 0 between frames.
    size_t awake_count, placed_count;
    int link_count;
    Extent *rigids; // By the low end of x, as of the last step.
    size_t rigid_count, rigid_capacity;
    Pair **pairs;
    size_t pair_count, pair_capacity;
} world;

void world_start(void);
void world_report(News news);
// ODE reports a fault by a call that must not return. This runs `work`, and fails if there was one.
bool world_guard(void (*work)(void *), void *argument);

static inline bool rigid_is_moving(const Rigid *rigid) {
    return rigid->mass > 0 && !rigid->driven;
}

// Of the centre of mass.
static inline Stance rigid_now(const Rigid *rigid) {
    const dReal *q = dBodyGetQuaternion(rigid->body);
    return (Stance){vec3_of(dBodyGetPosition(rigid->body)), {q[0], q[1], q[2], q[3]}};
}

static inline void rigid_move_to(Rigid *rigid, Vec3 place) {
    dBodySetPosition(rigid->body, place.x, place.y, place.z);
}

static inline void rigid_put(Rigid *rigid, Stance stance) {
    rigid_move_to(rigid, stance.position);
    dBodySetQuaternion(rigid->body, (dQuaternion){stance.turn.w, stance.turn.x, stance.turn.y, stance.turn.z});
}

static inline Vec3 rigid_velocity_at(const Rigid *rigid, Vec3 place) {
    return vec3_add(rigid_velocity(rigid),
                    vec3_cross(rigid_spin(rigid), vec3_sub(place, vec3_of(dBodyGetPosition(rigid->body)))));
}

static inline Rigid *pair_other(const Pair *pair, const Rigid *one) {
    return pair->a == one ? pair->b : pair->a;
}

// The solver goes through so much memory that nothing else is left in the cache after it.
static inline void pair_prefetch(const Pair *pair) {
    enum { CACHE_LINE = 64, USUAL_CONTACTS = 4 };
#pragma GCC unroll 8
    for (const char *line = (const char *)pair; line < (const char *)&pair->contacts[USUAL_CONTACTS];
         line += CACHE_LINE) {
        __builtin_prefetch(line);
    }
}

static inline bool bounds_meet_in_y_and_z(const Bounds *a, const Bounds *b) {
    return duo_both(((Duo){a->low.y, a->low.z} <= (Duo){b->high.y, b->high.z}) &
                    ((Duo){b->low.y, b->low.z} <= (Duo){a->high.y, a->high.z}));
}

static inline bool bounds_meet(const Bounds *a, const Bounds *b) {
    return (a->low.x <= b->high.x) & (b->low.x <= a->high.x) & bounds_meet_in_y_and_z(a, b);
}

// extents.c
Bounds bounds_of_geom(dGeomID geom);
// Narrows `*enter` and `*leave`, shares of `way`, to where `mover` meets `still`. False if it never does.
bool bounds_meet_along(Bounds mover, Vec3 way, Bounds still, double *enter, double *leave);
void extents_add(Rigid *rigid);
void extents_remove(Rigid *rigid);
void extents_update(Rigid *rigid);
// Each pair whose extents meet, and of which one is awake or placed.
void extents_visit_pairs(void (*visit)(Rigid *, Rigid *));

// pairs.c
Pair *pair_find(const Rigid *a, const Rigid *b);
void pairs_forget(Rigid *rigid);
// Finds what touches what, and reports the meetings.
void pairs_update(void);
// Returns how many. It also counts the supports of each body.
int pairs_make_joints(void);
bool rigids_can_meet(const Rigid *a, const Rigid *b);

// manifold.c
void manifold_update(Pair *pair, const dContactGeom *found, int count);

// tunnelling.c: takes each fast body back to the first thing that its last step went through.
void tunnelling_undo(void);

// sleep.c
void sleep_settle(void);
void sleep_set_awake(Rigid *rigid, bool awake);
// Wakes a sleeper that a mover touches, unless both are only settling in a heap.
void sleep_nudge(Rigid *sleeper, const Rigid *mover, double closing_speed);
// Wakes whatever it touches or is joined to.
void sleep_disturb(Rigid *rigid);
void sleep_stop(void);

// ray.c
bool ray_meets(Rigid *rigid, Vec3 from, Vec3 way, RayHit *hit);

// link.c
Rigid *link_other(const struct Link *link, const Rigid *one);
void links_cut(Rigid *rigid);

// walker.c
void walker_step(Rigid *rigid);
bool walker_stands_on(const Rigid *walker, const Rigid *ground);
