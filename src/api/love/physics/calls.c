#include "api/love/physics/calls.h"

#include "api/love/physics/vectors.h"
#include "base/memory.h"

enum { SEARCH_FUNCTION = 6 };

// As member_push, but an error, as from a finaliser, is pushed instead of being raised.
static bool push_safely(const WorldCall *call, void *member) {
    lua_State *L = call->L;
    if (member_push_known(L, call->table, member)) {
        return true;
    }
    lua_rawgeti(L, call->table, KEY_MAKE_PROXY);
    lua_pushvalue(L, call->table);
    lua_pushlightuserdata(L, member);
    return lua_pcall(L, 2, 1, 0) == 0;
}

// Calls the function on top of the stack, and leaves its result in its place; or else leaves nothing but a first error.
// The members end at a NULL.
static bool call_back(WorldCall *call, void *const *members, const float *numbers, int number_count) {
    static _Thread_local int depth;
    lua_State *L = call->L;
    int count = 0;
    bool going = depth < DEEPEST_CALLBACK;
    if (!going) {
        lua_rawgeti(L, call->table, KEY_TOO_DEEP);
    }
    while (going && members[count]) {
        going = push_safely(call, members[count++]);
    }
    if (going) {
        for (int i = 0; i < number_count; i++) {
            lua_pushnumber(L, numbers[i]);
        }
        depth++;
        going = lua_pcall(L, count + number_count, 1, 0) == 0;
        depth--;
    }
    if (!going) {
        lua_insert(L, call->table + (call->failed ? 2 : 1));
        lua_settop(L, call->table + 1);
        call->failed = true;
    }
    return going;
}

static bool hear(void *world, const PhysicsEvent *event) {
    WorldCall *call = ((World *)world)->call;
    void *members[] = {event->fixture_a, event->fixture_b, event->contact, NULL};
    float impulses[COUNT_OF(event->impulses)];
    for (int i = 0; i < event->impulse_count; i++) {
        impulses[i] = scale_up(event->impulses[i], LENGTH);
    }
    lua_rawgeti(call->L, call->table, KEY_CALLBACKS + (int)event->kind);
    // It is nil if another thread set it.
    bool is_set = !lua_isnil(call->L, -1);
    if (is_set && !call_back(call, members, impulses, event->impulse_count)) {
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

static void *prepare(WorldCall *call, lua_State *L, const ObjectType *type) {
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    Member *member = member_open(L, type);
    *call = (WorldCall){.L = L, .world = object_retain(member->world), .table = lua_gettop(L)};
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
    const PhysicsHit seen = hit ? *hit : (PhysicsHit){0};
    PhysicsVector at = vector_up(seen.point);
    const float numbers[] = {at.x, at.y, seen.normal.x, seen.normal.y, seen.fraction};
    lua_pushvalue(L, SEARCH_FUNCTION);
    if (!call_back(&search->call, (void *[]){fixture, NULL}, numbers, hit ? COUNT_OF(numbers) : 0)) {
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
