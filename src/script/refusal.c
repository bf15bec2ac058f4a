#include "script/refusal.h"

#include <lauxlib.h>
#include <math.h>

#include "script/errors.h"
#include "script/values.h"

// What the script passed, in words, on top of the stack.
static const char *push_description(lua_State *L, int index) {
    enum { LONGEST_QUOTE = 40 };
    switch (lua_type(L, index)) {
    case LUA_TNIL:
        return lua_pushfstring(L, "nil");
    case LUA_TBOOLEAN:
        return lua_pushfstring(L, lua_toboolean(L, index) ? "true" : "false");
    case LUA_TNUMBER: {
        double number = lua_tonumber(L, index);
        const HandleKind *kind = handle_kind(number);
        if (kind) {
            return lua_pushfstring(L, "a %s", kind->name);
        }
        if (!isfinite(number)) {
            return lua_pushfstring(L, isnan(number) ? "NaN" : number > 0 ? "infinity" : "-infinity");
        }
        return lua_pushfstring(L, "the number %f", number);
    }
    case LUA_TSTRING: {
        size_t length = 0;
        const char *string = lua_tolstring(L, index, &length);
        bool quotable = length <= LONGEST_QUOTE && strcspn(string, "\r\n") == length;
        return quotable ? lua_pushfstring(L, "the string \"%s\"", string) : lua_pushfstring(L, "a string");
    }
    default:
        return lua_pushfstring(L, "a %s", luaL_typename(L, index));
    }
}

// Each `fault` function gives the end of a sentence about an argument, or NULL if nothing is wrong with it.
static const char *unless(lua_State *L, int index, bool right, const char *wanted) {
    return right ? NULL : lua_pushfstring(L, "must be %s, got %s.", wanted, push_description(L, index));
}

static const char *number_fault(lua_State *L, int index) {
    if (lua_type(L, index) != LUA_TNUMBER) {
        return unless(L, index, false, "a number");
    }
    return unless(L, index, isfinite(lua_tonumber(L, index)), "a finite number");
}

static const char *points_fault(lua_State *L, int index) {
    if (!lua_istable(L, index)) {
        return unless(L, index, false, "a list of numbers");
    }
    int length = (int)lua_objlen(L, index);
    for (int i = 1; i <= length; i++) {
        lua_rawgeti(L, index, i);
        const char *fault = number_fault(L, lua_gettop(L));
        if (fault) {
            return lua_pushfstring(L, "is wrong at item %d, which %s\nThe list is flat: {x1, y1, x2, y2, ...}.", i,
                                   fault);
        }
        lua_pop(L, 1);
    }
    return length % 2 == 0 ? NULL : lua_pushfstring(L, "must hold pairs of x and y, got %d numbers.", length);
}

static const char *handle_fault(lua_State *L, int index, const HandleKind *kind) {
    double value = lua_type(L, index) == LUA_TNUMBER ? lua_tonumber(L, index) : NO_HANDLE;
    if (handle_is_stale(value)) {
        return lua_pushfstring(L, "has been %s.\nOnce a %s is gone, its handle is of no more use.",
                               kind->when_gone ? kind->when_gone : "unloaded", kind->name);
    }
    return unless(L, index, handle_object(value, kind), lua_pushfstring(L, "a %s", kind->name));
}

static const char *fault_of(lua_State *L, int index, const ApiSlot *slot) {
    int type = lua_type(L, index);
    switch (slot->type) {
    case API_NUMBER:
    case API_INTEGER:
        return number_fault(L, index);
    case API_RANGE:
        return unless(L, index, type == LUA_TNUMBER && api_is_in_range(lua_tonumber(L, index), slot->low, slot->high),
                      lua_pushfstring(L, "a number from %d to %d", slot->low, slot->high));
    case API_BOOLEAN:
        return unless(L, index, type == LUA_TBOOLEAN, "true or false");
    case API_STRING:
        return unless(L, index, type == LUA_TSTRING, "a string");
    case API_TEXT:
        return unless(L, index, lua_isstring(L, index), "a string or a number");
    case API_PATH:
        return unless(L, index,
                      type == LUA_TSTRING && api_is_path((Text){lua_tostring(L, index), lua_objlen(L, index)}),
                      "a file's name");
    case API_POINTS:
        return points_fault(L, index);
    case API_HANDLE:
        return handle_fault(L, index, slot->kind);
    case API_TABLE:
        return unless(L, index, type == LUA_TTABLE, "a table");
    case API_FUNCTION:
        return unless(L, index, type == LUA_TFUNCTION, "a function");
    default:
        return NULL;
    }
}

// Sets the failure and returns the argument's position, or returns 0 if all are right.
static int blame_argument(lua_State *L, const ApiForm *form, int count) {
    for (int index = 1; index <= count; index++) {
        lua_settop(L, count);
        const ApiSlot *slot = &form->parameters[index - 1];
        const char *fault = lua_isnil(L, index) && index > form->required_count ? NULL : fault_of(L, index, slot);
        if (fault) {
            fail("Argument %d (%s) %s", index, slot->name, fault);
            return index;
        }
    }
    return 0;
}

static void blame_count(const ApiFunction *function, int count) {
    unsigned allowed = 0;
    for (const ApiForm *form = function->forms; form < function->forms + function->form_count; form++) {
        allowed |= (2u << form->parameter_count) - (1u << form->required_count);
    }
    fail("Expected");
    for (const char *joint = ""; allowed; joint = " or") {
        int fewest = __builtin_ctz(allowed), most = fewest + __builtin_ctz(~(allowed >> fewest)) - 1;
        fail(fewest == most       ? "%s%s %d"
             : most == fewest + 1 ? "%s%s %d or %d"
                                  : "%s%s %d to %d",
             failure(), joint, fewest, most);
        allowed &= ~0u << (most + 1);
    }
    fail("%s argument(s), got %d.", failure(), count);
}

static void push_form(lua_State *L, const ApiForm *form) {
    lua_newtable(L);
    values_set_string(L, "signature", form->signature);
    for (int i = 0; i < form->parameter_count; i++) {
        const ApiSlot *slot = &form->parameters[i];
        const HandleKind *kind = slot->kind;
        lua_newtable(L);
        values_set_string(L, "name", slot->name);
        values_set_string(L, "handle", kind ? kind->name : NULL);
        values_set_string(L, "source", kind ? kind->source : NULL);
        lua_rawseti(L, -2, i + 1);
    }
}

// The facts from which hints.lua works; its Call class describes them.
static void push_facts(lua_State *L, const ApiFunction *function, const ApiForm *form, int count, int blamed) {
    lua_newtable(L);
    values_set_number(L, "count", count);
    if (blamed) {
        values_set_number(L, "blamed", blamed);
        lua_pushvalue(L, blamed);
        lua_setfield(L, -2, "value");
    }
    lua_newtable(L);
    for (int i = 0; i < function->form_count; i++) {
        push_form(L, &function->forms[i]);
        if (&function->forms[i] == form) {
            lua_pushvalue(L, -1);
            lua_setfield(L, -4, "form");
        }
        lua_rawseti(L, -2, i + 1);
    }
    lua_setfield(L, -2, "forms");
    lua_newtable(L);
    for (int index = 1; index <= count; index++) {
        const HandleKind *kind = lua_type(L, index) == LUA_TNUMBER ? handle_kind(lua_tonumber(L, index)) : NULL;
        lua_pushstring(L, kind ? kind->name : NULL);
        lua_rawseti(L, -2, index);
    }
    lua_setfield(L, -2, "handles");
}

int refuse_call(lua_State *L, const ApiFunction *function, const ApiForm *form, int count) {
    int blamed = 0;
    if (form) {
        blamed = blame_argument(L, form, count);
    } else {
        blame_count(function, count);
    }
    lua_settop(L, count);
    push_facts(L, function, form, count, blamed);
    return script_raise_with_facts(L, function->forms->name);
}
