// Questions about a world. Those that return bool fail on a number out of range or a size that is not positive.
// src/api/kit/bump/native.lua repeats the layout of the structs here.
#pragma once

#include "bump/world.h"

typedef struct {
    double rank; // what the list is sorted by, before the serial
    uint64_t serial;
    double enter, leave; // where a segment is inside the item, from 0 to 1
    BumpId id;
} BumpFind;

// Zeroed, it is an empty list. It keeps its memory from one query to the next.
typedef struct {
    BumpFind *finds;
    size_t count, capacity;
    BumpIds ids; // of the finds again, since Lua's interpreter makes garbage for each struct that it reaches into
} BumpFinds;

// These list items in the order in which they were added. To touch an item is not to be in it.
void bump_query_all(BumpWorld *world, BumpFinds *list);
bool bump_query_rect(BumpWorld *world, BumpFinds *list, double x, double y, double w, double h);
bool bump_query_point(BumpWorld *world, BumpFinds *list, double x, double y);

// Lists items in the order in which the segment's line enters them.
bool bump_query_segment(BumpWorld *world, BumpFinds *list, double x1, double y1, double x2, double y2);

void bump_finds_close(BumpFinds *list);

// How many cells of the given size are covered by the items, and by the last `removed` to be removed whose ids are
// still free. It takes no longer for large items than for small ones, and none until the world changes.
double bump_count_cells(BumpWorld *world, double cell_size, size_t removed);
