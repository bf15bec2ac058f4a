// Hands out, in order, the contacts of a box that moves in a straight line. The world may change between any two calls:
// an item that is removed is passed over, and one that is moved is met where it now is.
//
// Overlaps come first, the largest first; then contacts by time, faces before corners, then the nearest, then the one
// that was added first.
#pragma once

#include "bump/contact.h"
#include "bump/world.h"

typedef struct {
    BumpContact contact;
    double distance;
    uint64_t serial;
    BumpId id;
} BumpPending;

// Zeroed, it is ready to start. It keeps its memory from one sweep to the next.
typedef struct {
    Rect box;
    double goal_x, goal_y;
    BumpId mover;
    double searched; // contacts up to this time are known
    BumpPending current;
    BumpPending *heap;
    size_t count, capacity;
} BumpSweep;

// `mover` is an item to leave out, or 0.
bool bump_sweep_start(BumpSweep *sweep, BumpId mover, double x, double y, double w, double h, double goal_x,
                      double goal_y);

// The next item that is met, or 0.
BumpId bump_sweep_next(BumpSweep *sweep, BumpWorld *world);

// Takes the contact with that item as a collision. NULL if the item has since been removed or moved; if it is still in
// the way, it comes up again in its turn.
const BumpContact *bump_sweep_accept(BumpSweep *sweep, BumpWorld *world);

void bump_sweep_close(BumpSweep *sweep);
