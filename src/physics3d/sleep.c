// Bodies that touch or are joined make an island, which sleeps and wakes as one. Stillness is judged by how far a body
// has got and not by its speed, which in a heap never stops flickering.
//
// A large heap would never be still all at once, because the solver's errors make it creep. So it sets from the bottom
// up: a calm body that rests only on sleeping ones goes to sleep alone, and is as good as fixed until it is hit hard.
#include "base/memory.h"
#include "base/numbers.h"
#include "physics3d/world.h"

enum { STEPS_TO_SLEEP = 45, STEPS_BETWEEN_LOOKS = 15, SMALLEST_HEAP = 64 };

// In a body's own radii a second; and in metres a second.
static const double CALM_SPEED = 0.2, HARD_HIT = 2;

static struct {
    Rigid **members;
    size_t count, capacity;
    uint64_t visit;
    int steps;
} island;

void sleep_set_awake(Rigid *rigid, bool awake) {
    world.awake_count += (size_t)(awake - rigid->awake);
    rigid->awake = awake;
    rigid->before = rigid_now(rigid);
    if (awake) {
        dBodyEnable(rigid->body);
    } else {
        dBodyDisable(rigid->body);
        dBodySetLinearVel(rigid->body, 0, 0, 0);
        dBodySetAngularVel(rigid->body, 0, 0, 0);
        rigid->in_flight = false;
    }
}

// Returns whether the neighbour is a driven body on the move, which keeps an island awake without being part of it.
static bool join(Rigid *neighbour) {
    if (rigid_is_moving(neighbour) && neighbour->visit != island.visit) {
        neighbour->visit = island.visit;
        RESERVE(island.members, island.capacity, island.count + 1);
        island.members[island.count++] = neighbour;
    }
    return neighbour->driven && neighbour->awake;
}

// Returns whether all of it is still.
static bool gather_island(Rigid *start) {
    island.count = 0;
    bool still = !join(start);
    for (size_t next = 0; next < island.count; next++) {
        Rigid *member = island.members[next];
        still &= !member->awake || member->still_steps >= STEPS_TO_SLEEP;
        for (size_t i = 0; i < member->pair_count; i++) {
            Rigid *other = member->neighbours[i].other;
            still &= member->trigger || other->trigger || !join(other);
        }
        for (size_t i = 0; i < member->link_count; i++) {
            still &= !join(link_other(member->links[i], member));
        }
    }
    return still;
}

void rigid_wake(Rigid *rigid) {
    rigid->in_heap = false;
    if (rigid->awake || !rigid_is_moving(rigid)) {
        rigid->still_steps = 0;
        return;
    }
    island.visit++;
    gather_island(rigid);
    for (size_t i = 0; i < island.count; i++) {
        if (!island.members[i]->awake) {
            sleep_set_awake(island.members[i], true);
            island.members[i]->still_steps = 0;
            island.members[i]->in_heap = false;
        }
    }
}

void sleep_nudge(Rigid *sleeper, const Rigid *mover, double closing_speed) {
    if (!mover->in_heap || closing_speed > HARD_HIT) {
        rigid_wake(sleeper);
    }
}

void sleep_disturb(Rigid *rigid) {
    for (size_t i = 0; i < rigid->pair_count; i++) {
        rigid_wake(rigid->neighbours[i].other);
    }
    for (size_t i = 0; i < rigid->link_count; i++) {
        rigid_wake(link_other(rigid->links[i], rigid));
    }
}

static void judge_stillness(Rigid *rigid) {
    Stance now = rigid_now(rigid);
    rigid->is_calm = vec3_length(vec3_sub(now.position, rigid->last_seen)) <
                         CALM_SPEED * rigid->geom.outer * STEPS_BETWEEN_LOOKS * PHYSICS_STEP &&
                     vec3_length(rigid_velocity(rigid)) < 2 * CALM_SPEED * rigid->geom.outer;
    rigid->last_seen = now.position;
    double moved = vec3_length(vec3_sub(now.position, rigid->anchor.position)) +
                   vec3_length(turn_difference(rigid->anchor.turn, now.turn)) * rigid->geom.outer / 2;
    // Nothing slows a body that touches nothing, so however slowly it drifts it is not at rest.
    double allowed = rigid->in_flight ? 1e-9 : clamp(0.03 * rigid->geom.outer, 0.002, 0.02);
    if (moved > allowed || rigid->still_steps == 0) {
        rigid->anchor = now;
        rigid->still_steps = 1;
    } else {
        rigid->still_steps += STEPS_BETWEEN_LOOKS;
    }
}

static double height_of(const Rigid *rigid) {
    return -vec3_dot(rigid_now(rigid).position, world.gravity);
}

static bool can_set(const Rigid *rigid) {
    bool rests = rigid->is_calm && rigid->in_heap && !rigid->in_flight && rigid->link_count == 0;
    for (size_t i = 0; rests && i < rigid->pair_count; i++) {
        const Rigid *other = rigid->neighbours[i].other;
        rests = !other->awake ||
                (other->is_calm && !other->driven &&
                 height_of(other) >= height_of(rigid) - 0.3 * rigid->geom.inner * vec3_length(world.gravity));
    }
    return rests;
}

static void settle_island(bool still) {
    for (size_t i = 0; i < island.count; i++) {
        Rigid *member = island.members[i];
        if (member->awake && (still || can_set(member))) {
            sleep_set_awake(member, false);
        }
        member->in_heap = island.count >= SMALLEST_HEAP;
    }
}

void sleep_settle(void) {
    if (++island.steps % STEPS_BETWEEN_LOOKS != 0) {
        return;
    }
    for (size_t i = 0; i < world.rigid_count; i++) {
        if (world.rigids[i].rigid->awake) {
            judge_stillness(world.rigids[i].rigid);
        }
    }
    island.visit++;
    for (size_t i = 0; i < world.rigid_count; i++) {
        Rigid *rigid = world.rigids[i].rigid;
        if (rigid->awake && rigid_is_moving(rigid) && rigid->visit != island.visit) {
            settle_island(gather_island(rigid));
        }
    }
}

void sleep_stop(void) {
    free(island.members);
    island = (__typeof__(island)){0};
}
