#include "api/love/physics/calls.h"
#include "api/love/physics/units.h"
#include "base/memory.h"
#include "runtime/inspector.h"

static void finish_world(void *object) {
    World *world = object;
    if (!world->member.object.gone) {
        physics_world_destroy(world->core);
    }
    free(world->doomed);
    free(world->free_keys);
}

const ObjectType world_type = {
    .name = "World", .parent = &object_type, .finish = finish_world, .when_gone = "Attempt to use destroyed world."};

/// World:setGravity(x, y)
static void set_gravity(World *world, double x, double y) {
    physics_world_set(world->core, WORLD_GRAVITY_X, scale_down(x, LENGTH));
    physics_world_set(world->core, WORLD_GRAVITY_Y, scale_down(y, LENGTH));
}

/// World:getGravity() -> x, y
static void get_gravity(World *world, double *x, double *y) {
    *x = scale_up(physics_world_get(world->core, WORLD_GRAVITY_X), LENGTH);
    *y = scale_up(physics_world_get(world->core, WORLD_GRAVITY_Y), LENGTH);
}

/// World:setSleepingAllowed(allowed: boolean)
static void set_sleeping_allowed(World *world, bool allowed) {
    physics_world_set(world->core, WORLD_MAY_SLEEP, allowed);
}

/// newWorld(x = 0, y = 0, sleep: boolean = true) -> world: any
static void new_world(lua_State *L, double x, double y, bool sleep) {
    World *world = NEW_MEMBER(World, &world_type, NULL);
    world->member.world = world;
    world->core = physics_world_create(&world_listener, world);
    set_gravity(world, x, y);
    set_sleeping_allowed(world, sleep);
    member_push_new(L, world, world->core);
    object_release(world);
}

/// World:isSleepingAllowed() -> allowed: boolean with WORLD_MAY_SLEEP
/// World:isLocked() -> locked: boolean with WORLD_LOCKED
/// World:getBodyCount() -> count with WORLD_BODY_COUNT
/// World:getJointCount() -> count with WORLD_JOINT_COUNT
/// World:getContactCount() -> count with WORLD_CONTACT_COUNT
static int get(WorldProperty property, World *world) {
    return physics_world_get(world->core, property);
}

/// World:translateOrigin(x, y)
static Outcome translate_origin(World *world, double x, double y) {
    return physics_world_shift_origin(world->core, vector_down(x, y));
}

/// World:update(...)
static int update(lua_State *L) {
    World *world = love_check(L, 1, &world_type);
    double seconds = luaL_checknumber(L, 2);
    bool is_usual = lua_isnoneornil(L, 3);
    int velocity_iterations = is_usual ? 8 : love_check_integer(L, 3);
    int position_iterations = is_usual ? 3 : love_check_integer(L, 4);
    // So that the inspector does not show the world that this one has replaced.
    if (!world->was_inspected && inspector_is_on()) {
        world->was_inspected = true;
        lua_gc(L, LUA_GCCOLLECT, 0);
    }
    WorldCall call;
    world = call_begin(&call, L, &world_type);
    return call_end(&call, physics_world_step(world->core, seconds, velocity_iterations, position_iterations));
}

/// World:setCallbacks(...) with EVENT_BEGIN, 4
/// World:setContactFilter(...) with EVENT_FILTER, 1
static int set_callbacks(lua_State *L, PhysicsEventKind first, int count) {
    love_check(L, 1, &world_type);
    lua_settop(L, 1 + count);
    World *world = member_open(L, &world_type);
    for (int i = 0; i < count; i++) {
        if (!lua_isnil(L, 2 + i) && !lua_isfunction(L, 2 + i)) {
            return luaL_typerror(L, 2 + i, "function");
        }
    }
    for (int i = 0; i < count; i++) {
        physics_world_listen(world->core, first + i, lua_isfunction(L, 2 + i));
        lua_pushvalue(L, 2 + i);
        lua_rawseti(L, -2, KEY_CALLBACKS + (int)first + i);
    }
    return 0;
}

/// World:getCallbacks(...) with EVENT_BEGIN, 4
/// World:getContactFilter(...) with EVENT_FILTER, 1
static int get_callbacks(lua_State *L, PhysicsEventKind first, int count) {
    member_open(L, &world_type);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(L, -1 - i, KEY_CALLBACKS + (int)first + i);
    }
    return count;
}

/// World:queryBoundingBox(...) with false
/// World:rayCast(...) with true
static int search(lua_State *L, bool along_ray) {
    return call_search(L, along_ray);
}

#include "api/love/physics/world_api.bindings.h"
