// Finds the boxes near a path, in time that follows the path's length or the number of boxes, whichever is less.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/lanes.h"
#include "bump/bounds.h"

// Names a box. Ids are small, start from 1 and are reused; 0 is none.
typedef uint32_t BumpId;

typedef struct {
    BumpId *ids;
    size_t count, capacity;
} BumpIds;

typedef struct {
    Rect box;
    Duo corner;                    // the column and row of its first cell
    uint32_t next[4], previous[4]; // a link for each cell that the box covers
    uint64_t found_by;             // the last search that listed it
    uint32_t layer, place;         // its layer, and its index among that layer's members
} GridEntry;

typedef struct GridLayer GridLayer;

// Zeroed, it is an empty grid.
typedef struct {
    double finest;      // the size of the smallest cells, a power of two
    GridEntry *entries; // by id
    size_t entry_capacity, count;
    GridLayer *layers;
    size_t layer_count, layer_capacity;
    uint32_t *buckets;
    size_t bucket_count;
    uint64_t searches;
    uint64_t changes; // counts every box that is added, removed or updated
    BumpIds found;
} Grid;

// The cell size is a hint: the grid takes finer cells if these turn out crowded.
void grid_open(Grid *grid, double cell_size);
void grid_close(Grid *grid);

void grid_add(Grid *grid, BumpId id, Rect box);
void grid_remove(Grid *grid, BumpId id);
void grid_update(Grid *grid, BumpId id, double x, double y, double width, double height);

// Lists in grid->found, once each, the boxes other than `except` that `box` meets on its way to the goal. It may list
// others too, but only ones that overlap the bounds of the way. The box may have no size.
void grid_search(Grid *grid, const Rect *box, double goal_x, double goal_y, BumpId except);

void bump_ids_push(BumpIds *list, BumpId id);
