#include "api/love/binding.h"
#include "api/love/filesystem/file_api.h"
#include "api/love/filesystem/mounts.h"
#include "api/love/filesystem/require.h"
#include "api/love/filesystem/stand_in.h"
#include "api/love/filesystem/storage.h"
#include "base/embed.h"
#include "base/memory.h"
#include "base/path.h"
#include "files/files.h"
#include "script/values.h"

EMBED_LUA(filesystem_source, "api/love/filesystem/filesystem.lua")

typedef enum { TYPE_FILE, TYPE_DIRECTORY, TYPE_SYMLINK, TYPE_OTHER, TYPE_MISSING } FileType;

static const Enum file_type_enum = ENUM("file type", "file", "directory", "symlink", "other");

// The game is opened before any script runs, so these four find it too late to set anything up.

/// init(program: string)
static Outcome init(const char *program) {
    (void)program;
    return fail("Failed to initialize filesystem: already initialized");
}

/// setSource(path: string)
static Outcome set_source(const char *path) {
    (void)path;
    return fail("Could not set source.");
}

/// setFused(...)
static int set_fused(lua_State *L) {
    (void)L;
    return 0;
}

/// _setAndroidSaveExternal(...)
static int set_android_save_external(lua_State *L) {
    (void)L;
    return 0;
}

/// isFused() -> fused: boolean
static bool is_fused(void) {
    return false;
}

/// setIdentity(name: string, behind: boolean = false)
static void set_identity(const char *name, bool behind) {
    storage_set_identity(name, behind);
}

static int push_text(lua_State *L, Text text) {
    lua_pushlstring(L, text.chars, text.length);
    return 1;
}

/// getIdentity(...)
static int get_identity(lua_State *L) {
    return push_text(L, storage_identity());
}

/// getSaveDirectory(...)
static int get_save_directory(lua_State *L) {
    return push_text(L, storage_folder());
}

/// getSource() -> path: string
static const char *get_source(void) {
    return files_source();
}

/// getSourceBaseDirectory(...)
static int get_source_base_directory(lua_State *L) {
    return values_push_new_text(L, path_folder(files_source()));
}

/// getWorkingDirectory(...)
static int get_working_directory(lua_State *L) {
    return values_push_new_text(L, disk_working_folder());
}

/// getUserDirectory(...)
static int get_user_directory(lua_State *L) {
    values_push_new_text(L, disk_home());
    return values_push_new_text(L, path_join(lua_tostring(L, -1), ""));
}

/// getAppdataDirectory(...)
static int get_appdata_directory(lua_State *L) {
    return values_push_new_text(L, disk_data_home());
}

/// getExecutablePath(...)
static int get_executable_path(lua_State *L) {
    char *path = disk_absolute("/proc/self/exe");
    return values_push_new_text(L, path ? path : copy_text(""));
}

/// getRealDirectory(...)
static int get_real_directory(lua_State *L) {
    char *holder = files_holder(luaL_checkstring(L, 1));
    return holder || fail("File does not exist on disk.") ? values_push_new_text(L, holder) : values_push_failure(L);
}

/// setSymlinksEnabled(enabled: boolean)
static void set_symlinks_enabled(bool enabled) {
    files_allow_links(enabled);
}

/// areSymlinksEnabled() -> enabled: boolean
static bool are_symlinks_enabled(void) {
    return files_are_links_allowed();
}

/// mount(...)
static int mount(lua_State *L) {
    Data *data = love_is(L, 1, &data_type) ? love_check(L, 1, &data_type) : NULL;
    const char *name;
    int point = 2;
    if (love_is(L, 1, &dropped_file_type)) {
        name = ((File *)love_check(L, 1, &file_type))->name;
    } else if (love_is(L, 1, &file_data_type) && !lua_isstring(L, 3)) {
        name = ((FileData *)love_check(L, 1, &file_data_type))->name;
    } else {
        name = luaL_checkstring(L, data ? point++ : 1);
    }
    lua_pushboolean(L, mounts_add(name, data, luaL_checkstring(L, point), love_opt_boolean(L, point + 1, false)));
    return 1;
}

/// unmount(...)
static int unmount(lua_State *L) {
    const Data *data = love_is(L, 1, &data_type) ? love_check(L, 1, &data_type) : NULL;
    lua_pushboolean(L, mounts_remove(data ? NULL : luaL_checkstring(L, 1), data));
    return 1;
}

static FileType type_of(FileInfo info) {
    static const FileType types[] = {
        [PATH_MISSING] = TYPE_MISSING,
        [PATH_FILE] = TYPE_FILE,
        [PATH_FOLDER] = TYPE_DIRECTORY,
        [PATH_OTHER] = TYPE_OTHER,
    };
    return info.is_link ? TYPE_SYMLINK : types[info.kind];
}

static void set_if_known(lua_State *L, const char *key, int64_t value) {
    if (value >= 0) {
        values_set_number(L, key, (double)value);
    }
}

/// getInfo(...)
static int get_info(lua_State *L) {
    FileInfo info = files_info(luaL_checkstring(L, 1));
    FileType type = type_of(info);
    int table = lua_isstring(L, 2) ? 3 : 2;
    if ((table == 3 && love_check_enum(L, 2, &file_type_enum) != (int)type) || type == TYPE_MISSING) {
        lua_pushnil(L);
        return 1;
    }
    if (lua_istable(L, table)) {
        lua_settop(L, table);
    } else {
        lua_createtable(L, 0, 3);
    }
    values_set_string(L, "type", file_type_enum.names[type]);
    set_if_known(L, "size", info.size);
    set_if_known(L, "modtime", info.modified);
    return 1;
}

/// exists(name: string) -> exists: boolean
static bool exists(const char *name) {
    return type_of(files_info(name)) != TYPE_MISSING;
}

/// isFile(name: string) -> is: boolean
static bool is_file(const char *name) {
    return type_of(files_info(name)) == TYPE_FILE;
}

/// isDirectory(name: string) -> is: boolean
static bool is_directory(const char *name) {
    return type_of(files_info(name)) == TYPE_DIRECTORY;
}

/// isSymlink(name: string) -> is: boolean
static bool is_symlink(const char *name) {
    return type_of(files_info(name)) == TYPE_SYMLINK;
}

static int push_if_present(lua_State *L, FileInfo info, int64_t value) {
    lua_pushnumber(L, (double)value);
    return type_of(info) != TYPE_MISSING || fail("File does not exist") ? 1 : values_push_failure(L);
}

/// getLastModified(...)
static int get_last_modified(lua_State *L) {
    FileInfo info = files_info(luaL_checkstring(L, 1));
    return push_if_present(L, info, info.modified);
}

/// getSize(...)
static int get_size(lua_State *L) {
    FileInfo info = files_info(luaL_checkstring(L, 1));
    return push_if_present(L, info, info.size);
}

/// getDirectoryItems(folder: string) -> names: table
static void get_directory_items(lua_State *L, const char *folder) {
    values_push_new_names(L, files_list(folder));
}

/// createDirectory(name: string) -> done: boolean
static bool create_directory(const char *name) {
    return storage_make_folder(name);
}

/// remove(name: string) -> done: boolean
static bool remove_file(const char *name) {
    return storage_remove(name);
}

/// newFile(...)
static int new_file(lua_State *L) {
    const char *name = luaL_checkstring(L, 1);
    FileMode mode = lua_isstring(L, 2) ? love_check_enum(L, 2, &file_mode_enum) : FILE_CLOSED;
    File *file = file_create(name);
    love_push_new(L, file);
    return mode == FILE_CLOSED || file_open(file, mode) ? 1 : values_push_failure(L);
}

/// newFileData(...)
static int new_file_data(lua_State *L) {
    FileData *file_data;
    if (lua_gettop(L) == 1) {
        luaL_argcheck(L, lua_isstring(L, 1) || love_is(L, 1, &file_type), 1, "filename or File expected");
        file_data = file_data_read_argument(L, 1);
    } else {
        luaL_argcheck(L, lua_isstring(L, 1) || love_is(L, 1, &data_type), 1, "string or Data expected");
        const char *name = luaL_checkstring(L, 2);
        file_data = file_data_create(name, copy_bytes(love_check_bytes(L, 1)));
    }
    love_push_new(L, file_data);
    return file_data ? 1 : values_push_failure(L);
}

/// read(...)
static int read_file(lua_State *L) {
    int name = lua_type(L, 2) == LUA_TSTRING ? 2 : 1;
    Container container = name == 2 ? love_check_enum(L, 1, &container_enum) : CONTAINER_STRING;
    luaL_checkstring(L, name);
    luaL_optnumber(L, name + 1, 0);
    File *file = file_create(lua_tostring(L, name));
    int count = file_api_read(L, file, container, name + 1);
    object_release(file);
    return count;
}

/// lines(...)
static int lines(lua_State *L) {
    luaL_argcheck(L, lua_isstring(L, 1), 1, "expected filename.");
    Bytes contents;
    return files_read(lua_tostring(L, 1), &contents) ? file_api_lines(L, contents, NULL) : love_raise(L);
}

static int store(lua_State *L, bool (*way)(const char *name, Text contents)) {
    const char *name = luaL_checkstring(L, 1);
    luaL_argcheck(L, lua_isstring(L, 2) || love_is(L, 2, &data_type), 2, "string or Data expected");
    Text contents;
    return love_push_done(L, file_api_check_text(L, 2, &contents) && way(name, contents));
}

/// write(...)
static int write_file(lua_State *L) {
    return store(L, storage_write);
}

static bool add_to_file(const char *name, Text contents) {
    File *file = file_create(name);
    bool added = file_open(file, FILE_APPENDING) && file_write(file, contents);
    object_release(file);
    return added;
}

/// append(...)
static int append(lua_State *L) {
    return store(L, add_to_file);
}

/// load(...)
static int load(lua_State *L) {
    return require_load(L, luaL_checkstring(L, 1)) ? 1 : values_push_failure(L);
}

/// getRequirePath(...)
static int get_require_path(lua_State *L) {
    return values_push_new_text(L, require_path(MODULES_IN_LUA));
}

/// setRequirePath(path: string)
static void set_require_path(const char *path) {
    require_set_path(MODULES_IN_LUA, path);
}

/// getCRequirePath(...)
static int get_c_require_path(lua_State *L) {
    return values_push_new_text(L, require_path(MODULES_IN_C));
}

/// setCRequirePath(path: string)
static void set_c_require_path(const char *path) {
    require_set_path(MODULES_IN_C, path);
}

static atomic_bool is_started;

static bool start(lua_State *L) {
    if (!atomic_exchange(&is_started, true)) {
        storage_start();
        mounts_start();
        fence_set_stand_in(stand_in_find);
        require_start();
    }
    require_install(L);
    return true;
}

static void stop(void) {
    mounts_stop();
    storage_stop();
    is_started = false;
}

LOVE_MODULE("filesystem", .start = start, .glue = filesystem_source, .stop = stop)

#include "api/love/filesystem/filesystem_api.bindings.h"
