// Bodies that touch or are joined make an island, which sleeps and wakes as one. Stillness is judged by how far a body
// has got and not by its speed, which in a heap never stops flickering.
#include "base/memory.h"
#include "base/numbers.h"
#include "physics3d/world.h"

enum { STEPS_TO_SLEEP = 45, STEPS_BETWEEN_LOOKS = 15 };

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
        still &= member->still_steps >= STEPS_TO_SLEEP;
        for (size_t i = 0; i < member->pair_count; i++) {
            const Pair *pair = member->pairs[i];
            still &= pair->a->trigger || pair->b->trigger || !join(pair_other(pair, member));
        }
        for (size_t i = 0; i < member->link_count; i++) {
            still &= !join(link_other(member->links[i], member));
        }
    }
    return still;
}

void rigid_wake(Rigid *rigid) {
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
        }
    }
}

void sleep_disturb(Rigid *rigid) {
    for (size_t i = 0; i < rigid->pair_count; i++) {
        rigid_wake(pair_other(rigid->pairs[i], rigid));
    }
    for (size_t i = 0; i < rigid->link_count; i++) {
        rigid_wake(link_other(rigid->links[i], rigid));
    }
}

static void judge_stillness(Rigid *rigid) {
    Stance now = rigid_now(rigid);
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
        if (rigid->awake && rigid_is_moving(rigid) && rigid->visit != island.visit && gather_island(rigid)) {
            for (size_t member = 0; member < island.count; member++) {
                sleep_set_awake(island.members[member], false);
            }
        }
    }
}

void sleep_stop(void) {
    free(island.members);
    island = (__typeof__(island)){0};
}
