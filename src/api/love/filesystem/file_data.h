// FileData, and the arguments that may be a file's name, a File or a Data.
#pragma once

#include "api/love/data/data.h"

// A zero byte follows the contents.
typedef struct {
    Data data;
    char *name;
} FileData;

extern const ObjectType file_data_type;

// Takes over the contents, which a zero byte must follow.
FileData *file_data_create(const char *name, Bytes contents);
// Reads one of the game's files. The failure is LÖVE's.
FileData *file_data_read(const char *name);
// The same for an argument that is a name or a File.
FileData *file_data_read_argument(lua_State *L, int index);

// NULL unless the Data is a FileData.
const char *file_data_name(const Data *data);

// Whether an argument is a name, a File or a FileData.
bool love_is_file_data(lua_State *L, int index);
// Its contents, as a reference for the caller to release. Raises LÖVE's errors.
FileData *love_take_file_data(lua_State *L, int index);

// The same, but any Data will do.
bool love_is_data(lua_State *L, int index);
Data *love_take_data(lua_State *L, int index);
