#include "api/love/filesystem/storage.h"

#include <search.h>

#include "api/love/filesystem/identity.h"
#include "base/memory.h"
#include "base/path.h"
#include "files/files.h"
#include "files/save_folder.h"
#include "platform/sandbox/sandbox.h"
#include "platform/thread.h"
#include "runtime/run.h"

typedef struct {
    Text name, folder;
    bool is_usable;
} Identity;

// These are kept over restarts, since a thread may outlast its game.
static Monitor *guard;
static void *identities;                  // A tsearch tree of all that have been set. None is ever changed or freed,
static _Atomic(const Identity *) current; // so this may be read without the guard.

static bool is_behind, is_shown;

static char *folder_for(const char *name) {
    const char *chosen = run_options()->data_dir;
    return chosen ? disk_absolute_as_named(chosen) : save_folder_for_love(name);
}

static int compare(const void *a, const void *b) {
    return strcmp(((const Identity *)a)->name.chars, ((const Identity *)b)->name.chars);
}

static const Identity *identity_named(const char *name) {
    const Identity **known = tfind(&(Identity){.name.chars = name}, &identities, compare);
    if (!known) {
        Identity *identity = NEW(Identity);
        const char *folder = folder_for(name);
        bool is_usable = run_options()->data_dir || (name[0] && files_is_legal(name) && sandbox_claim(folder));
        *identity = (Identity){text_of(copy_text(name)), text_of(folder), is_usable};
        known = tsearch(identity, &identities, compare);
    }
    return *known;
}

static void hide_folder(void) {
    if (is_shown) {
        files_unmount(current->folder.chars);
    }
    is_shown = false;
}

void storage_set_identity(const char *identity, bool behind) {
    HOLD(guard);
    hide_folder();
    current = identity_named(identity);
    const char *folder = current->folder.chars;
    is_behind = behind;
    if (current->is_usable) {
        is_shown = disk_kind(folder) == PATH_FOLDER && files_mount(folder, "", !behind);
        save_folder_set(folder);
    }
}

Text storage_identity(void) {
    return current->name;
}

Text storage_folder(void) {
    return current->folder;
}

void storage_start(void) {
    guard = guard ? guard : monitor_create();
    files_follow_love_rules();
    files_allow_links(true);
    char *identity = identity_by_default();
    storage_set_identity(identity, true);
    free(identity);
}

void storage_stop(void) {
    HOLD(guard);
    hide_folder();
}

bool storage_make(void) {
    HOLD(guard);
    if (current->is_usable && !is_shown) {
        is_shown = save_folder_make() && files_mount(current->folder.chars, "", !is_behind);
    }
    return is_shown || fail("Could not set write directory.");
}

static char *prepare_path(const char *name) {
    HOLD(guard);
    if (!storage_make() ||
        !(files_is_legal(name) || fail("Could not open file %s (filename is illegal or insecure)", name))) {
        return NULL;
    }
    return path_join(current->folder.chars, name + strspn(name, "/"));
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
