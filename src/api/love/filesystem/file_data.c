#include "api/love/filesystem/file_data.h"

#include "api/love/binding.h"
#include "api/love/filesystem/file.h"
#include "base/memory.h"
#include "files/files.h"

static void finish_file_data(void *file_data) {
    free(((FileData *)file_data)->name);
}

const ObjectType file_data_type = {.name = "FileData", .parent = &data_type, .finish = finish_file_data};

FileData *file_data_create(const char *name, Bytes contents) {
    FileData *file_data = NEW_OBJECT(FileData, &file_data_type);
    file_data->data.bytes = contents.data;
    file_data->data.size = contents.size;
    file_data->name = copy_text(name);
    return file_data;
}

FileData *file_data_read(const char *name) {
    Bytes contents;
    return files_read(name, &contents) ? file_data_create(name, contents) : NULL;
}

FileData *file_data_read_argument(lua_State *L, int index) {
    if (lua_isstring(L, index)) {
        return file_data_read(lua_tostring(L, index));
    }
    File *file = love_check(L, index, &file_type);
    Bytes contents;
    return file_read(file, FILE_STREAM_ALL, &contents) ? file_data_create(file->name, contents) : NULL;
}

const char *file_data_name(const Data *data) {
    return object_is_a(data, &file_data_type) ? ((const FileData *)data)->name : NULL;
}

static bool is_source(lua_State *L, int index, const ObjectType *type) {
    return lua_isstring(L, index) || love_is(L, index, &file_type) || love_is(L, index, type);
}

static void *take_source(lua_State *L, int index, const ObjectType *type) {
    if (!is_source(L, index, type)) {
        luaL_argerror(L, index, lua_pushfstring(L, "filename, File, or %s expected", type->name));
    }
    if (love_is(L, index, type)) {
        return object_retain(love_check(L, index, type));
    }
    FileData *file_data = file_data_read_argument(L, index);
    if (!file_data) {
        love_raise(L);
    }
    return file_data;
}

bool love_is_file_data(lua_State *L, int index) {
    return is_source(L, index, &file_data_type);
}

FileData *love_take_file_data(lua_State *L, int index) {
    return take_source(L, index, &file_data_type);
}

bool love_is_data(lua_State *L, int index) {
    return is_source(L, index, &data_type);
}

Data *love_take_data(lua_State *L, int index) {
    return take_source(L, index, &data_type);
}
