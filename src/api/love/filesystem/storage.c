#include "api/love/filesystem/storage.h"

#include "base/memory.h"
#include "base/path.h"
#include "files/files.h"
#include "files/save_folder.h"
#include "platform/sandbox/sandbox.h"
#include "platform/thread.h"
#include "runtime/run.h"

static Monitor *guard; // Kept over restarts, since a thread may outlast its game.

static struct {
    char *identity, *folder;
    bool is_usable, is_behind, is_shown;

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

void storage_start(void) {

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

void storage_stop(void) {
    HOLD(guard);
    hide_folder();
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
