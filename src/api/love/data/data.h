// Data, the parent of every object that is a run of bytes, and ByteData, which is nothing more.
#pragma once

#include <lua.h>

#include "api/love/enum.h"
#include "api/love/object.h"
#include "base/bytes.h"

enum { DATA_LARGEST = 1 << 30 };

// `bytes` is freed with the object. A type that only borrows them sets it to NULL in its own `finish`.
// Each type declares its own `clone`; the other methods are inherited.
typedef struct {
    Object object;
    uint8_t *bytes;
    size_t size;
} Data;

extern const ObjectType data_type, byte_data_type;

// Takes over the contents.
Data *byte_data_create(Bytes contents);

// For a Data that is about to be released: its own bytes if nobody else holds it, or else a copy.
Bytes data_take_bytes(Data *data);

static inline Text data_text(const Data *data) {
    return (Text){(const char *)data->bytes, data->size};
}

// Whether a function is to give a Data or a string.
typedef enum { CONTAINER_DATA, CONTAINER_STRING } Container;
extern const Enum container_enum;

// The bytes of an argument that is a string or a Data. Raises LÖVE's error.
Text love_check_bytes(lua_State *L, int index);
// Pushes the contents as a ByteData or a string, and takes them over.
void love_push_contained(lua_State *L, Container container, Bytes contents);
