#include "api/love/proxy.h"

#include "api/love/binding.h"
#include "api/love/modules.h"
#include "script/script.h"

// From objects' serial numbers to their proxies, which it does not keep alive.
static int create_proxies(lua_State *L) {
    lua_newtable(L);
    lua_newtable(L);
    lua_pushliteral(L, "v");
    lua_setfield(L, -2, "__mode");
    lua_setmetatable(L, -2);
    return 1;
}

static void push_proxies_and_key(lua_State *L, const Object *object) {
    script_push_once(L, "proxies", create_proxies);
    // Negative, so that the table does not grow an array as long as all the objects there have ever been.
    lua_pushnumber(L, -object->serial);
}

void love_push(lua_State *L, void *opaque) {
    Object *object = opaque;
    if (!object) {
        lua_pushnil(L);
        return;
    }
    push_proxies_and_key(L, object);
    lua_rawget(L, -2);
    if (lua_isnil(L, -1)) {
        lua_pop(L, 1);
        Proxy *proxy = lua_newuserdata(L, sizeof *proxy);
        *proxy = (Proxy){PROXY_MARK, object_retain(object), .type = object->type};
        love_push_metatable(L, object->type);
        lua_setmetatable(L, -2);
        lua_pushnumber(L, -object->serial);
        lua_pushvalue(L, -2);
        lua_rawset(L, -4);
    }
    lua_remove(L, -2);
}

void love_push_new(lua_State *L, void *object) {
    love_push(L, object);
    object_release(object);
}

Proxy *love_to_proxy(lua_State *L, int index) {
    Proxy *proxy = lua_touserdata(L, index);
    return proxy && lua_objlen(L, index) == sizeof *proxy && proxy->mark == PROXY_MARK ? proxy : NULL;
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
        push_proxies_and_key(L, object);
        lua_pushnil(L);
        lua_rawset(L, -3);
        proxy->object = NULL;
        if (interrupts_a_binding(L)) {
            proxy->spared = object;
        } else {
            object_release(object);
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
    lua_pushstring(L, check_self(L)->type->name);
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

void proxy_add_methods(lua_State *L) {
    static const luaL_Reg methods[] = {
        {"__gc", collect},
        {"__eq", equal},
        {"__tostring", to_string},
        {"release", release},
        {"type", type_name},
        {"typeOf", type_of},
        {0},
    };
    luaL_setfuncs(L, methods, 0);
}
