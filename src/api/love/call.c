#include "api/love/call.h"

#include "api/love/binding.h"

static bool take(lua_State *L, int index, const ApiSlot *slot, ApiValue *value) {
    switch (slot->type) {
    case API_NUMBER:
    case API_INTEGER:
        value->number = lua_tonumber(L, index);
        return value->number != 0 || lua_isnumber(L, index);
    case API_BOOLEAN:
    case API_TRUTH:
        value->number = lua_toboolean(L, index);
        return slot->type == API_TRUTH || lua_isboolean(L, index);
    case API_TEXT:
        // A copy is turned into text, since another form may want the number.
        if (lua_type(L, index) == LUA_TNUMBER) {
            lua_pushvalue(L, index);
            index = -1;
        }
        value->text.chars = lua_tolstring(L, index, &value->text.length);
        return value->text.chars != NULL;
    case API_ENUM:
        value->number = lua_type(L, index) == LUA_TSTRING ? love_to_enum(L, index, slot->kind) : -1;
        return value->number >= 0;
    case API_OBJECT:
        value->pointer = love_to_proxy(L, index);
        return proxy_object(value->pointer, slot->kind) != NULL;
    default:
        value->index = index;
        return slot->type == API_ANY || lua_type(L, index) == (slot->type == API_TABLE ? LUA_TTABLE : LUA_TFUNCTION);
    }
}

static ApiValue fallback_of(const ApiSlot *slot) {
    if (slot->type != API_ENUM) {
        return slot->fallback;
    }
    const Enum *choices = slot->kind;
    int value = 0;
    while (!choices->names[value] || strcmp(choices->names[value], slot->fallback.text.chars) != 0) {
        value++;
    }
    return (ApiValue){.number = value};
}

// How many arguments fit before one does not; all of them if the form is right.
static int take_arguments(lua_State *L, const ApiForm *form, int count, ApiValue *values) {
    for (int i = 0; i < form->parameter_count; i++) {
        const ApiSlot *slot = &form->parameters[i];
        int index = i < count ? i + 1 : lua_gettop(L) + 1;
        bool left_out = i >= form->required_count &&
                        (lua_isnoneornil(L, index) || (slot->type == API_BOOLEAN && !lua_isboolean(L, index)));
        if (left_out) {
            values[i] = fallback_of(slot);
        } else if (!take(L, index, slot, &values[i])) {
            return i;
        }
    }
    return form->parameter_count;
}

static int refuse(lua_State *L, int index, const ApiSlot *slot) {
    static const char *const wanted[] = {
        [API_NUMBER] = "number", [API_INTEGER] = "number", [API_BOOLEAN] = "boolean",
        [API_TEXT] = "string",   [API_TABLE] = "table",    [API_FUNCTION] = "function",
    };
    if (slot->type == API_OBJECT) {
        love_check(L, index, slot->kind);
    } else if (slot->type == API_ENUM) {
        love_check_enum(L, index, slot->kind);
    }
    return luaL_typerror(L, index, wanted[slot->type]);
}

// Strings and objects are on the stack already, in order. The rest go in among them.
static int push_results(lua_State *L, const ApiForm *form, int status) {
    if (status == CALL_NIL) {
        lua_pushnil(L);
        return 1;
    }
    for (int i = form->result_count - 1; i >= 0; i--) {
        const ApiSlot *slot = &form->results[i];
        if (slot->type == API_BOOLEAN) {
            lua_pushboolean(L, form->result_count == 1 ? status : api_results[i] != 0);
        } else if (slot->type == API_ENUM) {
            lua_pushstring(L, ((const Enum *)slot->kind)->names[(int)api_results[i]]);
        } else if (slot->type == API_NUMBER || slot->type == API_INTEGER) {
            lua_pushnumber(L, api_results[i]);
        } else {
            continue;
        }
        if (i < form->result_count - 1) {
            lua_insert(L, i - form->result_count);
        }
    }
    return form->result_count;
}

int love_call(lua_State *L) {
    const ApiFunction *function = lua_touserdata(L, lua_upvalueindex(1));
    const ApiForm *nearest = function->forms;
    int count = lua_gettop(L), most_fitting = -1;
    for (const ApiForm *form = function->forms; form < function->forms + function->form_count; form++) {
        if (form->raw) {
            return form->raw(L);
        }
        ApiValue values[API_MOST_SLOTS];
        int fitting = take_arguments(L, form, count, values);
        if (fitting == form->parameter_count) {
            int status = form->call(L, values);
            return status == CALL_REFUSED ? love_raise(L) : push_results(L, form, status);
        }
        lua_settop(L, count);
        if (fitting > most_fitting) {
            most_fitting = fitting;
            nearest = form;
        }
    }
    return refuse(L, most_fitting + 1, &nearest->parameters[most_fitting]);
}
