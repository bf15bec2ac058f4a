#include "api/singe/classic/binding.h"

#include <lauxlib.h>
#include <math.h>
#include <zlib.h>

#include "script/errors.h"
#include "script/refusal.h"

// With these, Hypseus does not pass over a call that has the wrong arguments. is_insistent knows their initials.
static const char INSISTENT[] =
    "overlayBox overlayCircle overlayEllipse overlayLine overlayPlot singeSetGameName spriteDraw spriteDrawFrame "
    "spriteDrawRotatedFrame spriteLoadFrames spriteQuality spriteResetColorKey spriteRotate spriteRotateAndScale "
    "spriteRotateFrame spriteScale";

static struct {
    bool is_doomed, last_callback_failed;
    unsigned long last_logged; // A checksum.
} calls;

void binding_start(void) {
    calls = (__typeof__(calls)){0};
}

void binding_log_failure(void) {
    unsigned long sum = crc32(1, (const Bytef *)failure(), strlen(failure()));
    if (sum != calls.last_logged) {
        warn("%s", failure());
    }
    calls.last_logged = sum;
}

void binding_call_back(lua_State *L, int argument_count, int result_count) {
    bool failed = !script_call(L, argument_count, result_count);
    if (failed && (calls.is_doomed || calls.last_callback_failed)) {
        script_raise_report(L);
    }
    calls.last_callback_failed = failed;
    calls.is_doomed = false;
    if (failed) {
        binding_log_failure();
        lua_settop(L, lua_gettop(L) + result_count);
    }
}

static bool is_among(const char *name, const char *names) {
    size_t length = strlen(name);
    for (const char *word = names; (word = strstr(word, name)); word += length) {
        if ((word == names || word[-1] == ' ') && (word[length] == ' ' || word[length] == '\0')) {
            return true;
        }
    }
    return false;
}

// Games make some mistakes in every update, so the first letter spares most names the search.
static bool is_insistent(const char *name) {
    return (name[0] == 'o' || name[0] == 's') && is_among(name, INSISTENT);
}

// Where a number is wanted, anything that is not one, and does not spell one, is 0.
static bool take(lua_State *L, int index, const ApiSlot *slot, ApiValue *value) {
    if (slot->type != API_NUMBER && slot->type != API_INTEGER && slot->type != API_RANGE) {
        return api_take(L, index, lua_type(L, index), slot, value);
    }
    double number = lua_tonumber(L, index);
    number = isfinite(number) ? number : 0;
    value->number = slot->type == API_RANGE ? clamp(number, slot->low, slot->high) : number;
    return true;
}

static int attempt(lua_State *L, const ApiForm *form, int count) {
    ApiValue values[API_MOST_SLOTS];
    for (int i = 0; i < form->parameter_count; i++) {
        if (i >= count) {
            values[i] = form->parameters[i].fallback;
        } else if (!take(L, i + 1, &form->parameters[i], &values[i])) {
            return CALL_MISMATCH;
        }
    }
    return form->call(L, values);
}

static int push_no_answers(lua_State *L, const ApiForm *form) {
    for (int i = 0; i < form->result_count; i++) {
        if (form->results[i].type == API_BOOLEAN) {
            lua_pushboolean(L, false);
        } else {
            lua_pushinteger(L, -1);
        }
    }
    return form->result_count;
}

static const ApiForm *form_for(const ApiFunction *function, int count) {
    for (const ApiForm *form = function->forms; form < function->forms + function->form_count; form++) {
        if (count >= form->required_count && (count <= form->parameter_count || form->parameter_count == 0)) {
            return form;
        }
    }
    return NULL;
}

static int call(lua_State *L, bool failure_is_fatal) {
    const ApiFunction *function = lua_touserdata(L, lua_upvalueindex(1));
    int count = lua_gettop(L);
    const ApiForm *form = form_for(function, count);
    int status = form ? attempt(L, form, count) : CALL_MISMATCH;
    if (status != CALL_MISMATCH && status != CALL_REFUSED) {
        return api_push_results(L, form, status);
    }
    if (status == CALL_REFUSED ? failure_is_fatal : is_insistent(function->forms->name)) {
        calls.is_doomed = true;
        return status == CALL_REFUSED ? script_raise(L, function->forms->name) : refuse_call(L, function, form, count);
    }
    if (status == CALL_REFUSED) {
        fail("%s: %s", function->forms->name, failure());
        binding_log_failure();
    }
    return push_no_answers(L, function->forms);
}

static int call_own(lua_State *L) {
    return call(L, true);
}

static int call_borrowed(lua_State *L) {
    return call(L, false);
}

void binding_install(lua_State *L, const ApiModule *module) {
    api_install_through(L, LUA_GLOBALSINDEX, module, call_own);
}

void binding_borrow(lua_State *L, const ApiModule *module, const char *names) {
    lua_newtable(L);
    api_install_through(L, lua_gettop(L), module, call_borrowed);
    for (const ApiForm *form = module->forms; form < module->forms + module->form_count; form++) {
        if (is_among(form->name, names)) {
            lua_getfield(L, -1, form->name);
            lua_setglobal(L, form->name);
        }
    }
    lua_pop(L, 1);
}
