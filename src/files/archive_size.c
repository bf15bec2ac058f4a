#include "files/archive_size.h"

#include <physfs.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "base/path.h"
#include "platform/disk.h"

// Pictures and sound hardly pack at all, and text by about five.
static const double GREATEST_RATIO = 100, ALWAYS_ALLOWED = 256 << 20;
// To look at every file of an archive as large as this could keep a slow disk busy, and the limit on one file will do.
static const double LARGEST_EXAMINED = 32 << 20;
enum { DEEPEST = 100 };

typedef struct {
    double room;
    int depth;
    bool is_too_deep;
} Tally;

static PHYSFS_EnumerateCallbackResult count_entry(void *tally_so_far, const char *folder, const char *name) {
    Tally *tally = tally_so_far;
    char *path = path_join(folder, name);
    PHYSFS_Stat status = {0};
    if (PHYSFS_stat(path, &status) && status.filetype != PHYSFS_FILETYPE_DIRECTORY) {
        tally->room -= (double)(uint64_t)status.filesize;
    } else if (status.filetype == PHYSFS_FILETYPE_DIRECTORY && tally->depth == DEEPEST) {
        tally->is_too_deep = true;
    } else if (status.filetype == PHYSFS_FILETYPE_DIRECTORY) {
        tally->depth++;
        PHYSFS_enumerate(path, count_entry, tally);
        tally->depth--;
    }
    free(path);
    return tally->room >= 0 && !tally->is_too_deep ? PHYSFS_ENUM_OK : PHYSFS_ENUM_STOP;
}

static bool check(const char *point, double packed) {
    double limit = larger(packed * GREATEST_RATIO, ALWAYS_ALLOWED);
    Tally tally = {.room = limit};
    if (packed > 0 && packed <= LARGEST_EXAMINED) {
        PHYSFS_enumerate(point, count_entry, &tally);
    }
    if (tally.is_too_deep) {
        return fail("past the limit for an archive: its folders are more than %d deep.", DEEPEST);
    }
    return tally.room >= 0 ||
           fail("past the limit for an archive of its size: it would unpack to more than %.0f MiB.", limit / (1 << 20));
}

bool archive_size_check_mounted(const char *location) {
    return check("", (double)disk_size(location));
}

bool archive_size_check(const char *location, Text archive) {
    static const char BENCH[] = "\1examining";
    double packed = archive.chars ? (double)archive.length : (double)disk_size(location);
    if (packed == 0 || PHYSFS_getMountPoint(location) ||
        !(archive.chars ? PHYSFS_mountMemory(archive.chars, archive.length, NULL, location, BENCH, true)
                        : PHYSFS_mount(location, BENCH, true))) {
        return true;
    }
    bool passes = check(BENCH, packed);
    PHYSFS_unmount(location);
    return passes;
}
