#include "api/love/physics/calls.h"

#include "api/love/physics/vectors.h"
#include "base/memory.h"

enum { DEEPEST_CALLBACK = 200, SEARCH_FUNCTION = 6 };

typedef struct {
    void *members[3]; // Up to the first NULL.
    float numbers[5];
    int number_count;
} CallbackArguments;

// dispatch(callback, world's table, arguments). Making a proxy may raise an error too.
static int dispatch(lua_State *L) {
    const CallbackArguments *arguments = lua_touserdata(L, 3);
    lua_pushvalue(L, 1);
    for (size_t i = 0; i < COUNT_OF(arguments->members) && arguments->members[i]; i++) {
        member_push(L, 2, arguments->members[i]);
    }
    for (int i = 0; i < arguments->number_count; i++) {
        lua_pushnumber(L, arguments->numbers[i]);
    }
    lua_call(L, lua_gettop(L) - 4, 1);
    return 1;
}

// Calls the function on top of the stack, and leaves its result in its place; or else leaves nothing but a first error.
static bool call_back(WorldCall *call, const CallbackArguments *arguments) {
    static _Thread_local int depth;
    lua_State *L = call->L;
    bool returned = false;
    if (depth == DEEPEST_CALLBACK) {
        lua_pop(L, 1);
        lua_rawgeti(L, call->table, KEY_TOO_DEEP);
    } else {
        lua_rawgeti(L, call->table, KEY_DISPATCHER);
        lua_insert(L, -2);
        lua_pushvalue(L, call->table);
        lua_pushlightuserdata(L, (void *)arguments);
        depth++;
        returned = lua_pcall(L, 3, 1, 0) == 0;
        depth--;
    }
    if (!returned) {
        lua_pop(L, call->failed ? 1 : 0);
        call->failed = true;
    }
    return returned;
}

static bool hear(void *world, const PhysicsEvent *event) {
    WorldCall *call = ((World *)world)->call;
    CallbackArguments arguments = {{event->fixture_a, event->fixture_b, event->contact}, {0}, event->impulse_count};
    for (int i = 0; i < event->impulse_count; i++) {
        arguments.numbers[i] = scale_up(event->impulses[i], LENGTH);
    }
    lua_rawgeti(call->L, call->table, KEY_CALLBACKS + (int)event->kind);
    // It is nil if another thread set it.
    bool is_set = !lua_isnil(call->L, -1);
    if (is_set && !call_back(call, &arguments)) {
        return true;
    }
    bool answer = !is_set || lua_toboolean(call->L, -1);
    lua_pop(call->L, 1);
    return answer;
}

static void *adopt(void *world, PhysicsContact *core) {
    Contact *contact = NEW_MEMBER(Contact, &contact_type, world);
    contact->core = core;
    return contact;
}

// A shape that a script still holds outlives its fixture.
static void free_shape_of(Fixture *fixture) {
    BodyShape *shape = fixture->shape;
    member_forget(&shape->member);
    shape->core = physics_shape_copy(shape->core);
    shape->member.world = NULL;
    shape->member.object.gone = false;
    object_release(shape);
}

static void forget(void *world, void *owner) {
    (void)world;
    Member *member = owner;
    if (member->object.type == &fixture_type && ((Fixture *)owner)->shape) {
        free_shape_of(owner);
    }
    member_forget(member);
    object_release(member);
}

const PhysicsListener world_listener = {hear, adopt, forget};

// The values are made ahead, since nothing may be allocated while Box2D is at work.
static void *prepare(WorldCall *call, lua_State *L, const ObjectType *type) {
    member_open(L, type);
    int table = lua_gettop(L);
    lua_rawgeti(L, table, KEY_DISPATCHER);
    if (lua_isnil(L, -1)) {
        lua_pushfstring(L, "Physics callbacks may be nested at most %d deep.", DEEPEST_CALLBACK);
        lua_rawseti(L, table, KEY_TOO_DEEP);
        lua_pushcfunction(L, dispatch);
        lua_rawseti(L, table, KEY_DISPATCHER);
    }
    lua_pop(L, 1);
    Member *member = love_check(L, 1, type);
    *call = (WorldCall){.L = L, .world = object_retain(member->world), .table = table};
    return member;
}

static int finish(const WorldCall *call, bool done) {
    object_release(call->world);
    return call->failed ? lua_error(call->L) : done ? 0 : love_raise(call->L);
}

void *call_begin(WorldCall *call, lua_State *L, const ObjectType *type) {
    if (((Member *)love_check(L, 1, type))->world->call) {
        luaL_error(L, "Box2D assertion failed: m_world->IsLocked() == false");
    }
    Member *member = prepare(call, L, type);
    call->world->call = call;
    return member;
}

// Destroying one may doom more.
static void destroy_doomed(World *world, const ObjectType *type) {
    for (size_t i = 0; i < world->doomed_count; i++) {
        void *member = world->doomed[i];
        if (world->doomed[i]->object.gone || !object_is_a(member, type)) {
            continue;
        }
        if (type == &body_type) {
            physics_body_destroy(((Body *)member)->core);
        } else if (type == &fixture_type) {
            physics_fixture_destroy(((Fixture *)member)->core);
        } else {
            physics_joint_destroy(((Joint *)member)->core);
        }
    }
}

int call_end(WorldCall *call, bool done) {
    World *world = call->world;
    for (size_t seen = 0; seen < world->doomed_count;) {
        seen = world->doomed_count;
        destroy_doomed(world, &body_type);
        destroy_doomed(world, &fixture_type);
        destroy_doomed(world, &joint_type);
    }
    while (world->doomed_count > 0) {
        object_release(world->doomed[--world->doomed_count]);
    }
    if (world->member.is_doomed) {
        physics_world_destroy(world->core);
        member_forget(&world->member);
    }
    world->call = NULL;
    return finish(call, done);
}

int call_destroy(lua_State *L, const ObjectType *type) {
    WorldCall call;
    Member *member = love_check(L, 1, type);
    bool must_wait = member->world->call != NULL;
    member = must_wait ? member : call_begin(&call, L, type);
    World *world = member->world;
    if (!member->is_doomed) {
        member->is_doomed = true;
        RESERVE(world->doomed, world->doomed_capacity, world->doomed_count + 1);
        world->doomed[world->doomed_count++] = object_retain(member);
    }
    return must_wait ? 0 : call_end(&call, true);
}

typedef struct {
    WorldCall call;
    bool lacks_number;
} Search;

static float report_found(void *context, void *fixture, const PhysicsHit *hit) {
    Search *search = context;
    lua_State *L = search->call.L;
    CallbackArguments arguments = {.members = {fixture}};
    if (hit) {
        PhysicsVector at = vector_up(hit->point);
        arguments = (CallbackArguments){{fixture}, {at.x, at.y, hit->normal.x, hit->normal.y, hit->fraction}, 5};
    }
    lua_pushvalue(L, SEARCH_FUNCTION);
    if (!call_back(&search->call, &arguments)) {
        return 0;
    }
    search->lacks_number = hit && !lua_isnumber(L, -1);
    float answer = hit ? lua_tonumber(L, -1) : lua_toboolean(L, -1);
    lua_pop(L, 1);
    return search->call.world->member.object.gone ? 0 : answer;
}

int call_search(lua_State *L, bool along_ray) {
    love_check(L, 1, &world_type);
    PhysicsVector from = check_vector(L, 2), to = check_vector(L, 4);
    luaL_checktype(L, SEARCH_FUNCTION, LUA_TFUNCTION);
    Search search = {0};
    World *world = prepare(&search.call, L, &world_type);
    bool done = true;
    if (along_ray) {
        done = physics_world_cast(world->core, (PhysicsRay){from, to, 1}, report_found, &search);
    } else {
        physics_world_query(world->core, (PhysicsBox){from, to}, report_found, &search);
    }
    return finish(&search.call, search.lacks_number ? fail("Raycast callback didn't return a number!") : done);
}
