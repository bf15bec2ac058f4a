#include "api/love/filesystem/private_copy.h"

#include "api/love/filesystem/storage.h"
#include "base/memory.h"
#include "base/path.h"
#include "files/files.h"
#include "platform/sandbox/sandbox.h"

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
        ready = files_read(name, &original) && storage_write(name, text_of_bytes(original));
    }
    free(original.data);
    files_note_new(name);
    return ready;
}

char *private_copy_find(const char *path, FileUse use) {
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
