#include "files/files.h"

#include <physfs.h>
#include <strings.h>

#include "base/memory.h"
#include "base/path.h"
#include "base/spelling.h"
#include "files/save_folder.h"
#include "files/watch.h"

static char *root;
static char *base;

// Where a name leads: into the mounted game, or past it with ".." or from "/" to somewhere on the disk.
typedef struct {
    char *path;
    bool on_disk;
} Place;

static Place place_of(const char *name) {
    char *joined = path_join(base, name);
    char *tidy = path_tidy(joined);
    free(joined);
    size_t root_length = strlen(root);
    if (strncmp(tidy, root, root_length) == 0 && tidy[root_length] == '/') {
        memmove(tidy, tidy + root_length + 1, strlen(tidy + root_length));
    }
    if (!path_escapes(tidy)) {
        return (Place){tidy, false};
    }
    Place place = {path_join(root, tidy), true};
    free(tidy);
    return place;
}

static const char *physfs_problem(void) {
    return PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode());
}

bool files_open(const char *location) {
    // PhysicsFS asks where the program is only to offer that folder to us; any path will do.
    if (!PHYSFS_init("/scorch") || !PHYSFS_mount(location, NULL, true)) {
        fail("unreadable (%s).", physfs_problem());
        PHYSFS_deinit();
        return false;
    }
    PHYSFS_permitSymbolicLinks(true);
    root = copy_text(location);
    base = copy_text("");
    return true;
}

void files_close(void) {
    if (PHYSFS_isInit()) {
        PHYSFS_deinit();
    }
    free(root);
    free(base);
    root = base = NULL;
}

void files_enter(const char *folder) {
    free(base);
    base = copy_text(folder);
}

char *files_locate(const char *name) {
    Place place = place_of(name);
    if (place.on_disk) {
        watch_file(place.path);
        return place.path;
    }
    const char *holder = PHYSFS_getRealDir(place.path);
    holder = holder ? holder : root;
    char *path = disk_kind(holder) == PATH_FOLDER ? path_join(holder, place.path) : NULL;
    if (strcmp(holder, root) == 0) {
        watch_file(path ? path : root);
    }
    free(place.path);
    return path;
}

PathKind files_kind(const char *name) {
    char *path = files_locate(name);
    if (path) {
        PathKind kind = disk_kind(path);
        free(path);
        return kind;
    }
    Place place = place_of(name);
    PHYSFS_Stat status;
    bool found = PHYSFS_stat(place.path, &status);
    free(place.path);
    return !found ? PATH_MISSING : status.filetype == PHYSFS_FILETYPE_DIRECTORY ? PATH_FOLDER : PATH_FILE;
}

Names files_list(const char *folder) {
    Place place = place_of(folder);
    Names names = place.on_disk ? disk_list(place.path) : (Names){0};
    char **found = place.on_disk ? NULL : PHYSFS_enumerateFiles(place.path);
    for (char **name = found; name && *name; name++) {
        names_add(&names, *name);
    }
    PHYSFS_freeList(found);
    free(place.path);
    return names;
}

// The existing path that a tidy one is most likely a slip for, or NULL.
static char *nearest_path(const char *path) {
    if (files_kind(path) != PATH_MISSING) {
        return copy_text(path);
    }
    char *wanted_folder = path_folder(path);
    char *folder = strcmp(wanted_folder, path) != 0 ? nearest_path(wanted_folder) : NULL;
    free(wanted_folder);
    if (!folder) {
        return NULL;
    }
    char *nearest = path_join(folder, path_name(path));
    if (files_kind(nearest) == PATH_MISSING) {
        Names names = files_list(folder);
        const char *name = spelling_nearest(path_name(path), (const char *const *)names.items, names.count);
        free(nearest);
        nearest = name ? path_join(folder, name) : NULL;
        names_free(&names);
    }
    free(folder);
    return nearest;
}

static bool fail_as_missing(const char *name) {
    enum { LONGEST_PATH = 1024 };
    if (strlen(name) > LONGEST_PATH) {
        return fail("There is no file '%.60s...'.", name);
    }
    char *tidy = path_tidy(name);
    char *nearest = nearest_path(tidy);
    if (!nearest) {
        fail("There is no file '%s'.\nNames are relative to the folder that holds the game's script.", name);
    } else if (strcasecmp(nearest, tidy) == 0) {
        fail("There is no file '%s'.\nThere is '%s', which differs only in letter case.", name, nearest);
    } else {
        fail("There is no file '%s'.\nDid you mean '%s'?", name, nearest);
    }
    free(nearest);
    free(tidy);
    return false;
}

static bool read_from_archive(const char *name, Bytes *contents) {
    Place place = place_of(name);
    PHYSFS_File *file = PHYSFS_openRead(place.path);
    free(place.path);
    if (!file) {
        return fail("Could not read '%s': %s.", name, physfs_problem());
    }
    PHYSFS_sint64 size = PHYSFS_fileLength(file);
    if (size < 0 || size > DISK_LARGEST_FILE) {
        PHYSFS_close(file);
        return fail("'%s' is larger than the limit of 1 GiB.", name);
    }
    uint8_t *data = allocate((size_t)size + 1);
    bool whole = PHYSFS_readBytes(file, data, (PHYSFS_uint64)size) == size;
    PHYSFS_close(file);
    if (!whole) {
        free(data);
        return fail("Could not read '%s': the archive is damaged.", name);
    }
    *contents = (Bytes){data, (size_t)size};
    return true;
}

bool files_read(const char *name, Bytes *contents) {
    *contents = (Bytes){0};
    switch (files_kind(name)) {
    case PATH_MISSING:
        return fail_as_missing(name);
    case PATH_FOLDER:
        return fail("'%s' is a folder, not a file.", name);
    case PATH_OTHER:
        return fail("'%s' is a device or a pipe, not a file.", name);
    case PATH_FILE:
        break;
    }
    char *path = files_locate(name);
    bool done = path ? disk_read(path, contents) : read_from_archive(name, contents);
    free(path);
    return done;
}

static char *copies_folder(void) {
    return path_join(save_folder(), "files");
}

void files_show_copies(void) {
    char *folder = copies_folder();
    PHYSFS_mount(folder, NULL, false); // Fails, rightly, until the game has written something.
    free(folder);
}

static bool copy_original(const char *name, const char *copy) {
    if (disk_kind(copy) != PATH_MISSING || files_kind(name) != PATH_FILE) {
        return true;
    }
    Bytes original;
    bool copied = files_read(name, &original) && disk_write_atomically(copy, original.data, original.size);
    free(original.data);
    return copied;
}

char *files_locate_for_writing(const char *name, bool keep) {
    Place place = place_of(name);
    if (place.on_disk) {
        watch_ignore(place.path);
        return place.path;
    }
    char *copies = copies_folder();
    char *copy = path_join(copies, place.path);
    char *folder = path_folder(copy);
    bool ready = save_folder_make() && disk_make_folder(folder) && (!keep || copy_original(name, copy));
    free(folder);
    free(copies);
    free(place.path);
    if (!ready) {
        free(copy);
        return NULL;
    }
    files_show_copies();
    return copy;
}
