// A Lua value outside any Lua state, so that it can go from one to another: nil, a boolean, a number, a string, a light
// userdata, an object, or a table of these. Tables are copied and objects are shared.
#pragma once

#include <lua.h>

#include "api/love/object.h"
#include "base/bytes.h"

typedef enum {
    VARIANT_NIL,
    VARIANT_BOOLEAN,
    VARIANT_NUMBER,
    VARIANT_POINTER,
    VARIANT_OBJECT,
    VARIANT_STRING,
    VARIANT_TABLE,
} VariantKind;

// All zeros is nil. Its holder must variant_free it.
typedef struct {
    VariantKind kind;
    union {
        bool boolean;
        double number;
        void *pointer;
        Object *object;
        struct Parcel *parcel; // Of a string or a table.
    };
} Variant;

static inline Variant variant_of_boolean(bool boolean) {
    return (Variant){VARIANT_BOOLEAN, .boolean = boolean};
}

static inline Variant variant_of_number(double number) {
    return (Variant){VARIANT_NUMBER, .number = number};
}

// Takes a reference of its own.
Variant variant_of_object(void *object);
Variant variant_of_text(Text text);

// UNFIT is a value of another type, for which each caller has its own words. REFUSED sets the failure: a cycle, or a
// table past the limits. Either leaves nil.
typedef enum { VARIANT_READ, VARIANT_UNFIT, VARIANT_REFUSED } VariantReading;

// Never raises.
VariantReading variant_read(lua_State *L, int index, Variant *variant);
// Raises the failure, or for an unfit value a bad argument with this complaint.
Variant love_check_variant(lua_State *L, int index, const char *complaint);
void variant_push(lua_State *L, Variant variant);

// Cheap, whatever the size.
Variant variant_copy(Variant variant);
void variant_free(Variant variant);
