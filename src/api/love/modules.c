#include "api/love/modules.h"

#include "api/love/binding.h"
#include "api/love/call.h"
#include "api/love/deprecation.h"
#include "api/love/libraries/libraries.h"
#include "api/love/loop.h"
#include "api/love/proxy.h"
#include "base/embed.h"
#include "script/script.h"

EMBED_LUA(version_source, "api/love/version.lua")

enum { MOST_MODULES = 32 };

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names.
extern const LoveModule __start_love_modules[], __stop_love_modules[];
extern const LoveFunctions __start_love_functions[], __stop_love_functions[];
// NOLINTEND(bugprone-reserved-identifier)

static _Atomic(const LoveModule *) started[MOST_MODULES]; // In order.

static void add_enums(lua_State *L, const ApiSlot *slots, int count, int first_key) {
    for (int i = 0; i < count; i++) {
        if (slots[i].type == API_ENUM) {
            love_push_enum_table(L, slots[i].kind);
            lua_rawseti(L, -2, first_key + i);
        }
    }
}

// As api_push_functions, but a state makes them only once.
static void push_functions(lua_State *L, const LoveFunctions *file) {
    const ApiModule *module = file->functions;
    int key = (int)(file - __start_love_functions);
    luaL_findtable(L, LUA_REGISTRYINDEX, "love functions", 0);
    lua_rawgeti(L, -1, key);
    if (lua_isnil(L, -1)) {
        lua_pop(L, 1);
        lua_newtable(L);
        for (int i = 0; i < module->form_count; i++) {
            const ApiForm *form = &module->forms[i];
            add_enums(L, form->parameters, form->parameter_count, (2 * i + 2) * API_MOST_SLOTS);
            add_enums(L, form->results, form->result_count, (2 * i + 3) * API_MOST_SLOTS);
        }
        api_push_functions(L, module, love_call);
        lua_pushvalue(L, -1);
        lua_rawseti(L, -3, key);
    }
    lua_remove(L, -2);
}

static bool is_barred(const char *name) {
    for (const LoveModule *module = __start_love_modules; module < __stop_love_modules; module++) {
        if (module->is_for_main_thread && !loop_is_on_this_thread() && strcmp(module->name, name) == 0) {
            return true;
        }
    }
    return false;
}

static int refuse_thread(lua_State *L) {
    return luaL_error(L, "love.%s can be used only on the main thread.", lua_tostring(L, lua_upvalueindex(1)));
}

static void push_function(lua_State *L, const LoveFunctions *file, int form) {
    if (is_barred(file->module)) {
        lua_pushstring(L, file->module);
        lua_pushcclosure(L, refuse_thread, 1);
    } else {
        push_functions(L, file);
        lua_rawgeti(L, -1, form + 1);
        lua_remove(L, -2);
    }
}

// Sets in the table on top of the stack a type's own methods, or with no type a module's functions.
static void add_functions(lua_State *L, const char *module, const ObjectType *owner) {
    for (const LoveFunctions *file = __start_love_functions; file < __stop_love_functions; file++) {
        for (int i = 0; (owner || strcmp(file->module, module) == 0) && i < file->functions->form_count; i++) {
            const ApiForm *form = &file->functions->forms[i];
            if (form->owner == owner && (i == 0 || form[-1].owner != owner || strcmp(form[-1].name, form->name) != 0)) {
                push_function(L, file, i);
                deprecation_wrap(L, owner ? owner->name : module, form->name);
                lua_setfield(L, -2, form->name);
            }
        }
    }
}

static void add_methods(lua_State *L, const ObjectType *type) {
    if (type->parent) {
        add_methods(L, type->parent);
    }
    add_functions(L, NULL, type);
}

void love_push_metatable(lua_State *L, const ObjectType *type) {
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    if (luaL_newmetatable(L, type->name)) {
        lua_pushvalue(L, -1);
        lua_setfield(L, -2, "__index");
        proxy_add_methods(L, type->name);
        add_methods(L, type);
        api_open_doors(L);
    }
}

// Only the types that have methods of their own can be found.
static const ObjectType *next_owner(const LoveFunctions *file, int *position) {
    const ObjectType *owner = NULL;
    while (!owner && *position < file->functions->form_count) {
        owner = file->functions->forms[(*position)++].owner;
    }
    return owner;
}

// methods(type name)
static int methods_of(lua_State *L) {
    const char *name = luaL_checkstring(L, 1);
    for (const LoveFunctions *file = __start_love_functions; file < __stop_love_functions; file++) {
        int position = 0;
        for (const ObjectType *type; (type = next_owner(file, &position));) {
            if (strcmp(type->name, name) == 0) {
                love_push_metatable(L, type);
                return 1;
            }
        }
    }
    return 0;
}

static void note_started(const LoveModule *module) {
    for (int i = 0; i < MOST_MODULES; i++) {
        const LoveModule *present = NULL;
        if (atomic_compare_exchange_strong(&started[i], &present, module) || present == module) {
            return;
        }
    }
}

static int open_module(lua_State *L) {
    const LoveModule *module = lua_touserdata(L, lua_upvalueindex(1));
    bool starts = !is_barred(module->name);
    if (starts) {
        if (module->start && !module->start(L)) {
            return love_raise(L);
        }
        note_started(module);
    }
    lua_newtable(L);
    add_functions(L, module->name, NULL);
    api_open_doors(L);
    lua_pushvalue(L, -1);
    lua_setfield(L, lua_upvalueindex(2), module->name);
    // Libraries look here for which to load on their own threads.
    luaL_findtable(L, lua_upvalueindex(2), "_modules", 0);
    lua_pushvalue(L, -2);
    lua_setfield(L, -2, module->name);
    lua_pop(L, 1);
    if (starts && module->glue) {
        script_push_built_in(L, module->glue());
        lua_pushvalue(L, -2);
        lua_pushcfunction(L, methods_of);
        api_push_shortcut(L);
        script_push_engine_functions(L);
        lua_call(L, 4, 0);
    }
    return 1;
}

// Games patch a type's methods through the registry, even before they have an object of it.
static int index_registry(lua_State *L) {
    lua_remove(L, 1);
    const char *name = lua_type(L, 1) == LUA_TSTRING ? lua_tostring(L, 1) : "";
    return name[0] >= 'A' && name[0] <= 'Z' ? methods_of(L) : 0;
}

void love_modules_offer(lua_State *L) {
    proxies_start(L);
    love_libraries_offer(L);

    luaL_findtable(L, LUA_REGISTRYINDEX, "_PRELOAD", 0);
    luaL_register(L, "love", (const luaL_Reg[]){{0}});
    for (const LoveModule *module = __start_love_modules; module < __stop_love_modules; module++) {
        lua_pushfstring(L, "love.%s", module->name);
        lua_pushlightuserdata(L, (void *)module);
        lua_pushvalue(L, -3);
        lua_pushcclosure(L, open_module, 2);
        lua_settable(L, -4);
    }
    deprecation_add_switch(L);
    script_push_built_in(L, version_source());
    lua_insert(L, -2);
    lua_call(L, 1, 0);
    lua_pop(L, 1);
    lua_newtable(L);
    lua_pushcfunction(L, index_registry);
    lua_setfield(L, -2, "__index");
    lua_setmetatable(L, LUA_REGISTRYINDEX);
}

void love_modules_stop(void) {
    deprecation_reset();
    for (int i = MOST_MODULES - 1; i >= 0; i--) {
        const LoveModule *module = atomic_exchange(&started[i], NULL);
        if (module && module->stop) {
            module->stop();
        }
    }
}
