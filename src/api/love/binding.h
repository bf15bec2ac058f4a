// What every file of LÖVE bindings includes. docs/declarations.md says how to declare a function.
#pragma once

#include <lauxlib.h>
#include <stdint.h>

#include "api/love/enum.h"
#include "api/love/object.h"
#include "script/api.h"

// The userdata by which a script holds an object. An object has at most one in each Lua state.
typedef struct {
    uint64_t mark;  // Tells it from other userdata, which the FFI door cannot.
    Object *object; // NULL once released.
    const ObjectType *type;
    Object *spared; // Released while the engine was using it, and kept until the proxy is collected.
    int place;      // Its key in the state's table of proxies, on the main thread.
} Proxy;

#define PROXY_MARK UINT64_C(0x9E5C0DC410FE0B1D)

// NULL unless it is a proxy, for a usable object of that type.
static inline void *proxy_object(const Proxy *proxy, const ObjectType *type) {
    Object *object = proxy && proxy->mark == PROXY_MARK ? proxy->object : NULL;
    return object && object_is_a(object, type) && !object->gone ? object : NULL;
}

// NULL is pushed as nil.
void love_push(lua_State *L, void *object);
// The same, but hands over the caller's reference.
void love_push_new(lua_State *L, void *object);

// NULL unless the value is a proxy.
static inline Proxy *love_to_proxy(lua_State *L, int index) {
    Proxy *proxy = stack_userdata(L, index, sizeof *proxy);
    return proxy && proxy->mark == PROXY_MARK ? proxy : NULL;
}

static inline bool proxy_is_for(const Proxy *proxy, const ObjectType *type) {
    return proxy && object_is_a(&(Object){.type = proxy->type}, type);
}

// Whether the value is an object of that type, even one that is released or gone.
static inline bool love_is(lua_State *L, int index, const ObjectType *type) {
    return proxy_is_for(love_to_proxy(L, index), type);
}

// These raise LÖVE's errors.

_Noreturn void love_refuse_object(lua_State *L, int index, const ObjectType *type);

static inline void *love_check(lua_State *L, int index, const ObjectType *type) {
    void *object = proxy_object(love_to_proxy(L, index), type);
    if (!object) {
        love_refuse_object(L, index, type);
    }
    return object;
}

int love_check_enum(lua_State *L, int index, const Enum *choices);
int love_opt_enum(lua_State *L, int index, const Enum *choices, int fallback);
bool love_check_boolean(lua_State *L, int index);
// A table of numbers, or else all the arguments from `index` on. They last until numbers are next read.
Numbers love_check_numbers(lua_State *L, int index);
// "bad argument #1 to 'draw' (Drawable expected, got nil)"
int love_type_error(lua_State *L, int index, const char *wanted);
// Raises failure().
int love_raise(lua_State *L);
// To end a constructor with: as love_push_new, and returns 1; but for NULL it raises failure().
int love_return_new(lua_State *L, void *object);

static inline int love_check_integer(lua_State *L, int index) {
    return api_integer(luaL_checknumber(L, index));
}

static inline int love_opt_integer(lua_State *L, int index, int fallback) {
    return api_integer(luaL_optnumber(L, index, fallback));
}

// Any value but a boolean gives the fallback.
bool love_opt_boolean(lua_State *L, int index, bool fallback);
// -1 unless the value is one of the names.
int love_to_enum(lua_State *L, int index, const Enum *choices);
// Tests the arguments from `first` on, or the items of a table there, and pushes whether any passed. Returns 1.
int love_push_any(lua_State *L, int first, bool (*test)(lua_State *L, int index));
// Pushes a table from the names to the values, and from the values back.
void love_push_enum_table(lua_State *L, const Enum *choices);

// A folder of src/api/love. Every field but the name may be left out.
typedef struct {
    const char *name;
    // Called when a Lua state first requires the module, before it has its functions. May fail.
    bool (*start)(lua_State *L);
    // Lua that adds to the module, called with its table, a function from a type's name to its table of methods,
    // the `shortcut` of script/doors.lua, and the set of the engine's functions.
    Text (*glue)(void);
    // Called when the game has ended and its Lua state is closed, if the module was started.
    void (*stop)(void);
    // Other threads may require it, but there it does not start, and its functions and methods raise an error.
    bool is_for_main_thread;
} LoveModule;

typedef struct {
    const char *module;
    const ApiModule *functions;
} LoveFunctions;

// The linker gathers what these define, so no list has to name every module and every file.
#define LOVE_MODULE(...)                                                                                               \
    __attribute__((section("love_modules"), used, aligned(8))) static const LoveModule listed_module = {__VA_ARGS__};
#define LOVE_FUNCTIONS(module, functions)                                                                              \
    __attribute__((section("love_functions"), used, aligned(8))) static const LoveFunctions listed_functions = {       \
        module, &(functions)};
