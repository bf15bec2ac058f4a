#include "api/love/filesystem/storage.h"

#include "base/memory.h"
#include "base/path.h"
#include "files/files.h"
#include "files/save_folder.h"
#include "platform/sandbox/sandbox.h"
#include "platform/thread.h"
#include "runtime/run.h"
#include "script/fence.h"

typedef struct {
    char *name, *location;
    Data *data;
} Mount;

static Monitor *guard; // Kept over restarts, since a thread may outlast its game.

static struct {
    char *identity, *folder;
    bool is_usable, is_behind, is_shown;
    Mount *mounts;
    size_t mount_count, mount_capacity;
    Names dropped;
} storage;

static char *folder_for(const char *identity) {
    const char *chosen = run_options()->data_dir;
    char *start = chosen ? disk_working_folder() : save_folder_shelf_for_love();
    char *path = chosen ? path_join(start, chosen) : format_text("%s/%s", start, identity);
    char *tidy = path_tidy(path);
    free(path);
    free(start);
    return tidy;
}

static void hide_folder(void) {
    if (storage.is_shown) {
        files_unmount(storage.folder);
    }
    free(storage.identity);
    free(storage.folder);
}

void storage_set_identity(const char *identity, bool behind) {
    HOLD(guard);
    hide_folder();
    storage.identity = copy_text(identity);
    storage.folder = folder_for(identity);
    storage.is_behind = behind;
    storage.is_usable =
        run_options()->data_dir || (identity[0] && files_is_legal(identity) && sandbox_claim(storage.folder));
    storage.is_shown =
        storage.is_usable && disk_kind(storage.folder) == PATH_FOLDER && files_mount(storage.folder, "", !behind);
    if (storage.is_usable) {
        save_folder_set(storage.folder);
    }
}

char *storage_identity(void) {
    HOLD(guard);
    return copy_text(storage.identity);
}

char *storage_folder(void) {
    HOLD(guard);
    return copy_text(storage.folder);
}

static FileStandIn find_private_copy;

void storage_start(void) {
    fence_set_stand_in(find_private_copy);
    guard = guard ? guard : monitor_create();
    files_follow_love_rules();
    files_allow_links(true);
    const char *name = path_name(files_source());
    char *identity = path_stem(name + strspn(name, "."));
    for (char *dot = identity; (dot = strchr(dot, '.'));) {
        *dot = '_';
    }
    storage_set_identity(identity[0] ? identity : "lovegame", true);
    free(identity);
}

static bool unmount_at(size_t index) {
    Mount mount = storage.mounts[index];
    if (!files_unmount(mount.location)) {
        return false;
    }
    storage.mounts[index] = storage.mounts[--storage.mount_count];
    free(mount.name);
    free(mount.location);
    object_release(mount.data);
    return true;
}

void storage_stop(void) {
    HOLD(guard);
    for (size_t i = storage.mount_count; i-- > 0;) {
        unmount_at(i);
    }
    hide_folder();
    free(storage.mounts);
    names_free(&storage.dropped);
    storage = (__typeof__(storage)){0};
}

// Makes the save folder, which is left until now so that a game that never saves leaves nothing behind.
static char *prepare_path(const char *name) {
    HOLD(guard);
    if (storage.is_usable && !storage.is_shown) {
        storage.is_shown = save_folder_make() && files_mount(storage.folder, "", !storage.is_behind);
    }
    if (!storage.is_shown) {
        fail("Could not set write directory.");
    } else if (!files_is_legal(name)) {
        fail("Could not open file %s (filename is illegal or insecure)", name);
    } else {
        return format_text("%s/%s", storage.folder, name);
    }
    return NULL;
}

// A file is always written under exactly its name, so as never to replace another, but its folder's case may be off.
static char *spelling_for_writing(const char *name) {
    char *wanted = path_folder(name), *path = wanted[0] ? prepare_path(wanted) : NULL;
    char *folder = path && disk_kind(path) == PATH_MISSING ? files_spelling(wanted) : NULL;
    char *spelling = folder ? path_join(folder, path_name(name)) : copy_text(name);
    free(folder);
    free(path);
    free(wanted);
    return spelling;
}

// Has `act` make the file at a real path, and fail with a phrase.
static bool make_file(const char *name, bool (*act)(const char *path, void *job), void *job) {
    char *spelling = spelling_for_writing(name), *path = prepare_path(spelling);
    bool made = path && (act(path, job) || fail("Could not open file %s (%s)", name, failure()));
    if (made) {
        files_note_new(spelling);
    }
    free(path);
    free(spelling);
    return made;
}

static bool replace(const char *path, void *job) {
    const Text *contents = job;
    return disk_replace(path, contents->chars, contents->length) || file_stream_fail_with_errno();
}

bool storage_write(const char *name, Text contents) {
    return make_file(name, replace, &contents);
}

typedef struct {
    const char *mode;
    FileStream *stream;
} Opening;

static bool open_stream(const char *path, void *job) {
    Opening *opening = job;
    opening->stream = file_stream_open_real(path, opening->mode);
    return opening->stream != NULL;
}

FileStream *storage_open(const char *name, const char *mode) {
    Opening opening = {.mode = mode};
    make_file(name, open_stream, &opening);
    return opening.stream;
}

static bool make_folder(const char *path, void *job) {
    (void)job;
    return disk_make_folder(path);
}

bool storage_make_folder(const char *name) {
    return make_file(name, make_folder, NULL);
}

bool storage_remove(const char *name) {
    char *spelling = spelling_for_writing(name), *path = prepare_path(spelling);
    bool removed = path && name[strspn(name, "/")] != '\0' && remove(path) == 0;
    free(path);
    free(spelling);
    return removed;
}

// The name within the game that `io` or `os` means by a path, or NULL. Games expect to be run from their own folder.
static char *name_in_game(const char *path, FileUse use) {
    if (sandbox_check_path(path, MAY_WRITE)) {
        return NULL;
    }
    char *whole = disk_absolute_as_named(path), *tidy = path_tidy(path);
    size_t length = strlen(files_source());
    bool is_within = strncmp(whole, files_source(), length) == 0 && whole[length] == '/';
    bool is_stray = !path_escapes(tidy) && !(use == FILE_USE_READ && sandbox_check_path(path, MAY_READ));
    char *name = is_within ? copy_text(whole + length + 1) : is_stray ? copy_text(tidy) : NULL;
    free(tidy);
    free(whole);
    return name;
}

static bool prepare_copy(const char *name, const char *copy, FileUse use) {
    char *folder = path_folder(name);
    bool ready = storage_make_folder(folder);
    free(folder);
    Bytes original = {0};
    if (ready && use == FILE_USE_CHANGE && disk_kind(copy) == PATH_MISSING && files_kind(name) == PATH_FILE) {
        ready = files_read(name, &original) && storage_write(name, (Text){(const char *)original.data, original.size});
    }
    free(original.data);
    files_note_new(name);
    return ready;
}

// In the sandbox, what a game writes in its own folder goes to the save folder, and is read from there afterwards.
static char *find_private_copy(const char *path, FileUse use) {
    char *name = name_in_game(path, use), *found = NULL;
    if (name && files_is_legal(name)) {
        char *folder = storage_folder(), *copy = path_join(folder, name);
        bool is_copy = use == FILE_USE_READ ? disk_kind(copy) != PATH_MISSING : prepare_copy(name, copy, use);
        found = is_copy ? copy_text(copy) : files_kind(name) != PATH_MISSING ? files_locate(name) : NULL;
        free(copy);
        free(folder);
    }
    free(name);
    return found;
}

void storage_receive_drop(const char *path) {
    sandbox_ask_for(path);
    HOLD(guard);
    names_add(&storage.dropped, path);
}

static char *location_of(const char *name) {
    for (size_t i = 0; i < storage.dropped.count; i++) {
        if (strcmp(storage.dropped.items[i], name) == 0) {
            return copy_text(name);
        }
    }
    char *holder = name[strspn(name, "/")] != '\0' ? files_holder(name) : NULL;
    char *location = holder && strcmp(holder, files_source()) != 0 ? files_locate(name) : NULL;
    free(holder);
    return location;
}

bool storage_mount(const char *name, Data *data, const char *point, bool behind) {
    HOLD(guard);
    for (size_t i = 0; i < storage.mount_count; i++) {
        if (strcmp(storage.mounts[i].name, name) == 0) {
            return true;
        }
    }
    char *location = data ? copy_text(name) : location_of(name);
    if (!location || !(data ? files_mount_memory(data_text(data), location, point, !behind)
                            : files_mount(location, point, !behind))) {
        free(location);
        return false;
    }
    RESERVE(storage.mounts, storage.mount_capacity, storage.mount_count + 1);
    storage.mounts[storage.mount_count++] = (Mount){copy_text(name), location, object_retain(data)};
    return true;
}

bool storage_unmount(const char *name, const Data *data) {
    HOLD(guard);
    for (size_t i = 0; i < storage.mount_count; i++) {
        if (name ? strcmp(storage.mounts[i].name, name) == 0 : storage.mounts[i].data == data) {
            return unmount_at(i);
        }
    }
    return false;
}
