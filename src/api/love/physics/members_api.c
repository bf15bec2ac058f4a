// The methods that deal in a world's table: those that give members or user data, and those that destroy.
#include "api/love/physics/calls.h"
#include "api/love/physics/shapes.h"

/// World:destroy(...) with &world_type
/// Body:destroy(...) with &body_type
/// Fixture:destroy(...) with &fixture_type
/// Joint:destroy(...) with &joint_type
static int destroy(lua_State *L, const ObjectType *type) {
    return call_destroy(L, type);
}

// The FFI door lets in only what is not destroyed, and the next form answers for the rest.
/// World:isDestroyed() -> is: boolean
/// Body:isDestroyed() -> is: boolean
/// Fixture:isDestroyed() -> is: boolean
/// Joint:isDestroyed() -> is: boolean
/// Contact:isDestroyed() -> is: boolean
static bool is_gone(Member *member) {
    return member->object.gone;
}

/// World:isDestroyed(...) with &world_type
/// Body:isDestroyed(...) with &body_type
/// Fixture:isDestroyed(...) with &fixture_type
/// Joint:isDestroyed(...) with &joint_type
/// Contact:isDestroyed(...) with &contact_type
static int is_destroyed(lua_State *L, const ObjectType *type) {
    const Object *object = love_is(L, 1, type) ? love_to_proxy(L, 1)->object : NULL;
    object = object ? object : love_check(L, 1, type);
    lua_pushboolean(L, object->gone);
    return 1;
}

/// Body:getUserData(...) with &body_type
/// Fixture:getUserData(...) with &fixture_type
/// Joint:getUserData(...) with &joint_type
static int get_user_data(lua_State *L, const ObjectType *type) {
    const Member *member = member_open(L, type);
    lua_rawgeti(L, -1, member->key + 1);
    return 1;
}

/// Body:setUserData(...) with &body_type
/// Fixture:setUserData(...) with &fixture_type
/// Joint:setUserData(...) with &joint_type
static int set_user_data(lua_State *L, const ObjectType *type) {
    int count = lua_gettop(L) - 1;
    const Member *member = member_open(L, type);
    if (count != 1) {
        return luaL_error(L, "Incorrect number of arguments. Got [%d], expected [1-1]", count);
    }
    lua_pushvalue(L, 2);
    lua_rawseti(L, -2, member->key + 1);
    return 0;
}

enum { LIST = 2, TABLE };

typedef struct {
    lua_State *L;
    int count, unknown_count;
} Listing;

// A finaliser could change the world, so a member that needs a proxy gets it only when the visit is over.
static void add_to_list(void *context, void *member) {
    Listing *listing = context;
    if (!member_push_known(listing->L, TABLE, member)) {
        lua_pushlightuserdata(listing->L, object_retain(member));
        listing->unknown_count++;
    }
    lua_rawseti(listing->L, LIST, ++listing->count);
}

/// World:getBodies(...) with &world_type, WORLD_BODIES
/// World:getBodyList(...) with &world_type, WORLD_BODIES
/// World:getJoints(...) with &world_type, WORLD_JOINTS
/// World:getJointList(...) with &world_type, WORLD_JOINTS
/// World:getContacts(...) with &world_type, WORLD_CONTACTS
/// World:getContactList(...) with &world_type, WORLD_CONTACTS
/// Body:getFixtures(...) with &body_type, BODY_FIXTURES
/// Body:getFixtureList(...) with &body_type, BODY_FIXTURES
/// Body:getJoints(...) with &body_type, BODY_JOINTS
/// Body:getJointList(...) with &body_type, BODY_JOINTS
/// Body:getContacts(...) with &body_type, BODY_CONTACTS
/// Body:getContactList(...) with &body_type, BODY_CONTACTS
static int get_list(lua_State *L, const ObjectType *type, PhysicsList list) {
    love_check(L, 1, type);
    lua_settop(L, 1);
    lua_createtable(L, 2, 0);
    void *parent = member_open(L, type);
    Listing listing = {.L = L};
    physics_list(type == &world_type ? (void *)((World *)parent)->core : ((Body *)parent)->core, list, add_to_list,
                 &listing);
    for (int i = 1; listing.unknown_count > 0; i++) {
        lua_rawgeti(L, LIST, i);
        if (lua_islightuserdata(L, -1)) {
            void *member = lua_touserdata(L, -1);
            member_push(L, TABLE, member);
            lua_rawseti(L, LIST, i);
            object_release(member);
            listing.unknown_count--;
        }
        lua_pop(L, 1);
    }
    lua_settop(L, LIST);
    return 1;
}

static int push_pair(lua_State *L, void *first, void *second) {
    int table = lua_gettop(L);
    object_retain(second);
    member_push(L, table, first);
    member_push(L, table, second);
    object_release(second);
    return 2;
}

/// Body:getWorld(...)
static int get_world(lua_State *L) {
    Body *body = member_open(L, &body_type);
    member_push(L, lua_gettop(L), body->member.world);
    return 1;
}

/// Fixture:getBody(...)
static int get_body(lua_State *L) {
    Fixture *fixture = member_open(L, &fixture_type);
    member_push(L, lua_gettop(L), fixture->body);
    return 1;
}

/// Fixture:getShape(...)
static int get_shape(lua_State *L) {
    Fixture *fixture = member_open(L, &fixture_type);
    if (!fixture->shape) {
        fixture->shape = shape_wrap(physics_fixture_shape(fixture->core), fixture->member.world);
    }
    member_push(L, lua_gettop(L), fixture->shape);
    return 1;
}

/// Contact:getFixtures(...)
static int get_fixtures(lua_State *L) {
    PhysicsTouch touch = physics_contact_touch(((Contact *)member_open(L, &contact_type))->core);
    return push_pair(L, touch.fixtures[0], touch.fixtures[1]);
}

/// Joint:getBodies(...)
static int get_bodies(lua_State *L) {
    Joint *joint = member_open(L, &joint_type);
    return push_pair(L, joint->bodies[0], joint->bodies[1]);
}

/// GearJoint:getJoints(...)
static int get_geared(lua_State *L) {
    Joint *gear = member_open(L, &gear_joint_type);
    return push_pair(L, gear->geared[0], gear->geared[1]);
}

#include "api/love/physics/members_api.bindings.h"
