#include "files/watch.h"

#include <search.h>

#include "base/memory.h"
#include "platform/clock.h"
#include "platform/disk.h"
#include "platform/thread.h"

// Seconds. Looking takes at most a twentieth of the time, however many files there are.
static const double SHORTEST_WAIT = 0.03, WAITS_A_LOOK = 20;

typedef struct {
    char *path;
    uint64_t stamp;
    bool ignored;
} Watched;

static struct {
    Monitor *guard; // A game's threads read files too. NULL while off.
    void *files;    // A tsearch tree of Watched.
    double next_look;
    bool changing, changed;
} watch;

static int compare(const void *a, const void *b) {
    return strcmp(((const Watched *)a)->path, ((const Watched *)b)->path);
}

static void forget(void *file) {
    free(((Watched *)file)->path);
    free(file);
}

void watch_start(void) {
    watch.guard = monitor_create();
}

void watch_stop(void) {
    if (watch.guard) {
        monitor_destroy(watch.guard);
    }
    tdestroy(watch.files, forget);
    watch = (__typeof__(watch)){0};
}

bool watch_is_on(void) {
    return watch.guard != NULL;
}

static Watched *entry_for(const char *path) {
    Watched **found = tfind(&(Watched){.path = (char *)path}, &watch.files, compare);
    if (!found) {
        Watched *file = NEW(Watched);
        *file = (Watched){copy_text(path), disk_stamp(path), .ignored = disk_kind(path) == PATH_FOLDER};
        found = tsearch(file, &watch.files, compare);
    }
    return *found;
}

static void note(const char *path, bool ignored) {
    if (watch.guard) {
        monitor_enter(watch.guard);
        entry_for(path)->ignored |= ignored;
        monitor_leave(watch.guard);
    }
}

void watch_file(const char *path) {
    note(path, false);
}

void watch_ignore(const char *path) {
    note(path, true);
}

static void look_at(const void *node, VISIT visit, void *any_differs) {
    Watched *file = *(Watched *const *)node;
    if ((visit == postorder || visit == leaf) && !file->ignored) {
        uint64_t stamp = disk_stamp(file->path);
        *(bool *)any_differs |= stamp != file->stamp;
        file->stamp = stamp;
    }
}

bool watch_sees_change(void) {
    double now = watch.guard && !watch.changed ? clock_now() : -1;
    if (now >= watch.next_look) {
        bool any_differs = false;
        monitor_enter(watch.guard);
        twalk_r(watch.files, look_at, &any_differs);
        monitor_leave(watch.guard);
        // Only once the files are still again, or the game would restart on half of one.
        watch.changed = watch.changing && !any_differs;
        watch.changing = any_differs;
        watch.next_look = now + SHORTEST_WAIT + (clock_now() - now) * WAITS_A_LOOK;
    }
    return watch.changed;
}

bool watch_take_change(void) {
    bool changed = watch.changed;
    watch.changed = false;
    return changed;
}
