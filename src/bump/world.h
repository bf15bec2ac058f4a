// A set of boxes, called items, that can be moved and queried. The caller owns the struct, and a zeroed or closed world
// is an empty one, so no order of collection can leave a script with a dangling pointer. Every function that returns
// bool, the quick way apart, fails on a number out of range, a size that is not positive, or an id not in use.
#pragma once

#include "bump/grid.h"

enum { BUMP_ITEM_LIMIT = 10000000 };

typedef struct {
    uint64_t serial; // counts up as items are added; 0 while the id is free
    bool hit;        // since the last report to the inspector
} BumpItem;

// The last answer of bump_count_cells, and what it depends on.
typedef struct {
    uint64_t changes;
    double cell_size;
    size_t removed;
    double cells;
} BumpCellCount;

typedef struct BumpWorld {
    Grid grid;
    BumpItem *items; // by id
    size_t item_capacity;
    BumpId last_id;
    BumpIds free_ids;
    uint64_t last_serial;
    BumpCellCount cell_count;
    struct BumpWorld *next, **link; // among the open worlds
} BumpWorld;

// An open world must stay where it is.
bool bump_world_open(BumpWorld *world, double cell_size);
void bump_world_close(BumpWorld *world);

// Returns 0 on failure.
BumpId bump_add(BumpWorld *world, double x, double y, double w, double h);
bool bump_remove(BumpWorld *world, BumpId id);
bool bump_update(BumpWorld *world, BumpId id, double x, double y, double w, double h);
bool bump_place(BumpWorld *world, BumpId id, double x, double y);

// NULL if the id is not in use. The box lasts until the next item is added.
const Rect *bump_box(const BumpWorld *world, BumpId id);

// The quick way for the common case: whether a move is short and comes near nothing. Any other needs a sweep.
bool bump_way_is_clear(BumpWorld *world, BumpId id, double goal_x, double goal_y);
// Makes such a move, and no other.
bool bump_move_freely(BumpWorld *world, BumpId id, double goal_x, double goal_y);

// Reports every item of every open world to the witness list, as hit if it has collided since the last report.
void bump_witness_worlds(void);
// How many worlds have ever been opened.
size_t bump_worlds_opened(void);

bool bump_check_number(const char *name, double number);
bool bump_check_box(Rect box);

// The part of a move that is short enough to be searched at once: more than 1 if all of it is.
double bump_short_part(const BumpWorld *world, const Rect *box, double goal_x, double goal_y);

static inline bool bump_has(const BumpWorld *world, BumpId id) {
    return id - 1 < world->last_id && world->items[id].serial;
}
