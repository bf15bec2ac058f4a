// Games write `extern vec2 speed = vec2(0.0, 1.0);`, but on OpenGL ES a uniform can have no value to begin with. So the
// values are taken out of the code, and sent once it has been compiled.
#pragma once

#include "gfx/program.h"

typedef struct {
    struct InitialValue *items;
    size_t count, capacity;
} InitialValues;

// Blanks out each value that is made of numbers, `true`, `false`, `*`, `/` and one constructor. Any other is left for
// the driver to refuse.
void initial_values_take(InitialValues *values, char *code);
// Frees them too. `program` may be NULL.
void initial_values_send(InitialValues *values, Program *program);
