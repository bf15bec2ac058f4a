// Finds the bodies that may touch, by sorting their boxes along x. Few change places from one step to the next.
#include "base/memory.h"
#include "base/numbers.h"
#include "physics3d/world.h"

// A body added, removed or put somewhere new may belong anywhere in the order.
static size_t misplaced;

Bounds bounds_of_geom(dGeomID geom) {
    dReal box[6];
    dGeomGetAABB(geom, box);
    return (Bounds){{box[0], box[2], box[4]}, {box[1], box[3], box[5]}};
}

static void meet_along_axis(double gap_to_enter, double gap_to_leave, double way, double *enter, double *leave) {
    if (way != 0) {
        *enter = larger(*enter, (way > 0 ? gap_to_enter : gap_to_leave) / way);
        *leave = smaller(*leave, (way > 0 ? gap_to_leave : gap_to_enter) / way);
    } else if (gap_to_enter > 0 || gap_to_leave < 0) {
        *leave = -INFINITY;
    }
}

bool bounds_meet_along(Bounds mover, Vec3 way, Bounds still, double *enter, double *leave) {
    meet_along_axis(still.low.x - mover.high.x, still.high.x - mover.low.x, way.x, enter, leave);
    meet_along_axis(still.low.y - mover.high.y, still.high.y - mover.low.y, way.y, enter, leave);
    meet_along_axis(still.low.z - mover.high.z, still.high.z - mover.low.z, way.z, enter, leave);
    return *enter <= *leave;
}

void extents_add(Rigid *rigid) {
    RESERVE(world.rigids, world.rigid_capacity, world.rigid_count + 1);
    rigid->index = world.rigid_count++;
    world.rigids[rigid->index].rigid = rigid;
    extents_update(rigid);
}

void extents_remove(Rigid *rigid) {
    Extent last = world.rigids[--world.rigid_count];
    world.rigids[rigid->index] = last;
    last.rigid->index = rigid->index;
    misplaced++;
}

void extents_update(Rigid *rigid) {
    Bounds bounds = bounds_of_geom(rigid->geom.id);
    Vec3 back = vec3_sub(rigid->before.position, vec3_of(dBodyGetPosition(rigid->body)));
    bounds.low = vec3_add(bounds.low, (Vec3){smaller(back.x, 0), smaller(back.y, 0), smaller(back.z, 0)});
    bounds.high = vec3_add(bounds.high, (Vec3){larger(back.x, 0), larger(back.y, 0), larger(back.z, 0)});
    world.rigids[rigid->index].bounds = bounds;
    misplaced += rigid->placed;
}

static int compare(const void *first, const void *second) {
    const Extent *a = first, *b = second;
    double difference = a->bounds.low.x - b->bounds.low.x;
    return difference != 0 ? (difference > 0 ? 1 : -1) : a->rigid->serial > b->rigid->serial ? 1 : -1;
}

static void sort(void) {
    enum { FEW = 16 };
    if (misplaced > FEW) {
        qsort(world.rigids, world.rigid_count, sizeof(Extent), compare);
    }
    misplaced = 0;
    for (size_t i = 1; i < world.rigid_count; i++) {
        Extent moving = world.rigids[i];
        size_t place = i;
        for (; place > 0 && world.rigids[place - 1].bounds.low.x > moving.bounds.low.x; place--) {
            world.rigids[place] = world.rigids[place - 1];
        }
        world.rigids[place] = moving;
    }
    for (size_t i = 0; i < world.rigid_count; i++) {
        world.rigids[i].rigid->index = i;
    }
}

static bool is_active(const Rigid *rigid) {
    return rigid->awake || rigid->placed;
}

// With few bodies astir it is quicker to hold each against all the rest.
static void visit_each_active(void (*visit)(Rigid *, Rigid *)) {
    const Extent *end = world.rigids + world.rigid_count;
    for (const Extent *a = world.rigids; a < end; a++) {
        for (const Extent *b = is_active(a->rigid) ? world.rigids : end; b < end; b++) {
            if (bounds_meet(&a->bounds, &b->bounds) && (b > a || !is_active(b->rigid))) {
                visit(a->rigid, b->rigid);
            }
        }
    }
}

void extents_visit_pairs(void (*visit)(Rigid *, Rigid *)) {
    enum { FEW = 24 };
    if (world.awake_count + world.placed_count <= FEW) {
        visit_each_active(visit);
        return;
    }
    sort();
    const Extent *end = world.rigids + world.rigid_count;
    for (const Extent *a = world.rigids; a < end; a++) {
        for (const Extent *b = a + 1; b < end && b->bounds.low.x <= a->bounds.high.x; b++) {
            if (bounds_meet_in_y_and_z(&a->bounds, &b->bounds) && (is_active(a->rigid) || is_active(b->rigid))) {
                visit(a->rigid, b->rigid);
            }
        }
    }
}
