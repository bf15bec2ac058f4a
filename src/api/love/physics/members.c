#include "api/love/physics/members.h"

#include "base/memory.h"
#include "script/script.h"

void *member_create(const ObjectType *type, size_t size, World *world) {
    Member *member = object_create(type, size);
    member->world = world;
    member->key = !world                      ? KEY_WORLD
                  : world->free_key_count > 0 ? world->free_keys[--world->free_key_count]
                                              : KEY_WORLD + 2 * ++world->keys_made;
    return member;
}

// Another thread's table may still have values under the key.
static void give_back_key(const Member *member) {
    World *world = member->world;
    if (world->table_count <= 1) {
        RESERVE(world->free_keys, world->free_key_capacity, world->free_key_count + 1);
        world->free_keys[world->free_key_count++] = member->key;
    }
}

bool member_push_known(lua_State *L, int table, const Member *member) {
    lua_rawgeti(L, table, member->key);
    const Proxy *proxy = lua_touserdata(L, -1);
    if (proxy && proxy->object == &member->object) {
        return true;
    }
    lua_pop(L, 1);
    return false;
}

void member_push(lua_State *L, int table, void *opaque) {
    Member *member = opaque;
    if (!member) {
        lua_pushnil(L);
    } else if (!member_push_known(L, table, member)) {
        love_push(L, object_retain(member));
        if (member->world && !member->object.gone) {
            lua_pushvalue(L, table);
            lua_setfenv(L, -2);
            lua_pushvalue(L, -1);
            lua_rawseti(L, table, member->key);
        }
        object_release(member);
    }
}

// make_proxy(world's table, member)
static int make_proxy(lua_State *L) {
    member_push(L, 1, lua_touserdata(L, 2));
    return 1;
}

static int create_weak_set(lua_State *L) {
    lua_newtable(L);
    lua_newtable(L);
    lua_pushliteral(L, "k");
    lua_setfield(L, -2, "__mode");
    lua_setmetatable(L, -2);
    return 1;
}

static void push_worlds(lua_State *L) {
    script_push_once(L, "physics worlds", create_weak_set);
}

void members_visit_worlds(lua_State *L, void (*visit)(World *world)) {
    push_worlds(L);
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
        World *world = proxy_object(love_to_proxy(L, -2), &world_type);
        if (world) {
            visit(world);
        }
    }
    lua_pop(L, 1);
}

// Pushes the proxy's environment, if that is the world's table.
static bool push_own_table(lua_State *L, int proxy, const World *world) {
    lua_getfenv(L, proxy);
    lua_rawgeti(L, -1, KEY_SERIAL);
    bool is_own = lua_tonumber(L, -1) == world->member.object.serial;
    lua_pop(L, is_own ? 1 : 2);
    return is_own;
}

// For a world that is new, or a proxy that was not made here, as when a member comes through a Channel.
static void find_table(lua_State *L, World *world) {
    love_push(L, object_retain(world));
    if (!push_own_table(L, -1, world)) {
        push_worlds(L);
        lua_pushvalue(L, -2);
        lua_pushboolean(L, true);
        lua_rawset(L, -3);
        lua_pop(L, 1);
        world->table_count++;
        lua_createtable(L, KEY_WORLD, 0);
        lua_pushnumber(L, world->member.object.serial);
        lua_rawseti(L, -2, KEY_SERIAL);
        lua_pushcfunction(L, make_proxy);
        lua_rawseti(L, -2, KEY_MAKE_PROXY);
        lua_pushliteral(L, TOO_DEEP);
        lua_rawseti(L, -2, KEY_TOO_DEEP);
        member_push(L, lua_gettop(L), world);
        lua_pop(L, 1);
    }
    lua_remove(L, -2);
    object_release(world);
}

void *member_open(lua_State *L, const ObjectType *type) {
    Member *member = love_check(L, 1, type);
    if (push_own_table(L, 1, member->world)) {
        return member;
    }
    find_table(L, member->world);
    return love_check(L, 1, type);
}

void member_push_new(lua_State *L, void *opaque, const void *core) {
    Member *member = opaque;
    if (!core) {
        give_back_key(member);
        object_release(member);
        love_raise(L);
        return;
    }
    if (member->object.type != &world_type && push_own_table(L, 1, member->world)) {
        member_push(L, lua_gettop(L), member);
        return;
    }
    object_retain(member);
    find_table(L, member->world);
    member_push(L, lua_gettop(L), member);
    object_release(member);
}

void member_forget(Member *member) {
    const WorldCall *call = member->world->call;
    if (call) {
        lua_State *L = call->L;
        if (member_push_known(L, call->table, member)) {
            lua_pushvalue(L, LUA_GLOBALSINDEX);
            lua_setfenv(L, -2);
            lua_pop(L, 1);
        }
        lua_pushnil(L);
        lua_rawseti(L, call->table, member->key);
        lua_pushnil(L);
        lua_rawseti(L, call->table, member->key + 1);
        give_back_key(member);
    }
    member->object.gone = true;
}
