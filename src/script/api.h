// Declared functions: what tools/bindings.lua makes of a declaration, and how they reach scripts.
// docs/declarations.md says how to write one.
#pragma once

#include <lua.h>

#include "base/bytes.h"
#include "base/failure.h"
#include "base/numbers.h"
#include "script/handles.h"

// `return fail(...)` gives the first and `return true` the second.
typedef enum { OUTCOME_FAILED, OUTCOME_DONE, OUTCOME_NIL } Outcome;

typedef struct {
    const double *xy;
    size_t count; // Of points, so half the numbers.
} Points;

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
} ApiType;

typedef union {
    double number; // Booleans and handles too.
    Text text;
    Points points;
    int index;
} ApiValue;

// A parameter or a result.
typedef struct {
    const char *name;
    ApiType type;
    const HandleKind *kind;
    int low, high;
    ApiValue fallback;
} ApiSlot;

// What a checked function returns. One whose result is a lone boolean returns that in place of CALL_DONE.
enum { CALL_NIL = -2, CALL_REFUSED = -1, CALL_DONE = 1 };

typedef void (*ApiDoor)(void);

typedef struct {
    const char *name, *signature, *summary, *example;
    const ApiSlot *parameters;
    int parameter_count, required_count;
    const ApiSlot *results;
    int result_count;
    int (*call)(lua_State *L, const ApiValue *arguments);
    ApiDoor door; // The checked function, if the FFI can call it.
} ApiForm;

typedef struct {
    const ApiForm *forms; // Those of one name stand together.
    int form_count;
    const char *wrappers; // Lua.
} ApiModule;

// Puts the module's functions in the table at `index`.
void api_install(lua_State *L, int index, const ApiModule *module);

// The rest serves the checked functions.

enum { API_MOST_SLOTS = 16, API_LARGEST_INTEGER = 1 << 29 };

extern double api_results[API_MOST_SLOTS];

static inline int api_integer(double number) {
    return (int)clamp(number, -API_LARGEST_INTEGER, API_LARGEST_INTEGER);
}

static inline bool api_is_in_range(double number, int low, int high) {
    return number >= low && number < high + 1.0;
}

static inline bool api_is_path(Text text) {
    return text.length > 0 && strlen(text.chars) == text.length;
}

static inline bool api_are_finite(Points points) {
    bool finite = true;
    for (size_t i = 0; i < 2 * points.count; i++) {
        finite &= __builtin_isfinite(points.xy[i]) != 0;
    }
    return finite;
}
