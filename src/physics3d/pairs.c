// The record of which bodies touch, and what happens when two first do.
#include "base/memory.h"
#include "base/numbers.h"
#include "physics3d/world.h"

// Bodies at rest lose touch now and then for a step or two. That does not end their meeting.
enum { STEPS_TO_PART = 8 };

// Metres a second. Below the first, two bodies did not meet but were put together. Above the second, even a short
// parting counts.
static const double SLOWEST_MEETING = 0.02, CLEAR_MEETING = 0.6;

// The skins, and a little give without which contacts would come and go.
static const double RESTING_DEPTH = 2 * GEOM_SKIN + 0.0002;

Pair *pair_find(const Rigid *a, const Rigid *b) {
    const Rigid *fewer = a->pair_count < b->pair_count ? a : b, *other = fewer == a ? b : a;
    for (size_t i = 0; i < fewer->pair_count; i++) {
        if (fewer->neighbours[i].other == other) {
            return fewer->neighbours[i].pair;
        }
    }
    return NULL;
}

static size_t list_pair(Rigid *rigid, Rigid *other, Pair *pair) {
    RESERVE(rigid->neighbours, rigid->pair_capacity, rigid->pair_count + 1);
    rigid->neighbours[rigid->pair_count] = (Neighbour){other, pair};
    return rigid->pair_count++;
}

static void unlist_pair(Rigid *rigid, size_t place) {
    rigid->neighbours[place] = rigid->neighbours[--rigid->pair_count];
    Pair *last = rigid->neighbours[place].pair;
    *(last->a == rigid ? &last->in_a : &last->in_b) = place;
}

static Pair *add_pair(Rigid *a, Rigid *b) {
    Pair *pair = NEW(Pair);
    RESERVE(world.pairs, world.pair_capacity, world.pair_count + 1);
    *pair =
        (Pair){.a = a, .b = b, .index = world.pair_count, .in_a = list_pair(a, b, pair), .in_b = list_pair(b, a, pair)};
    return world.pairs[world.pair_count++] = pair;
}

static void remove_pair(Pair *pair) {
    unlist_pair(pair->a, pair->in_a);
    unlist_pair(pair->b, pair->in_b);
    Pair *last = world.pairs[--world.pair_count];
    world.pairs[last->index = pair->index] = last;
    free(pair);
}

void pairs_forget(Rigid *rigid) {
    for (size_t i = rigid->pair_count; i-- > 0;) {
        remove_pair(rigid->neighbours[i].pair);
    }
}

static bool is_fixed(const Rigid *rigid) {
    return rigid->mass == 0 && !rigid->driven;
}

bool rigids_can_meet(const Rigid *a, const Rigid *b) {
    for (size_t i = 0; i < a->link_count; i++) {
        if (link_other(a->links[i], a) == b) {
            return false;
        }
    }
    return !(is_fixed(a) && is_fixed(b)) && !(a->trigger && b->trigger) &&
           (a->geom.solid.kind != SOLID_MESH || b->geom.solid.kind != SOLID_MESH);
}

static bool is_of_a_trigger(const Pair *pair) {
    return pair->a->trigger || pair->b->trigger;
}

static void report_trigger(const Pair *pair, NewsKind kind) {
    const Rigid *trigger = pair->a->trigger ? pair->a : pair->b;
    world_report((News){.kind = kind, .a = trigger->tag, .b = pair_other(pair, trigger)->tag});
}

static double closing_speed(const Pair *pair, const Contact3 *contact) {
    return vec3_dot(vec3_sub(rigid_velocity_at(pair->b, contact->place), rigid_velocity_at(pair->a, contact->place)),
                    contact->normal);
}

// A body in flight has sunk into what it hit by the time that is noticed. It is lifted out, lest the push that would
// otherwise free it become a bounce.
static void lift_apart(Pair *pair, Vec3 normal, double depth) {
    Rigid *a = pair->a, *b = pair->b;
    double a_gives = a->in_flight ? 1 / a->mass : 0, b_gives = b->in_flight ? 1 / b->mass : 0;
    depth -= RESTING_DEPTH + vec3_dot(vec3_sub(a->shift, b->shift), normal);
    if (depth > 0 && a_gives + b_gives > 0) {
        a->shift = vec3_along(a->shift, normal, depth * a_gives / (a_gives + b_gives));
        b->shift = vec3_along(b->shift, normal, -depth * b_gives / (a_gives + b_gives));
    }
}

// A contact's point is somewhere in the overlap, which after a fast step is well inside the body that was hit.
static Vec3 on_the_surface(const Pair *pair, Vec3 place, const Contact3 *deepest) {
    bool a_was_hit = vec3_length(rigid_velocity(pair->a)) < vec3_length(rigid_velocity(pair->b));
    Vec3 outwards = vec3_scale(deepest->normal, (a_was_hit ? -1 : 1) * (deepest->depth + RESTING_DEPTH));
    RayHit hit;
    return ray_meets(a_was_hit ? pair->a : pair->b, vec3_add(place, outwards), vec3_scale(outwards, -2), &hit)
               ? hit.place
               : place;
}

// Works back from the depth to the speed at the very moment of touching, and plans the rebound from that.
static void meet(Pair *pair, bool is_new) {
    const Contact3 *deepest = pair->contacts;
    double speed = 0;
    Vec3 place = {0};
    for (int i = 0; i < pair->count; i++) {
        deepest = pair->contacts[i].depth > deepest->depth ? &pair->contacts[i] : deepest;
        speed = larger(speed, closing_speed(pair, &pair->contacts[i]));
        place = vec3_along(place, pair->contacts[i].place, 1.0 / pair->count);
    }
    double pull = vec3_dot(world.gravity, deepest->normal),
           closing_pull = pull * (pair->b->in_flight - pair->a->in_flight);
    double sunk = larger(deepest->depth - 2 * GEOM_SKIN, 0);
    speed = speed > 0 ? sqrt(larger(speed * speed - 2 * closing_pull * sunk, 0)) : 0;
    if (speed <= SLOWEST_MEETING) {
        return;
    }
    lift_apart(pair, deepest->normal, smaller(deepest->depth, RESTING_DEPTH + 2 * speed * PHYSICS_STEP));
    // The solver sets the speed at the end of the next step, by when gravity will have taken its toll.
    double rebound = speed * larger(pair->a->bounce, pair->b->bounce);
    pair->rebound = rebound > 3 * fabs(pull) * PHYSICS_STEP ? rebound - closing_pull * PHYSICS_STEP : 0;
    if (is_new || speed > CLEAR_MEETING) {
        world_report((News){NEWS_COLLISION, pair->a->tag, pair->b->tag, on_the_surface(pair, place, deepest), speed});
    }
}

static void test(Rigid *first, Rigid *second) {
    enum { MOST_FOUND = 32, MOST_FROM_BOXES = 4 };
    Rigid *a = first->serial < second->serial ? first : second, *b = a == first ? second : first;
    Pair *pair = pair_find(a, b);
    if (!rigids_can_meet(a, b)) {
        return;
    }
    if (pair) {
        pair_prefetch(pair);
    }
    dContactGeom found[MOST_FOUND];
    bool boxes = a->geom.solid.kind == SOLID_BOX && b->geom.solid.kind == SOLID_BOX;
    int count = dCollide(a->geom.id, b->geom.id, boxes ? MOST_FROM_BOXES : MOST_FOUND, found, sizeof *found);
    if (count == 0 || (pair && pair->tested == world.step)) {
        return;
    }
    bool is_new = !pair, was_apart = !pair || pair->count == 0;
    pair = pair ? pair : add_pair(a, b);
    pair->tested = pair->touched = world.step;
    manifold_update(pair, found, count);
    if (is_of_a_trigger(pair) && is_new) {
        report_trigger(pair, NEWS_ENTERED);
    } else if (!is_of_a_trigger(pair) && was_apart) {
        meet(pair, is_new);
    }
}

static bool is_astir(const Pair *pair) {
    return pair->a->awake || pair->a->placed || pair->b->awake || pair->b->placed;
}

static void apply_shifts(void) {
    for (size_t i = 0; i < world.pair_count; i++) {
        Pair *pair = world.pairs[i];
        Vec3 parting = vec3_sub(pair->a->shift, pair->b->shift);
        for (int k = 0; k < pair->count; k++) {
            pair->contacts[k].depth -= vec3_dot(parting, pair->contacts[k].normal);
        }
    }
    for (size_t i = 0; i < world.rigid_count; i++) {
        Rigid *rigid = world.rigids[i].rigid;
        if (vec3_dot(rigid->shift, rigid->shift) > 0) {
            rigid_move_to(
                rigid, vec3_add(rigid_now(rigid).position, vec3_limit(rigid->shift, PHYSICS_FASTEST * PHYSICS_STEP)));
            extents_update(rigid);
            rigid->shift = (Vec3){0};
        }
        rigid->placed = false;
    }
    world.placed_count = 0;
}

void pairs_update(void) {
    world.step++;
    extents_visit_pairs(test);
    for (size_t i = world.pair_count; i-- > 0;) {
        Pair *pair = world.pairs[i];
        if (!is_astir(pair)) {
            pair->touched = pair->count > 0 ? world.step : pair->touched;
        } else if (pair->touched != world.step) {
            pair->count = 0;
            if (is_of_a_trigger(pair)) {
                report_trigger(pair, NEWS_LEFT);
            }
            if (is_of_a_trigger(pair) || pair->a->placed || pair->b->placed ||
                world.step - pair->touched > STEPS_TO_PART) {
                remove_pair(pair);
            }
        }
    }
    apply_shifts();
    for (size_t i = 0; i < world.pair_count; i++) {
        Pair *pair = world.pairs[i];
        if (pair->count > 0 && !is_of_a_trigger(pair) && pair->a->awake != pair->b->awake) {
            Rigid *sleeper = pair->a->awake ? pair->b : pair->a;
            if (rigid_is_moving(sleeper)) {
                sleep_nudge(sleeper, pair_other(pair, sleeper), closing_speed(pair, pair->contacts));
            }
        }
    }
}

static void make_joint(const Pair *pair, const Contact3 *contact) {
    dContact joint = {
        .surface = {.mode = dContactApprox1, .mu = sqrt(pair->a->friction * pair->b->friction)},
        .geom = {.pos = {contact->place.x, contact->place.y, contact->place.z},
                 .normal = {contact->normal.x, contact->normal.y, contact->normal.z},
                 .depth = larger(contact->depth - RESTING_DEPTH, 0)},
    };
    double closing = pair->rebound > 0 ? closing_speed(pair, contact) : 0;
    if (closing > SLOWEST_MEETING) {
        joint.surface.mode |= dContactBounce;
        joint.surface.bounce = smaller(pair->rebound / closing, 1);
    } else if (contact->depth < 0) {
        // Not quite touching at this point, so it may close the gap and no more.
        joint.surface.mode |= dContactMotionN;
        joint.surface.motionN = contact->depth / PHYSICS_STEP;
    }
    dJointAttach(dJointCreateContact(world.ode, world.contact_joints, &joint), pair->a->awake ? pair->a->body : NULL,
                 pair->b->awake ? pair->b->body : NULL);
}

static void count_support(Rigid *rigid, const Rigid *other, const Pair *pair) {
    rigid->supports += pair->count > 0 && !other->trigger;
    rigid->meets_driven |= other->driven;
}

int pairs_make_joints(void) {
    enum { LOOK_AHEAD = 4 };
    for (size_t i = 0; i < world.rigid_count; i++) {
        world.rigids[i].rigid->supports = 0;
        world.rigids[i].rigid->meets_driven = false;
    }
    int made = 0;
    for (size_t i = 0; i < world.pair_count; i++) {
        if (i + LOOK_AHEAD < world.pair_count) {
            pair_prefetch(world.pairs[i + LOOK_AHEAD]);
        }
        Pair *pair = world.pairs[i];
        Rigid *a = pair->a, *b = pair->b;
        count_support(a, b, pair);
        count_support(b, a, pair);
        bool one_can_give = (rigid_is_moving(a) && a->awake) || (rigid_is_moving(b) && b->awake);
        if (one_can_give && !is_of_a_trigger(pair) && !walker_stands_on(a, b) && !walker_stands_on(b, a)) {
            for (int k = 0; k < pair->count; k++) {
                make_joint(pair, &pair->contacts[k]);
                a->in_flight = b->in_flight = false;
                made++;
            }
        }
        pair->rebound = 0;
    }
    return made;
}
