#include "api/love/filesystem/mounts.h"

#include "base/memory.h"
#include "files/files.h"
#include "platform/sandbox/sandbox.h"
#include "platform/thread.h"

typedef struct {
    char *name, *location;
    Data *data;
} Mount;

static Monitor *guard; // Kept over restarts, since a thread may outlast its game.

static struct {
    Mount *each;
    size_t count, capacity;
    Names dropped;
} mounts;

static bool unmount_at(size_t index) {
    Mount mount = mounts.each[index];
    if (!files_unmount(mount.location)) {
        return false;
    }
    mounts.each[index] = mounts.each[--mounts.count];
    free(mount.name);
    free(mount.location);
    object_release(mount.data);
    return true;
}

void mounts_start(void) {
    guard = guard ? guard : monitor_create();
}

void mounts_stop(void) {
    HOLD(guard);
    for (size_t i = mounts.count; i-- > 0;) {
        unmount_at(i);
    }
    free(mounts.each);
    names_free(&mounts.dropped);
    mounts = (__typeof__(mounts)){0};
}

void mounts_receive_drop(const char *path) {
    sandbox_ask_for(path);
    HOLD(guard);
    names_add(&mounts.dropped, path);
}

static char *location_of(const char *name) {
    for (size_t i = 0; i < mounts.dropped.count; i++) {
        if (strcmp(mounts.dropped.items[i], name) == 0) {
            return copy_text(name);
        }
    }
    char *holder = name[strspn(name, "/")] != '\0' ? files_holder(name) : NULL;
    char *location = holder && strcmp(holder, files_source()) != 0 ? files_locate(name) : NULL;
    free(holder);
    return location;
}

bool mounts_add(const char *name, Data *data, const char *point, bool behind) {
    HOLD(guard);
    for (size_t i = 0; i < mounts.count; i++) {
        if (strcmp(mounts.each[i].name, name) == 0) {
            return true;
        }
    }
    char *location = data ? copy_text(name) : location_of(name);
    if (!location || !(data ? files_mount_memory(data_text(data), location, point, !behind)
                            : files_mount(location, point, !behind))) {
        free(location);
        return false;
    }
    RESERVE(mounts.each, mounts.capacity, mounts.count + 1);
    mounts.each[mounts.count++] = (Mount){copy_text(name), location, object_retain(data)};
    return true;
}

bool mounts_remove(const char *name, const Data *data) {
    HOLD(guard);
    for (size_t i = 0; i < mounts.count; i++) {
        if (name ? strcmp(mounts.each[i].name, name) == 0 : mounts.each[i].data == data) {
            return unmount_at(i);
        }
    }
    return false;
}
