// How the picker looks: a grid of cards, which scrolls between a heading and a few words on the chosen game.
#pragma once

#include "app/picker/lessons.h"
#include "gfx/font.h"
#include "platform/window.h"

enum { SHELF_COLUMNS = 4 };
#define SHELF_SIZE ((Size){1000, 700})

typedef struct {
    const Lessons *lessons;
    int chosen;
    double scroll; // In rows.
    const char *notice;
    Font *small, *plain, *large;
    double scale; // Pixels to a unit of SHELF_SIZE, as the fonts were made.
} Shelf;

void shelf_draw(Shelf *shelf);
void shelf_release(Shelf *shelf);

// How many rows the window has room for.
double shelf_rows_shown(void);
// The lesson at a place in window units, or -1.
int shelf_lesson_at(const Shelf *shelf, double x, double y);
