#include "api/love/proxy.h"

#include "api/love/binding.h"
#include "api/love/loop.h"
#include "api/love/modules.h"
#include "base/memory.h"
#include "script/script.h"

// A state's proxies are in a table that does not keep them alive. On the main thread it is an array, in which each
// object knows its place. On the others it is keyed by serial number.
static struct {
    int count;
    int *free;
    size_t free_count, free_capacity;
} places;

// luaL_ref takes no negative key.
enum { PROXIES = -1 };

void proxies_start(lua_State *L) {
    lua_newtable(L);
    lua_newtable(L);
    lua_pushliteral(L, "v");
    lua_setfield(L, -2, "__mode");
    lua_setmetatable(L, -2);
    lua_rawseti(L, LUA_REGISTRYINDEX, PROXIES);
}

static double key_of(const Object *object) {
    return loop_is_on_this_thread() ? object->place : -object->serial; // Negative, so that no array grows.
}

void love_push(lua_State *L, void *opaque) {
    Object *object = opaque;
    if (!object) {
        lua_pushnil(L);
        return;
    }
    lua_rawgeti(L, LUA_REGISTRYINDEX, PROXIES);
    lua_pushnumber(L, key_of(object));
    lua_rawget(L, -2);
    // The place may have gone to another object, and a proxy that has been released holds none.
    const Proxy *known = love_to_proxy(L, -1);
    if (!known || known->object != object) {
        lua_pop(L, 1);
        Proxy *proxy = lua_newuserdata(L, sizeof *proxy);
        *proxy = (Proxy){PROXY_MARK, object_retain(object), .type = object->type};
        if (loop_is_on_this_thread()) {
            proxy->place = object->place = places.free_count > 0 ? places.free[--places.free_count] : ++places.count;
        }
        love_push_metatable(L, object->type);
        lua_setmetatable(L, -2);
        lua_pushnumber(L, key_of(object));
        lua_pushvalue(L, -2);
        lua_rawset(L, -4);
    }
    lua_replace(L, -2);
}

void love_push_new(lua_State *L, void *object) {
    love_push(L, object);
    object_release(object);
}

static Proxy *check_self(lua_State *L) {
    Proxy *proxy = love_to_proxy(L, 1);
    if (!proxy) {
        love_type_error(L, 1, "Object");
        __builtin_unreachable();
    }
    return proxy;
}

static int collect(lua_State *L) {
    Proxy *proxy = check_self(L);
    Object *object = proxy->object ? proxy->object : proxy->spared;
    proxy->object = proxy->spared = NULL;
    if (proxy->place) {
        RESERVE(places.free, places.free_capacity, places.free_count + 1);
        places.free[places.free_count++] = proxy->place;
    }
    proxy->place = 0;
    object_release(object);
    return 0;
}

// A game's finalizer may run whenever a binding makes a Lua value. The collector counts as stopped meanwhile.
static bool interrupts_a_binding(lua_State *L) {
    if (lua_gc(L, LUA_GCISRUNNING, 0)) {
        return false;
    }
    script_push_engine_functions(L);
    bool found = lua_pushthread(L) == 0; // A coroutine cannot see what resumed it.
    lua_Debug frame;
    for (int level = 1; !found && lua_getstack(L, level, &frame); level++) {
        lua_getinfo(L, "f", &frame);
        lua_rawget(L, -3);
        found = lua_toboolean(L, -1);
        lua_pop(L, 1);
    }
    return found;
}

static int release(lua_State *L) {
    Proxy *proxy = check_self(L);
    Object *object = proxy->object;
    if (object) {
        proxy->object = NULL;
        proxy->spared = object;
        if (!interrupts_a_binding(L)) {
            collect(L);
        }
    }
    lua_pushboolean(L, object != NULL);
    return 1;
}

static int equal(lua_State *L) {
    const Proxy *a = love_to_proxy(L, 1), *b = love_to_proxy(L, 2);
    lua_pushboolean(L, a && b && a->object && a->object == b->object);
    return 1;
}

static int to_string(lua_State *L) {
    const Proxy *proxy = check_self(L);
    lua_pushfstring(L, "%s: %p", proxy->type->name, proxy->object ? proxy : NULL);
    return 1;
}

static int type_name(lua_State *L) {
    check_self(L);
    lua_pushvalue(L, lua_upvalueindex(1));
    return 1;
}

static int type_of(lua_State *L) {
    const ObjectType *type = check_self(L)->type;
    const char *name = luaL_checkstring(L, 2);
    while (type && strcmp(type->name, name) != 0) {
        type = type->parent;
    }
    lua_pushboolean(L, type != NULL);
    return 1;
}

void proxy_add_methods(lua_State *L, const char *name_of_type) {
    static const luaL_Reg methods[] = {
        {"__gc", collect}, {"__eq", equal}, {"__tostring", to_string}, {"release", release}, {"typeOf", type_of}, {0},
    };
    luaL_setfuncs(L, methods, 0);
    lua_pushstring(L, name_of_type);
    lua_pushcclosure(L, type_name, 1);
    lua_setfield(L, -2, "type");
}
