// What sets the book's Singe and Hypseus's apart, within one frame loop.
#pragma once

#include <lua.h>
#include <stdbool.h>

#include "api/singe/singe.h"

struct SingeDialect {
    // Gives the script all that it can see. The disc is loaded by then.
    void (*start)(lua_State *L, const char *script_path);
    // The game's part of a frame. Gives whether the overlay is to be shown anew.
    bool (*update)(lua_State *L, double seconds);
    void (*stop)(void);
    double unsynced_period; // Between live frames that do not wait for the display; 0 for the usual.
};
