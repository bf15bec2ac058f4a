// The methods of File and FileData.
#include "api/love/filesystem/file_api.h"

#include "api/love/binding.h"
#include "base/memory.h"
#include "script/values.h"

static const double LARGEST_SIZE = 0x1p53;

const Enum file_mode_enum = ENUM("file open mode", "c", "r", "w", "a");
static const Enum file_buffering_enum = ENUM("file buffer mode", "none", "line", "full");

int love_push_done(lua_State *L, bool done) {
    lua_pushboolean(L, true);
    return done ? 1 : values_push_failure(L);
}

static const char *extension_of(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot ? dot + 1 : "";
}

/// FileData:clone() -> copy: FileData
static FileData *file_data_clone(const FileData *file_data) {
    return file_data_create(file_data->name, copy_bytes(data_text(&file_data->data)));
}

/// FileData:getFilename() -> name: string
static const char *file_data_get_filename(const FileData *file_data) {
    return file_data->name;
}

/// FileData:getExtension() -> extension: string
static const char *file_data_get_extension(const FileData *file_data) {
    return extension_of(file_data->name);
}

/// File:getFilename() -> name: string
static const char *get_filename(const File *file) {
    return file->name;
}

/// File:getExtension() -> extension: string
static const char *get_extension(const File *file) {
    return extension_of(file->name);
}

/// File:getMode() -> mode: FileMode
static FileMode get_mode(const File *file) {
    return file->mode;
}

/// File:isOpen() -> open: boolean
static bool is_open(const File *file) {
    return get_mode(file) != FILE_CLOSED;
}

/// File:open(...)
static int open_file(lua_State *L) {
    File *file = love_check(L, 1, &file_type);
    FileMode mode = love_check_enum(L, 2, &file_mode_enum);
    monitor_enter(file->guard);
    bool is_busy = mode != FILE_CLOSED && is_open(file);
    bool opened = mode == FILE_CLOSED || is_busy || file_open(file, mode);
    monitor_leave(file->guard);
    lua_pushboolean(L, !is_busy);
    return opened ? 1 : values_push_failure(L);
}

/// File:close() -> closed: boolean
static bool close_file(File *file) {
    return file_close(file);
}

/// File:getSize(...)
static int get_size(lua_State *L) {
    int64_t size = file_size(love_check(L, 1, &file_type));
    lua_pushnumber(L, (double)size);
    return size >= 0 ? 1 : values_push_failure(L);
}

int file_api_read(lua_State *L, File *file, Container container, int size_index) {
    int64_t most = (int64_t)clamp(luaL_optnumber(L, size_index, -1), -2, LARGEST_SIZE);
    Bytes contents;
    if (!file_read(file, most == -1 ? FILE_STREAM_ALL : most, &contents)) {
        return values_push_failure(L);
    }
    if (container == CONTAINER_DATA) {
        love_push_new(L, file_data_create(file->name, contents));
    } else {
        love_push_contained(L, container, contents);
    }
    lua_pushnumber(L, (double)contents.size);
    return 2;
}

/// File:read(...)
static int read_file(lua_State *L) {
    File *file = love_check(L, 1, &file_type);
    return lua_type(L, 2) == LUA_TSTRING ? file_api_read(L, file, love_check_enum(L, 2, &container_enum), 3)
                                         : file_api_read(L, file, CONTAINER_STRING, 2);
}

bool file_api_check_text(lua_State *L, int index, Text *text) {
    *text = love_check_bytes(L, index);
    double size = luaL_optnumber(L, index + 1, (double)text->length);
    text->length = (size_t)clamp(size, 0, (double)text->length);
    return size > -1 || fail("Invalid write size.");
}

/// File:write(...)
static int write_file(lua_State *L) {
    File *file = love_check(L, 1, &file_type);
    luaL_argcheck(L, lua_isstring(L, 2) || love_is(L, 2, &data_type), 2, "string or data expected");
    Text text;
    return love_push_done(L, file_api_check_text(L, 2, &text) && file_write(file, text));
}

/// File:flush(...)
static int flush_file(lua_State *L) {
    return love_push_done(L, file_flush(love_check(L, 1, &file_type)));
}

/// File:isEOF() -> ended: boolean
static bool is_eof(File *file) {
    HOLD(file->guard);
    return !file->stream || (file->mode == FILE_READING && file_stream_is_at_end(file->stream));
}

static int64_t position_of(const File *file) {
    HOLD(file->guard);
    return file->stream ? file_stream_position(file->stream) : -1;
}

/// File:tell(...)
static int tell(lua_State *L) {
    int64_t position = position_of(love_check(L, 1, &file_type));
    lua_pushnumber(L, (double)position);
    return position >= 0 || fail("Invalid position.") ? 1 : values_push_failure(L);
}

/// File:seek(position) -> moved: boolean
static bool seek(File *file, double position) {
    HOLD(file->guard);
    return file->stream && position >= 0 && position < LARGEST_SIZE &&
           file_stream_seek(file->stream, (int64_t)position);
}

/// File:setBuffer(mode: FileBuffering, size = 0) -> done: boolean
static bool set_buffer(File *file, FileBuffering buffering, double size) {
    HOLD(file->guard);
    if (!(size > -1)) {
        return false;
    }
    double kept = buffering == FILE_BUFFER_NONE && file->stream ? 0 : __builtin_trunc(size);
    atomic_store_explicit(&file->buffering, buffering, memory_order_relaxed);
    atomic_store_explicit(&file->buffer_size, kept, memory_order_relaxed);
    return file->mode < FILE_WRITING || file_flush(file);
}

/// File:getBuffer() -> mode: FileBuffering, size
static void get_buffer(const File *file, FileBuffering *buffering, double *size) {
    *buffering = file->buffering;
    *size = file->buffer_size;
}

int file_api_lines(lua_State *L, Bytes contents, File *file) {
    lua_getfield(L, LUA_REGISTRYINDEX, "love lines");
    values_push_new_bytes(L, contents);
    love_push(L, file);
    lua_call(L, 2, 1);
    return 1;
}

static bool ensure_reading(File *file) {
    HOLD(file->guard);
    if (file->mode == FILE_READING) {
        return true;
    }
    file_close(file);
    return file_open(file, FILE_READING);
}

/// File:lines(...)
static int lines(lua_State *L) {
    File *file = love_check(L, 1, &file_type);
    Bytes contents;
    return ensure_reading(file) && file_read_whole(file, &contents) ? file_api_lines(L, contents, file) : love_raise(L);
}

#include "api/love/filesystem/file_api.bindings.h"
