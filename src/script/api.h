// Declared functions: what tools/bindings makes of a declaration, and how they reach scripts.
// docs/declarations.md says how to write one.
#pragma once

#include <float.h>

#include "base/bytes.h"
#include "base/failure.h"
#include "base/numbers.h"
#include "script/handles.h"
#include "script/stack.h"

// `return fail(...)` gives the first and `return true` the second. The last leaves the call to a later form.
typedef enum { OUTCOME_FAILED, OUTCOME_DONE, OUTCOME_NIL, OUTCOME_NOTHING, OUTCOME_UNFIT } Outcome;

typedef struct {
    const double *xy;
    size_t count; // Of points, so half the numbers.
} Points;

typedef struct {
    const double *values;
    size_t count;
} Numbers;

// A call's arguments from `first` to `last`, unread. The FFI door has no state, and hands them over by their places.
typedef struct {
    lua_State *L;
    const StackValue *handed;
    int first, last;
} Arguments;

// What C receives for a number whose default is nil.
#define LEFT_OUT (-DBL_MAX)

typedef struct {
    double at[4]; // The last two may be LEFT_OUT.
} Tuple;

typedef enum {
    API_NUMBER,
    API_INTEGER,
    API_RANGE,
    API_BOOLEAN,
    API_STRING,
    API_TEXT,
    API_PATH,
    API_POINTS,
    API_HANDLE,
    API_TABLE,
    API_FUNCTION,
    API_ANY,
    API_TRUTH, // This and the rest are LÖVE's.
    API_ENUM,
    API_OBJECT,
    API_NUMBERS,
    API_ARGUMENTS,
    API_TUPLE,
    API_NIL,
    API_POINTER,
} ApiType;

typedef union {
    double number; // Booleans and handles too.
    Text text;
    Points points;
    Arguments arguments;
    Tuple tuple;
    int index;
    const void *pointer;
} ApiValue;

// A parameter or a result.
typedef struct {
    const char *name;
    ApiType type;
    const void *kind; // A HandleKind, an Enum or an ObjectType.
    int low, high;
    ApiValue fallback;
    int like; // Or else the earlier parameter, counted from 1, whose value is the fallback.
} ApiSlot;

// What a checked function returns: no results, that an argument does not fit, nil, that it failed, or that it is done.
// One whose result is a lone boolean returns that in place of CALL_DONE.
enum { CALL_NOTHING = -4, CALL_MISMATCH = -3, CALL_NIL = -2, CALL_REFUSED = -1, CALL_DONE = 1 };

typedef void (*ApiDoor)(void);

typedef struct {
    const char *name, *signature;
    const ApiSlot *parameters;
    int parameter_count, required_count;
    const ApiSlot *results;
    int result_count;
    int (*call)(lua_State *L, const ApiValue *arguments);
    ApiDoor door;           // The checked function, if the FFI can call it.
    lua_CFunction raw;      // One that reads the stack itself, instead of `call`.
    lua_CFunction shortcut; // In a function's first form: takes the usual calls to any of its forms.
    const void *owner;      // For a method, its ObjectType.
    bool returns_self;
} ApiForm;

typedef struct {
    const ApiForm *forms; // Those of one name stand together.
    int form_count;
    Text wrappers; // Lua bytecode.
} ApiModule;

typedef struct {
    const ApiForm *forms;
    int form_count;
    lua_CFunction through; // Takes any call.
} ApiFunction;

// Puts the module's functions in the table at `index`.
void api_install(lua_State *L, int index, const ApiModule *module);

// The same, where a call that the FFI door turns away goes to `call`, as for api_push_functions.
void api_install_through(lua_State *L, int index, const ApiModule *module, lua_CFunction call);
// For such a function: reads the argument at `index`, and pushes what a checked function that gave `status` left.
bool api_take(lua_State *L, int index, int type, const ApiSlot *slot, ApiValue *value);
int api_push_results(lua_State *L, const ApiForm *form, int status);

// The steps of api_install, for a front end with its own way of taking arguments.

// Pushes a table that has, under the number of each function's first form, a closure of `call` whose upvalue is the
// ApiFunction. Pops a table of enums for the wrappers; see tools/bindings/wrappers.lua.
void api_push_functions(lua_State *L, const ApiModule *module, lua_CFunction call);
// Sends those functions in the table on top of the stack through the FFI, whenever the JIT is on.
void api_open_doors(lua_State *L);
// Pushes doors.lua's `shortcut`.
void api_push_shortcut(lua_State *L);

// The rest serves the checked functions and the shortcuts.

int api_fall_back(lua_State *L);

static inline Text api_text_at(lua_State *L, int index) {
    Text text;
    text.chars = lua_tolstring(L, index, &text.length);
    return text;
}

enum { API_MOST_SLOTS = 24, API_LARGEST_INTEGER = 1 << 29 };

extern _Thread_local double api_results[API_MOST_SLOTS];

// What is not finite is 0, as Lua's own conversion makes it.
static inline int api_integer(double number) {
    return __builtin_isfinite(number) ? (int)clamp(number, -API_LARGEST_INTEGER, API_LARGEST_INTEGER) : 0;
}

static inline bool api_is_in_range(double number, int low, int high) {
    return number >= low && number < high + 1.0;
}

static inline bool api_is_path(Text text) {
    return text.length > 0 && strlen(text.chars) == text.length;
}

typedef struct {
    Points points;
    double xy[512]; // For a list that cannot be read in place.
} PointsRoom;

// NULL unless the table is a list of pairs of finite numbers, which can be read in place or fit the room.
const Points *api_read_points(StackValue table, PointsRoom *room);
