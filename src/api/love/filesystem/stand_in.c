#include "api/love/filesystem/stand_in.h"

#include "api/love/filesystem/storage.h"
#include "base/memory.h"
#include "base/path.h"
#include "files/files.h"
#include "files/private_copy.h"

// The name within the game that `io` or `os` means by a path, or NULL. Games expect to be run from their own folder.
static char *name_in_game(const char *path, bool is_usable_as_it_is) {
    char *whole = disk_absolute_as_named(path), *tidy = path_tidy(path);
    const char *within = path_within(whole, files_source());
    const char *name = within && within[0] ? within : !is_usable_as_it_is && !path_escapes(tidy) ? tidy : NULL;
    char *legal = name && files_is_legal(name) ? copy_text(name) : NULL;
    free(tidy);
    free(whole);
    return legal;
}

static char *locate_original(const char *name) {
    PathKind kind = PATH_MISSING;
    char *path = files_locate_with_kind(name, &kind);
    if (kind == PATH_MISSING) {
        free(path);
        return NULL;
    }
    return path;
}

char *stand_in_find(const char *path, FileUse use, Permit held) {
    char *name = held & MAY_WRITE ? NULL : name_in_game(path, use == FILE_USE_READ && (held & MAY_READ));
    if (!name) {
        return NULL;
    }
    char *found = path_join(storage_folder().chars, name);
    bool is_copy = use == FILE_USE_READ ? disk_kind(found) != PATH_MISSING
                                        : storage_make() && private_copy_prepare(name, found, use == FILE_USE_CHANGE);
    if (!is_copy) {
        free(found);
        found = locate_original(name);
    }
    free(name);
    return found;
}
