// The door through Lua's C API: takes a call's arguments off the stack as their declaration says.
#include "script/api.h"

#include <lauxlib.h>

#include "base/embed.h"
#include "base/lanes.h"
#include "base/memory.h"
#include "collide/witness.h"
#include "script/recording.h"
#include "script/refusal.h"
#include "script/script.h"

EMBED_LUA(doors_source, "script/doors.lua")

_Thread_local double api_results[API_MOST_SLOTS];

// Any value but a double is kept as a NaN, and x - x has no bit set only if x is finite.
static bool are_finite_doubles(const StackValue *values, size_t pairs) {
    DuoMask stray_bits = {0};
#pragma GCC unroll 2
    for (size_t i = 0; i < pairs; i++) {
        Duo pair;
        memcpy(&pair, values + 2 * i, sizeof pair);
        stray_bits |= (DuoMask)(pair - pair); // NOLINT(misc-redundant-expression)
    }
    return (stray_bits[0] | stray_bits[1]) == 0;
}

static bool borrow_points(StackValue table, size_t length, Points *points) {
    const StackTable *parts = stack_pointer(table);
    if (length % 2 != 0 || length >= parts->array_size || !are_finite_doubles(parts->array + 1, length / 2)) {
        return false;
    }
    *points = (Points){&parts->array[1].number, length / 2};
    return true;
}

static bool copy_points(StackValue table, size_t length, double *xy, Points *points) {
    *points = (Points){xy, length / 2};
    for (size_t i = 0; i < length; i++) {
        StackValue value = stack_get(table, (int)i + 1);
        xy[i] = stack_number(value);
        if (!stack_is_number(value) || !isfinite(xy[i])) {
            return false;
        }
    }
    return length % 2 == 0;
}

const Points *api_read_points(StackValue table, PointsRoom *room) {
    size_t length = stack_length(table);
    bool fits = borrow_points(table, length, &room->points) ||
                (length <= COUNT_OF(room->xy) && copy_points(table, length, room->xy, &room->points));
    return fits ? &room->points : NULL;
}

// The numbers are copied into a userdata, which stays on the stack for the length of the call. Making one may run a
// finalizer, which could move a list that an earlier argument had borrowed.
static bool take_points(lua_State *L, int index, Points *points) {
    StackValue table = stack_at(L, index);
    size_t length = stack_length(table);
    return copy_points(table, length, lua_newuserdata(L, length * sizeof(double)), points);
}

bool api_take(lua_State *L, int index, int type, const ApiSlot *slot, ApiValue *value) {
    switch (slot->type) {
    case API_NUMBER:
    case API_INTEGER:
    case API_RANGE:
    case API_HANDLE:
        value->number = lua_tonumber(L, index);
        return type == LUA_TNUMBER;
    case API_BOOLEAN:
        value->number = lua_toboolean(L, index);
        return type == LUA_TBOOLEAN;
    case API_STRING:
    case API_TEXT:
    case API_PATH:
        if (type != LUA_TSTRING && (type != LUA_TNUMBER || slot->type != API_TEXT)) {
            return false;
        }
        value->text.chars = lua_tolstring(L, index, &value->text.length);
        return true;
    case API_POINTS:
        return type == LUA_TTABLE && take_points(L, index, &value->points);
    case API_TABLE:
    case API_FUNCTION:
    case API_ANY:
        value->index = index;
        return slot->type == API_ANY || type == (slot->type == API_TABLE ? LUA_TTABLE : LUA_TFUNCTION);
    default:
        return false;
    }
}

static bool take_arguments(lua_State *L, const ApiForm *form, int count, ApiValue *values) {
    for (int i = 0; i < form->parameter_count; i++) {
        int type = i < count ? lua_type(L, i + 1) : LUA_TNIL;
        if (type == LUA_TNIL && i >= form->required_count) {
            values[i] = form->parameters[i].fallback;
        } else if (!api_take(L, i + 1, type, &form->parameters[i], &values[i])) {
            return false;
        }
    }
    return true;
}

// Strings and the like are on the stack already.
int api_push_results(lua_State *L, const ApiForm *form, int status) {
    if (status == CALL_NIL) {
        lua_pushnil(L);
        return 1;
    }
    for (int i = 0; i < form->result_count; i++) {
        ApiType type = form->results[i].type;
        if (type == API_BOOLEAN) {
            lua_pushboolean(L, form->result_count == 1 ? status : api_results[i] != 0);
        } else if (type == API_NUMBER || type == API_INTEGER || type == API_HANDLE) {
            lua_pushnumber(L, api_results[i]);
        }
    }
    return form->result_count;
}

static int call(lua_State *L) {
    const ApiFunction *function = lua_touserdata(L, lua_upvalueindex(1));
    int count = lua_gettop(L);
    for (const ApiForm *form = function->forms; form < function->forms + function->form_count; form++) {
        if (count >= form->required_count && count <= form->parameter_count) {
            ApiValue values[API_MOST_SLOTS];
            int status = take_arguments(L, form, count, values) ? form->call(L, values) : CALL_MISMATCH;
            bool refused = status == CALL_MISMATCH || status == CALL_REFUSED;
            return refused ? refuse_call(L, function, form, count) : api_push_results(L, form, status);
        }
    }
    return refuse_call(L, function, NULL, count);
}

int api_fall_back(lua_State *L) {
    return ((const ApiFunction *)lua_touserdata(L, lua_upvalueindex(1)))->through(L);
}

// The table in which the FFI door leaves arguments for C, and the address of its items. It never grows, so they stay
// put.
static void push_hand(lua_State *L) {
    lua_createtable(L, 2 * API_MOST_SLOTS, 0);
    lua_pushlightuserdata(L, ((const StackTable *)stack_pointer(stack_at(L, -1)))->array);
}

static int push_doors(lua_State *L) {
    script_push_built_in(L, doors_source());
    lua_pushlightuserdata(L, api_results);
    lua_pushlightuserdata(L, &witnessing);
    script_push_engine_functions(L);
    push_hand(L);
    lua_call(L, 5, 2);
    recording_start(L);
    return 1;
}

static void push_from_doors(lua_State *L, const char *name) {
    script_push_once(L, "doors", push_doors);
    lua_getfield(L, -1, name);
    lua_remove(L, -2);
}

static void push_closures(lua_State *L, const ApiModule *module, lua_CFunction through) {
    lua_createtable(L, module->form_count, 0);
    ApiFunction *function = NULL;
    for (int i = 0; i < module->form_count; i++) {
        const ApiForm *form = &module->forms[i];
        if (!function || form->owner != function->forms->owner || strcmp(form->name, function->forms->name) != 0) {
            function = lua_newuserdata(L, sizeof *function);
            *function = (ApiFunction){.forms = form, .through = form->raw ? form->raw : through};
            lua_pushcclosure(L, form->shortcut ? form->shortcut : function->through, 1);
            lua_rawseti(L, -2, i + 1);
        }
        function->form_count++;
    }
}

void api_push_functions(lua_State *L, const ApiModule *module, lua_CFunction through) {
    push_closures(L, module, through);
    push_from_doors(L, "wrap");
    script_push_built_in(L, module->wrappers);
    lua_pushvalue(L, -3);
    lua_createtable(L, module->form_count, 0);
    for (int i = 0; i < module->form_count; i++) {
        lua_pushlightuserdata(L, (void *)module->forms[i].door);
        lua_rawseti(L, -2, i + 1);
    }
    lua_pushvalue(L, -6);
    lua_call(L, 4, 0);
    lua_remove(L, -2);
}

void api_push_shortcut(lua_State *L) {
    push_from_doors(L, "shortcut");
}

void api_open_doors(lua_State *L) {
    push_from_doors(L, "open");
    lua_pushvalue(L, -2);
    lua_call(L, 1, 0);
}

void api_install(lua_State *L, int index, const ApiModule *module) {
    api_install_through(L, index, module, call);
}

void api_install_through(lua_State *L, int index, const ApiModule *module, lua_CFunction through) {
    lua_pushvalue(L, index);
    script_push_engine_functions(L);
    lua_pushnil(L);
    api_push_functions(L, module, through);
    for (lua_pushnil(L); lua_next(L, -2);) {
        const char *name = module->forms[lua_tointeger(L, -2) - 1].name;
        lua_setfield(L, -5, name);
        lua_pushboolean(L, true);
        lua_setfield(L, -4, name);
    }
    lua_pop(L, 2);
    api_open_doors(L);
    lua_pop(L, 1);
}
