// A body that moves further in a step than it is thick could pass clean through another. So its path is tried again in
// strides short enough that it cannot, and it is left at the first place where it meets something.
#include "base/numbers.h"
#include "physics3d/world.h"

enum { MOST_STRIDES = 4096, MOST_FOUND = 8 };

static Vec3 travel_of(const Rigid *rigid) {
    return rigid->awake ? vec3_sub(rigid_now(rigid).position, rigid->before.position) : (Vec3){0};
}

// Whether `a`, travelling along `way`, has run into `b` rather than along it.
static bool runs_into(const Rigid *a, const Rigid *b, Vec3 way, double least_depth) {
    dContactGeom found[MOST_FOUND];
    int count = dCollide(a->geom.id, b->geom.id, MOST_FOUND, found, sizeof *found);
    for (int i = 0; i < count; i++) {
        if (b->trigger || (found[i].depth >= least_depth && vec3_dot(vec3_of(found[i].normal), way) < 0)) {
            return true;
        }
    }
    return false;
}

// Only `a` is moved, by the difference of their travels. Gives the share of the step at which they meet, or 1.
static double first_meeting(Rigid *a, const Rigid *b, Vec3 way, double stride, double least_depth) {
    Vec3 end = rigid_now(a).position;
    double enter = -1, leave = 0, share = 1;
    if (bounds_meet_along(bounds_of_geom(a->geom.id), way, bounds_of_geom(b->geom.id), &enter, &leave)) {
        int strides = (int)clamp(ceil((leave - enter) * vec3_length(way) / stride), 1, MOST_STRIDES);
        for (int i = 1; i <= strides && share == 1; i++) {
            double back = enter + (leave - enter) * i / (strides + 1);
            rigid_move_to(a, vec3_along(end, way, back));
            share = runs_into(a, b, way, least_depth) ? 1 + back : 1;
        }
        rigid_move_to(a, end);
    }
    return share;
}

static void retrace(Rigid *first, Rigid *second) {
    Vec3 first_travel = travel_of(first), second_travel = travel_of(second);
    bool first_leads = vec3_dot(first_travel, first_travel) > vec3_dot(second_travel, second_travel);
    Rigid *a = first_leads ? first : second, *b = first_leads ? second : first;
    Vec3 way = first_leads ? vec3_sub(first_travel, second_travel) : vec3_sub(second_travel, first_travel);
    double stride = larger(0.9 * a->geom.inner + 0.5 * smaller(a->geom.inner, b->geom.inner), PHYSICS_SMALLEST / 2);
    if (vec3_dot(way, way) <= stride * stride || a->trigger || !rigids_can_meet(a, b)) {
        return;
    }
    // Contacts hold two convex shapes apart, but a mesh that is touched in one place may still be hit in another.
    const Pair *pair = pair_find(a, b);
    bool touching = pair && pair->count > 0;
    if (touching && (b->geom.solid.kind != SOLID_MESH || b->trigger)) {
        return;
    }
    double share = first_meeting(a, b, way, touching ? stride / 2 : stride, touching ? a->geom.inner / 4 : 0);
    if (b->trigger) {
        bool is_still_inside = runs_into(a, b, way, 0);
        for (NewsKind kind = NEWS_ENTERED; share < 1 && !is_still_inside && kind <= NEWS_LEFT; kind++) {
            world_report((News){.kind = kind, .a = b->tag, .b = a->tag});
        }
    } else {
        a->share = smaller(a->share, share);
        b->share = b->in_flight ? smaller(b->share, share) : b->share;
    }
}

void tunnelling_undo(void) {
    bool any_fast = false;
    for (size_t i = 0; i < world.rigid_count && !any_fast; i++) {
        const Rigid *rigid = world.rigids[i].rigid;
        any_fast = rigid->awake && vec3_length(travel_of(rigid)) > 0.45 * rigid->geom.inner;
    }
    if (!any_fast) {
        return;
    }
    extents_visit_pairs(retrace);
    for (size_t i = 0; i < world.rigid_count; i++) {
        Rigid *rigid = world.rigids[i].rigid;
        if (rigid->share < 1 && rigid_is_moving(rigid) && rigid->awake) {
            rigid_move_to(rigid, vec3_between(rigid->before.position, rigid_now(rigid).position, rigid->share));
            Vec3 velocity =
                vec3_along(rigid_velocity(rigid), world.gravity, rigid->in_flight * (rigid->share - 1) * PHYSICS_STEP);
            dBodySetLinearVel(rigid->body, velocity.x, velocity.y, velocity.z);
        }
        rigid->share = 1;
    }
}
