#include <math.h>

#include "api/love/physics/members.h"
#include "api/love/physics/units.h"
#include "runtime/inspector.h"

enum { USUAL_METRE = 30 };

_Atomic float pixels_per_metre = USUAL_METRE;

// A coroutine of this thread's Lua state. The inspector runs on the main thread, so it sees only that one's worlds.
static _Thread_local lua_State *inspected;

static void witness_world(World *world) {
    physics_world_witness(world->core, pixels_per_metre);
}

static void witness_worlds(void) {
    if (inspected) {
        members_visit_worlds(inspected, witness_world);
    }
}

static bool start(lua_State *L) {
    inspected = lua_newthread(L);
    lua_setfield(L, LUA_REGISTRYINDEX, "physics inspector");
    inspector_add_source(witness_worlds);
    return true;
}

static void stop(void) {
    inspected = NULL;
    pixels_per_metre = USUAL_METRE;
}

/// setMeter(pixels)
static Outcome set_meter(double pixels) {
    if (pixels < 1 || !isfinite((float)pixels)) {
        return fail("Physics error: invalid meter");
    }
    pixels_per_metre = pixels;
    return true;
}

/// getMeter() -> pixels
static double get_meter(void) {
    return floorf(pixels_per_metre);
}

/// getDistance(a: Fixture, b: Fixture) -> distance, x1, y1, x2, y2
static void get_distance(Fixture *a, Fixture *b, double *distance, double *x1, double *y1, double *x2, double *y2) {
    PhysicsVector nearest[2];
    *distance = scale_up(physics_fixture_distance(a->core, b->core, nearest), LENGTH);
    give_vector(nearest[0], x1, y1);
    give_vector(nearest[1], x2, y2);
}

LOVE_MODULE("physics", .start = start, .stop = stop)

#include "api/love/physics/physics_api.bindings.h"
