#include "api/love/call.h"

#include "api/love/binding.h"
#include "base/embed.h"
#include "base/memory.h"
#include "script/script.h"

EMBED_LUA(pointer_source, "api/love/data/pointer.lua")

typedef struct {
    double *values;
    size_t capacity;
} NumberBuffer;

static int free_number_buffer(lua_State *L) {
    free(((NumberBuffer *)lua_touserdata(L, 1))->values);
    *(NumberBuffer *)lua_touserdata(L, 1) = (NumberBuffer){0};
    return 0;
}

static int create_number_buffer(lua_State *L) {
    *(NumberBuffer *)lua_newuserdata(L, sizeof(NumberBuffer)) = (NumberBuffer){0};
    lua_newtable(L);
    lua_pushcfunction(L, free_number_buffer);
    lua_setfield(L, -2, "__gc");
    lua_setmetatable(L, -2);
    return 1;
}

// Reads the table that is the first argument, or else all of them. Returns 0, or the index of the first value that is
// not a number, or -1 for what takes a state and has none. The numbers last until the next call.
static int gather(const Arguments *arguments, Numbers *numbers) {
    static _Thread_local double few[512];
    lua_State *L = arguments->L;
    int first = arguments->first;
    StackValue table = unread_at(arguments, first);
    bool is_table = stack_tag(table) == TAG_TABLE;
    size_t count = is_table ? stack_length(table) : (size_t)larger_int(arguments->last - first + 1, 0);
    NumberBuffer *buffer = NULL;
    if (count > COUNT_OF(few)) {
        if (!L) {
            return -1;
        }
        script_push_once(L, "number buffer", create_number_buffer);
        buffer = lua_touserdata(L, -1);
        lua_pop(L, 1);
    }
    for (size_t i = 0; i < count; i++) {
        StackValue value = is_table ? stack_get(table, (int)i + 1) : unread_at(arguments, first + (int)i);
        double number = stack_number(value);
        if (!stack_is_number(value)) {
            if (!L) {
                return -1;
            }
            int index = is_table ? -1 : first + (int)i;
            if (is_table) {
                lua_rawgeti(L, first, (int)i + 1);
            }
            if (!lua_isnumber(L, index)) {
                return index;
            }
            number = lua_tonumber(L, index);
            lua_pop(L, is_table);
        }
        // A table with holes may claim any length, so room is made only for what is found.
        if (buffer) {
            RESERVE(buffer->values, buffer->capacity, i + 1);
        }
        (buffer ? buffer->values : few)[i] = number;
    }
    *numbers = (Numbers){buffer ? buffer->values : few, count};
    return 0;
}

bool love_copy_numbers(const Arguments *arguments, Numbers *numbers) {
    int top = arguments->L ? lua_gettop(arguments->L) : 0, wrong = gather(arguments, numbers);
    if (arguments->L) {
        lua_settop(arguments->L, top);
    }
    return wrong == 0;
}

Numbers love_check_numbers(lua_State *L, int index) {
    Numbers numbers = {0};
    int wrong = gather(UNREAD(L, index), &numbers);
    if (wrong != 0) {
        luaL_checknumber(L, wrong);
    }
    return numbers;
}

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
    case API_TUPLE:
        return love_to_tuple(L, index, &value->tuple);
    case API_NIL:
        return lua_isnoneornil(L, index);
    case API_OBJECT:
        value->pointer = love_to_proxy(L, index);
        return proxy_object(value->pointer, slot->kind) != NULL;
    default:
        value->index = index;
        return slot->type == API_ANY || lua_type(L, index) == (slot->type == API_TABLE ? LUA_TTABLE : LUA_TFUNCTION);
    }
}

static ApiValue fallback_of(const ApiSlot *slot) {
    return slot->type == API_ENUM ? (ApiValue){.number = enum_value(slot->kind, slot->fallback.text.chars)}
                                  : slot->fallback;
}

// How many arguments fit before one does not; all of them if the form is right.
static int take_arguments(lua_State *L, const ApiForm *form, int count, ApiValue *values) {
    for (int i = 0; i < form->parameter_count; i++) {
        const ApiSlot *slot = &form->parameters[i];
        bool is_optional = i >= form->required_count;
        if (is_optional &&
            (i >= count || lua_isnil(L, i + 1) || (slot->type == API_BOOLEAN && !lua_isboolean(L, i + 1)))) {
            values[i] = slot->like ? values[slot->like - 1] : fallback_of(slot);
        } else if (slot->type == API_NUMBERS || slot->type == API_ARGUMENTS) {
            values[i].arguments = (Arguments){L, NULL, i + 1, count};
            if (slot->type == API_NUMBERS && gather(&values[i].arguments, &(Numbers){0}) != 0) {
                return i;
            }
        } else if (!take(L, i < count ? i + 1 : lua_gettop(L) + 1, slot, &values[i])) {
            return i;
        }
    }
    return form->parameter_count;
}

static int refuse(lua_State *L, int index, const ApiSlot *slot) {
    static const char *const wanted[API_NIL + 1] = {
        [API_NUMBER] = "number", [API_INTEGER] = "number",    [API_BOOLEAN] = "boolean",        [API_TEXT] = "string",
        [API_TABLE] = "table",   [API_FUNCTION] = "function", [API_TUPLE] = "table of numbers", [API_NIL] = "nil",
    };
    if (slot->type == API_OBJECT) {
        love_check(L, index, slot->kind);
    } else if (slot->type == API_ENUM) {
        // Only a number passes here, such as the key 1, and that has made it a string.
        love_check_enum(L, index, slot->kind);
        return love_call(L);
    } else if (slot->type == API_NUMBERS) {
        love_check_numbers(L, index);
    }
    return luaL_typerror(L, index, wanted[slot->type]); // NOLINT(clang-analyzer-core.CallAndMessage): it is static.
}

static int make_caster(lua_State *L) {
    script_push_built_in(L, pointer_source());
    lua_call(L, 0, 1);
    return 1;
}

static void push_pointer(lua_State *L, double address) {
    script_push_once(L, "pointer caster", make_caster);
    lua_pushnumber(L, address);
    lua_call(L, 1, 1);
}

static bool is_plain(const ApiSlot *result) {
    return result->type <= API_BOOLEAN || result->type == API_ENUM || result->type == API_POINTER;
}

// Strings and objects are on the stack already, in order. The rest go in among them.
static int push_results(lua_State *L, const ApiForm *form, int status) {
    if (status == CALL_NIL || status == CALL_NOTHING) {
        lua_pushnil(L);
        return status == CALL_NIL;
    }
    if (form->returns_self) {
        lua_settop(L, 1);
        return 1;
    }
    double results[API_MOST_SLOTS]; // A copy, since a push may run a finalizer that makes calls of its own.
    int above = 0;                  // How many of those are still to come.
    for (int i = 0; i < form->result_count; i++) {
        above += !is_plain(&form->results[i]);
        results[i] = api_results[i];
    }
    for (int i = 0; i < form->result_count; i++) {
        const ApiSlot *slot = &form->results[i];
        if (!is_plain(slot)) {
            above--;
            continue;
        }
        if (slot->type == API_BOOLEAN) {
            lua_pushboolean(L, form->result_count == 1 ? status : results[i] != 0);
        } else if (slot->type == API_ENUM) {
            lua_pushstring(L, ((const Enum *)slot->kind)->names[(int)results[i]]);
        } else if (slot->type == API_POINTER) {
            push_pointer(L, results[i]);
        } else {
            lua_pushnumber(L, results[i]);
        }
        if (above > 0) {
            lua_insert(L, -1 - above);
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
        int status = fitting == form->parameter_count ? form->call(L, values) : CALL_MISMATCH;
        if (status != CALL_MISMATCH) {
            return status == CALL_REFUSED ? love_raise(L) : push_results(L, form, status);
        }
        lua_settop(L, count);
        // That an argument should have been nil is never the best complaint.
        if (fitting > most_fitting || (fitting == most_fitting && fitting < nearest->parameter_count &&
                                       nearest->parameters[fitting].type == API_NIL)) {
            most_fitting = fitting;
            nearest = form;
        }
    }
    // An object fitted, and then a finalizer released it. A second try will say so.
    if (most_fitting == nearest->parameter_count) {
        return love_call(L);
    }
    return refuse(L, most_fitting + 1, &nearest->parameters[most_fitting]);
}
