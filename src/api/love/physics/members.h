// The objects of love.physics. A world and all that is in it are its members, and it holds a reference to each until
// that is destroyed.
//
// Whatever Lua values a world needs are in one table: its callbacks, and its members' proxies and user data. That table
// is each proxy's environment and nothing else refers to it, so the collector can take a whole world at once, however
// its user data point back at it.
#pragma once

#include "api/love/binding.h"
#include "physics2d/physics.h"

typedef struct World World;

typedef struct {
    Object object;
    World *world;   // Not to be used once it is gone.
    int key;        // Of its proxy in the world's table. Its user data comes next.
    bool is_doomed; // To be destroyed when the world is unlocked.
} Member;

// A call from a script during which the world may call back.
typedef struct {
    lua_State *L;
    World *world;
    int table;
    bool failed; // If so, the first error is just above the table.
} WorldCall;

struct World {
    Member member;
    PhysicsWorld *core;
    WorldCall *call; // While it is changing.
    Member **doomed;
    size_t doomed_count, doomed_capacity;
    int *free_keys, keys_made, table_count;
    size_t free_key_count, free_key_capacity;
    bool was_inspected;
};

typedef struct {
    Member member;
    PhysicsBody *core;
} Body;

// It has a world only while it is a fixture's shape, and its core is then the fixture's.
typedef struct {
    Member member;
    PhysicsShape *core;
} BodyShape;

typedef struct {
    Member member;
    PhysicsFixture *core;
    Body *body;
    BodyShape *shape; // Made when first asked for.
} Fixture;

typedef struct Joint {
    Member member;
    PhysicsJoint *core;
    JointKind kind;
    Body *bodies[2];
    struct Joint *geared[2]; // References.
} Joint;

typedef struct {
    Member member;
    PhysicsContact *core;
} Contact;

extern const ObjectType world_type, body_type, fixture_type, contact_type, shape_type, joint_type, gear_joint_type;
extern const ObjectType *const joint_types[]; // By kind.

// Places in a world's table. The callbacks come first, by their kind of event. The next two are made ahead, since
// nothing that could raise an error may be done while Box2D is at work.
enum { KEY_CALLBACKS = 1, KEY_MAKE_PROXY = KEY_CALLBACKS + EVENT_FILTER + 1, KEY_TOO_DEEP, KEY_SERIAL, KEY_WORLD };

enum { DEEPEST_CALLBACK = 200 };
#define TOO_DEEP "Physics callbacks may be nested at most 200 deep."

#define NEW_MEMBER(Struct, type, world) ((Struct *)member_create(type, sizeof(Struct), world))
void *member_create(const ObjectType *type, size_t size, World *world);

// Checks that argument 1 is a member of that type, and pushes its world's table.
void *member_open(lua_State *L, const ObjectType *type);
// `table` is where its world's table is on the stack. NULL is pushed as nil.
void member_push(lua_State *L, int table, void *member);
// The same, but only if it has a proxy there already. This allocates nothing, and so runs no finalisers.
bool member_push_known(lua_State *L, int table, const Member *member);
// Pushes a new member of argument 1's world; or, if it has no `core`, drops it and raises failure().
void member_push_new(lua_State *L, void *member, const void *core);
// Marks it as gone, and takes it out of the table if its world is in a call.
void member_forget(Member *member);

// Calls `visit` for each world that this Lua state holds.
void members_visit_worlds(lua_State *L, void (*visit)(World *world));
