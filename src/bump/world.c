#include "bump/world.h"

#include "base/memory.h"
#include "collide/witness.h"

enum { SHORT_MOVE_CELLS = 8 };

static BumpWorld *open_worlds;
static size_t worlds_opened;

bool bump_check_number(const char *name, double number) {
    if (bump_in_range(number)) {
        return true;
    }
    if (isfinite(number)) {
        return fail("%s must be between -%g and %g, but is %.14g.", name, BUMP_LARGEST, BUMP_LARGEST, number);
    }
    return fail("%s must be a finite number, but is %s.", name,
                isnan(number) ? "NaN" : (number > 0 ? "infinity" : "minus infinity"));
}

static bool check_size(const char *name, double size) {
    return bump_check_number(name, size) && (size > 0 || fail("%s must be greater than 0, but is %.14g.", name, size));
}

static inline bool is_valid(const Rect *box) {
    return bump_in_range(box->x) && bump_in_range(box->y) && box->width > 0 && box->height > 0 &&
           larger(box->width, box->height) <= BUMP_LARGEST;
}

bool bump_check_box(Rect box) {
    return bump_check_number("x", box.x) && bump_check_number("y", box.y) && check_size("w", box.width) &&
           check_size("h", box.height);
}

static bool check_id(const BumpWorld *world, BumpId id) {
    return bump_has(world, id) || fail("The item is not in the world.");
}

bool bump_world_open(BumpWorld *world, double cell_size) {
    if (!check_size("cellSize", cell_size)) {
        return false;
    }
    *world = (BumpWorld){.next = open_worlds, .link = &open_worlds};
    grid_open(&world->grid, cell_size);
    if (open_worlds) {
        open_worlds->link = &world->next;
    }
    open_worlds = world;
    worlds_opened++;
    return true;
}

void bump_world_close(BumpWorld *world) {
    if (world->link) {
        *world->link = world->next;
    }
    if (world->next) {
        world->next->link = world->link;
    }
    grid_close(&world->grid);
    free(world->items);
    free(world->free_ids.ids);
    *world = (BumpWorld){0};
}

BumpId bump_add(BumpWorld *world, double x, double y, double w, double h) {
    Rect box = {x, y, w, h};
    if (!bump_check_box(box)) {
        return 0;
    }
    if (!world->link) {
        fail("The world has been garbage-collected.");
        return 0;
    }
    if (world->grid.count == BUMP_ITEM_LIMIT) {
        fail("A world holds at most %d items.", BUMP_ITEM_LIMIT);
        return 0;
    }
    BumpId id = world->free_ids.count ? world->free_ids.ids[--world->free_ids.count] : ++world->last_id;
    RESERVE(world->items, world->item_capacity, id + 1);
    world->items[id] = (BumpItem){.serial = ++world->last_serial};
    grid_add(&world->grid, id, box);
    return id;
}

bool bump_remove(BumpWorld *world, BumpId id) {
    if (!check_id(world, id)) {
        return false;
    }
    grid_remove(&world->grid, id);
    world->items[id].serial = 0;
    bump_ids_push(&world->free_ids, id);
    return true;
}

// Kept apart, so that an update that succeeds needs no stack.
__attribute__((cold, noinline)) static bool refuse_update(const BumpWorld *world, BumpId id, double x, double y,
                                                          double w, double h) {
    return check_id(world, id) && bump_check_box((Rect){x, y, w, h});
}

bool bump_update(BumpWorld *world, BumpId id, double x, double y, double w, double h) {
    if (!(bump_has(world, id) && is_valid(&(Rect){x, y, w, h}))) {
        return refuse_update(world, id, x, y, w, h);
    }
    grid_update(&world->grid, id, x, y, w, h);
    return true;
}

const Rect *bump_box(const BumpWorld *world, BumpId id) {
    return check_id(world, id) ? &world->grid.entries[id].box : NULL;
}

bool bump_place(BumpWorld *world, BumpId id, double x, double y) {
    if (!(bump_has(world, id) && bump_in_range(x) && bump_in_range(y))) {
        return refuse_update(world, id, x, y, 1, 1);
    }
    const Rect *box = &world->grid.entries[id].box;
    grid_update(&world->grid, id, x, y, box->width, box->height);
    return true;
}

double bump_short_part(const BumpWorld *world, const Rect *box, double goal_x, double goal_y) {
    double short_length = world->grid.finest * SHORT_MOVE_CELLS + box->width + box->height;
    return short_length / (fabs(goal_x - box->x) + fabs(goal_y - box->y));
}

bool bump_way_is_clear(BumpWorld *world, BumpId id, double goal_x, double goal_y) {
    if (!bump_has(world, id) || !bump_in_range(goal_x) || !bump_in_range(goal_y)) {
        return false;
    }
    const Rect *box = &world->grid.entries[id].box;
    if (bump_short_part(world, box, goal_x, goal_y) < 1) {
        return false;
    }
    grid_search(&world->grid, box, goal_x, goal_y, id);
    return world->grid.found.count == 0;
}

bool bump_move_freely(BumpWorld *world, BumpId id, double goal_x, double goal_y) {
    if (!bump_way_is_clear(world, id, goal_x, goal_y)) {
        return false;
    }
    const Rect *box = &world->grid.entries[id].box;
    grid_update(&world->grid, id, goal_x, goal_y, box->width, box->height);
    return true;
}

void bump_witness_worlds(void) {
    for (BumpWorld *world = open_worlds; world; world = world->next) {
        for (BumpId id = 1; id <= world->last_id; id++) {
            if (bump_has(world, id)) {
                witness(shape_of_rect(world->grid.entries[id].box), world->items[id].hit);
                world->items[id].hit = false;
            }
        }
    }
}

size_t bump_worlds_opened(void) {
    return worlds_opened;
}
