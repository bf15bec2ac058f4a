// A long move is searched in stretches of growing length, so that it costs only as much as the part that is travelled.
#include "bump/sweep.h"

#include "base/memory.h"
#include "collide/witness.h"

enum { STRETCH_GROWTH = 8 };

// How far along the normal the mover rests. Of two parallel faces, the one that is met first has more.
static double standoff(const BumpContact *contact) {
    return contact->touch_x * contact->normal_x + contact->touch_y * contact->normal_y;
}

static bool comes_before(const BumpPending *first, const BumpPending *second) {
    const BumpContact *a = &first->contact;
    const BumpContact *b = &second->contact;
    if (a->overlaps != b->overlaps) {
        return a->overlaps;
    }
    if (a->order != b->order) {
        return a->order < b->order;
    }
    if (a->corner != b->corner) {
        return b->corner;
    }
    // Seen from far enough away, two walls are met at the same time.
    if (!a->overlaps && a->normal_x == b->normal_x && standoff(a) != standoff(b)) {
        return standoff(a) > standoff(b);
    }
    return first->distance != second->distance ? first->distance < second->distance : first->serial < second->serial;
}

static void push(BumpSweep *sweep, const BumpPending *pending) {
    RESERVE(sweep->heap, sweep->capacity, sweep->count + 1);
    size_t hole = sweep->count++;
    for (; hole > 0 && comes_before(pending, &sweep->heap[(hole - 1) / 2]); hole = (hole - 1) / 2) {
        sweep->heap[hole] = sweep->heap[(hole - 1) / 2];
    }
    sweep->heap[hole] = *pending;
}

static void pop(BumpSweep *sweep) {
    BumpPending *heap = sweep->heap;
    sweep->current = heap[0];
    const BumpPending *last = &heap[--sweep->count];
    size_t hole = 0;
    for (size_t child = 1; child < sweep->count; child = hole * 2 + 1) {
        child += child + 1 < sweep->count && comes_before(&heap[child + 1], &heap[child]);
        if (!comes_before(&heap[child], last)) {
            break;
        }
        heap[hole] = heap[child];
        hole = child;
    }
    heap[hole] = *last;
}

// Queues the contact with an item, if there is one after time `after` and by time `until`.
static void meet(BumpSweep *sweep, const BumpWorld *world, BumpId id, double after, double until) {
    const Rect *other = &world->grid.entries[id].box;
    BumpPending pending;
    if (bump_detect(&sweep->box, sweep->goal_x, sweep->goal_y, other, &pending.contact) &&
        larger(pending.contact.order, 0) > after && pending.contact.order <= until) {
        pending.distance = bump_square_distance(&sweep->box, other);
        pending.serial = world->items[id].serial;
        pending.id = id;
        push(sweep, &pending);
    }
}

static void search_until(BumpSweep *sweep, BumpWorld *world, double time) {
    Rect box = sweep->box;
    if (time >= 1) {
        grid_search(&world->grid, &box, sweep->goal_x, sweep->goal_y, sweep->mover);
    } else {
        // The margin covers the slack of a contact, and the rounding of a point part of the way along.
        double move_x = (sweep->goal_x - box.x) * time;
        double move_y = (sweep->goal_y - box.y) * time;
        double margin_x = box.width / 4 + (fabs(box.x) + fabs(move_x)) * 0x1p-48;
        double margin_y = box.height / 4 + (fabs(box.y) + fabs(move_y)) * 0x1p-48;
        box = (Rect){box.x - margin_x, box.y - margin_y, box.width + 2 * margin_x, box.height + 2 * margin_y};
        grid_search(&world->grid, &box, box.x + move_x, box.y + move_y, sweep->mover);
    }
    for (size_t i = 0; i < world->grid.found.count; i++) {
        meet(sweep, world, world->grid.found.ids[i], sweep->searched, time);
    }
    sweep->searched = time;
}

// Once a stretch is more cells long than the world has items, the whole of the rest costs no more.
static double end_of_next_stretch(const BumpSweep *sweep, const BumpWorld *world) {
    double first = bump_short_part(world, &sweep->box, sweep->goal_x, sweep->goal_y);
    if (sweep->searched < 0) {
        return first;
    }
    return sweep->searched < first * (double)world->grid.count ? sweep->searched * STRETCH_GROWTH : 1;
}

// Whether the current contact still holds. If the item has moved, its new contact is queued.
static bool confirm(BumpSweep *sweep, const BumpWorld *world) {
    BumpId id = sweep->current.id;
    if (!bump_has(world, id)) {
        return false;
    }
    const Rect *then = &sweep->current.contact.other;
    const Rect *now = &world->grid.entries[id].box;
    if (now->x == then->x && now->y == then->y && now->width == then->width && now->height == then->height) {
        return true;
    }
    meet(sweep, world, id, -1, sweep->searched);
    return false;
}

bool bump_sweep_start(BumpSweep *sweep, BumpId mover, double x, double y, double w, double h, double goal_x,
                      double goal_y) {
    sweep->box = (Rect){x, y, w, h};
    sweep->goal_x = goal_x;
    sweep->goal_y = goal_y;
    sweep->mover = mover;
    sweep->count = 0;
    bool valid = bump_check_box(sweep->box) && bump_check_number("goalX", goal_x) && bump_check_number("goalY", goal_y);
    sweep->searched = valid ? -1 : 1;
    return valid;
}

BumpId bump_sweep_next(BumpSweep *sweep, BumpWorld *world) {
    while (sweep->count > 0 || sweep->searched < 1) {
        if (sweep->count == 0) {
            search_until(sweep, world, end_of_next_stretch(sweep, world));
            continue;
        }
        pop(sweep);
        if (confirm(sweep, world)) {
            return sweep->current.id;
        }
    }
    return 0;
}

const BumpContact *bump_sweep_accept(BumpSweep *sweep, BumpWorld *world) {
    if (!confirm(sweep, world)) {
        return NULL;
    }
    if (witnessing) {
        world->items[sweep->current.id].hit = true;
        if (bump_has(world, sweep->mover)) {
            world->items[sweep->mover].hit = true;
        }
    }
    return &sweep->current.contact;
}

void bump_sweep_close(BumpSweep *sweep) {
    free(sweep->heap);
    *sweep = (BumpSweep){0};
}
