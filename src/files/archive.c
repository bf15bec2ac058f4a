#include "files/archive.h"

#include <physfs.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "base/path.h"

// Pictures and sound hardly pack at all, and text by about five.
static const double GREATEST_RATIO = 100, ALWAYS_ALLOWED = 256 << 20;
// To look at every file of an archive as large as this could keep a slow disk busy, and the limit on one file will do.
static const double LARGEST_EXAMINED = 32 << 20;
enum { DEEPEST = 100 };

void archive_start(void) {
    // PhysicsFS asks where the program is only to offer that folder to us; any path will do.
    PHYSFS_init("/scorch");
}

void archive_stop(void) {
    PHYSFS_deinit();
}

void archive_allow_links(bool allowed) {
    PHYSFS_permitSymbolicLinks(allowed);
}

bool archive_examine(const char *path, FileInfo *info) {
    static const PathKind kinds[] = {
        [PHYSFS_FILETYPE_REGULAR] = PATH_FILE,
        [PHYSFS_FILETYPE_DIRECTORY] = PATH_FOLDER,
        [PHYSFS_FILETYPE_SYMLINK] = PATH_FILE,
        [PHYSFS_FILETYPE_OTHER] = PATH_OTHER,
    };
    PHYSFS_Stat status;
    if (!PHYSFS_stat(path, &status)) {
        return false;
    }
    *info =
        (FileInfo){kinds[status.filetype], status.filetype == PHYSFS_FILETYPE_SYMLINK, status.filesize, status.modtime};
    return true;
}

static PHYSFS_EnumerateCallbackResult add_name(void *names, const char *folder, const char *name) {
    (void)folder;
    // A doubled slash in an archive makes a nameless folder, which would seem to hold itself.
    if (name[0]) {
        names_add(names, name);
    }
    return PHYSFS_ENUM_OK;
}

bool archive_list_into(const char *path, Names *names) {
    FileInfo info;
    return archive_examine(path, &info) && info.kind == PATH_FOLDER && PHYSFS_enumerate(path, add_name, names);
}

// Takes from `room` what the folder unpacks to, and stops when none is left.
static bool tally(const char *folder, int depth, double *room) {
    Names names = {0};
    PHYSFS_enumerate(folder, add_name, &names);
    bool is_shallow = depth <= DEEPEST;
    for (size_t i = 0; i < names.count && is_shallow && *room >= 0; i++) {
        char *path = path_join(folder, names.items[i]);
        FileInfo info = {0};
        archive_examine(path, &info);
        if (info.kind == PATH_FOLDER) {
            is_shallow = tally(path, depth + 1, room);
        } else {
            *room -= (double)(uint64_t)info.size;
        }
        free(path);
    }
    names_free(&names);
    return is_shallow;
}

static bool check_limits(const char *folder, double packed) {
    double limit = larger(packed * GREATEST_RATIO, ALWAYS_ALLOWED), room = limit;
    if (packed <= LARGEST_EXAMINED && !tally(folder, 0, &room)) {
        return fail("past the limit for an archive: its folders are more than %d deep.", DEEPEST);
    }
    return room >= 0 ||
           fail("past the limit for an archive of its size: it would unpack to more than %.0f MiB.", limit / (1 << 20));
}

char *archive_open(const char *location, Text contents) {
    static unsigned long opened;
    char *folder = format_text("%lu", ++opened);
    if (!(contents.chars ? PHYSFS_mountMemory(contents.chars, contents.length, NULL, location, folder, true)
                         : PHYSFS_mount(location, folder, true))) {
        fail("unreadable (%s).", PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode()));
    } else if (check_limits(folder, contents.chars ? (double)contents.length : (double)disk_size(location))) {
        return folder;
    } else {
        archive_close(location);
    }
    free(folder);
    return NULL;
}

void archive_close(const char *location) {
    PHYSFS_unmount(location);
}
