// Chooses the few points at which a pair is held apart.
#include "base/numbers.h"
#include "physics3d/world.h"

enum { MOST_CANDIDATES = 32 + MOST_CONTACTS, CONTACTS_OF_CONVEX_PAIR = 4 };

// For hulls and capsules ODE finds one point a step, on which they would rock for ever. So the points of earlier steps
// are kept for as long as they stay close.
static bool builds_up(const Pair *pair, int found) {
    SolidKind a = pair->a->geom.solid.kind, b = pair->b->geom.solid.kind;
    return found == 1 && a != SOLID_SPHERE && b != SOLID_SPHERE &&
           (a == SOLID_HULL || a == SOLID_CAPSULE || b == SOLID_HULL || b == SOLID_CAPSULE);
}

static int add_earlier_points(const Pair *pair, Contact3 *candidates) {
    Stance a = rigid_now(pair->a), b = rigid_now(pair->b);
    Contact3 *newest = &candidates[0];
    newest->on_a = stance_to_local(a, vec3_along(newest->place, newest->normal, -newest->depth / 2));
    newest->on_b = stance_to_local(b, vec3_along(newest->place, newest->normal, newest->depth / 2));
    double close = 0.03 * smaller(pair->a->geom.outer, pair->b->geom.outer);
    int count = 1;
    for (int i = 0; i < pair->count; i++) {
        Contact3 old = pair->contacts[i];
        Vec3 on_a = stance_to_world(a, old.on_a), on_b = stance_to_world(b, old.on_b), apart = vec3_sub(on_b, on_a);
        old.normal = newest->normal;
        old.depth = smaller(vec3_dot(apart, old.normal), newest->depth);
        old.place = vec3_between(on_a, on_b, 0.5);
        if (vec3_length(apart) < close + larger(old.depth, 0) && old.depth > -close / 4 &&
            vec3_length(vec3_sub(old.place, newest->place)) > close) {
            candidates[count++] = old;
        }
    }
    return count;
}

static double unlikeness(const Contact3 *a, const Contact3 *b, double size) {
    Vec3 apart = vec3_sub(a->place, b->place);
    return vec3_dot(apart, apart) + (1 - vec3_dot(a->normal, b->normal)) * size * size;
}

// The deepest, and then each time the one that is most unlike those already chosen.
static void choose(Pair *pair, const Contact3 *candidates, int count, int wanted) {
    double size = smaller(pair->a->geom.outer, pair->b->geom.outer), worth[MOST_CANDIDATES];
    for (int i = 0; i < count; i++) {
        worth[i] = 1e30 * (1 + candidates[i].depth);
    }
    for (pair->count = 0; pair->count < wanted;) {
        int best = 0;
        for (int i = 1; i < count; i++) {
            best = worth[i] > worth[best] ? i : best;
        }
        pair->contacts[pair->count++] = candidates[best];
        for (int i = 0; i < count; i++) {
            worth[i] = smaller(worth[i], unlikeness(&candidates[i], &candidates[best], size));
        }
    }
}

void manifold_update(Pair *pair, const dContactGeom *found, int count) {
    Contact3 candidates[MOST_CANDIDATES];
    for (int i = 0; i < count; i++) {
        candidates[i] =
            (Contact3){.place = vec3_of(found[i].pos), .normal = vec3_of(found[i].normal), .depth = found[i].depth};
    }
    if (builds_up(pair, count)) {
        count = add_earlier_points(pair, candidates);
    }
    bool is_convex = pair->a->geom.solid.kind != SOLID_MESH && pair->b->geom.solid.kind != SOLID_MESH;
    int wanted = is_convex ? CONTACTS_OF_CONVEX_PAIR : MOST_CONTACTS;
    if (count > wanted) {
        choose(pair, candidates, count, wanted);
    } else {
        for (pair->count = 0; pair->count < count; pair->count++) {
            pair->contacts[pair->count] = candidates[pair->count];
        }
    }
}
