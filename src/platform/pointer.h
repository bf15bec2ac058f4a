// The mouse pointer's look, and the window's hold on it.
#pragma once

#include <stdbool.h>

#include "platform/window.h"

typedef struct SDL_Cursor PointerLook;

// Either gives NULL where there are no pointers, as without a display. `shape` has SDL's numbers.
PointerLook *pointer_look_of_system(int shape);
PointerLook *pointer_look_of_pixels(const void *rgba, Size size, int hot_x, int hot_y);
// These two accept NULL, which is the usual arrow.
void pointer_look_destroy(PointerLook *look);
void pointer_set_look(PointerLook *look);

void pointer_show(bool shown);
// Hides it and holds it still, so that the mouse can move without limit.
void pointer_set_relative(bool relative);
