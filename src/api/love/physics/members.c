#include "api/love/physics/members.h"

#include "script/script.h"

static void push_proxy_key(lua_State *L, const Member *member) {
    lua_pushnumber(L, -member->object.serial);
}

void member_push_data_key(lua_State *L, const Member *member) {
    lua_pushnumber(L, 0.5 - member->object.serial);
}

void *member_create(const ObjectType *type, size_t size, World *world) {
    Member *member = object_create(type, size);
    member->world = world;
    return member;
}

bool member_push_known(lua_State *L, int table, const Member *member) {
    push_proxy_key(L, member);
    lua_rawget(L, table);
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
            push_proxy_key(L, member);
            lua_pushvalue(L, -2);
            lua_rawset(L, table);
        }
        object_release(member);
    }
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
        lua_createtable(L, KEY_SERIAL, 0);
        lua_pushnumber(L, world->member.object.serial);
        lua_rawseti(L, -2, KEY_SERIAL);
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
        object_release(member);
        love_raise(L);
        return;
    }
    object_retain(member);
    if (member->object.type == &world_type || !push_own_table(L, 1, member->world)) {
        find_table(L, member->world);
    }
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
        push_proxy_key(L, member);
        lua_pushnil(L);
        lua_rawset(L, call->table);
        member_push_data_key(L, member);
        lua_pushnil(L);
        lua_rawset(L, call->table);
    }
    member->object.gone = true;
}
