// A copy of the engine for a standalone game: the program, and all that it would load from this machine.
#pragma once

#include <stdbool.h>

// The large parts, which only some games use.
typedef struct {
    bool video, models, tls;
} Needs;

// Makes the two folders.
bool bundle_write(Needs needs, const char *engine, const char *licences);
