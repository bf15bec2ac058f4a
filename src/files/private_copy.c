#include "files/private_copy.h"

#include "base/memory.h"
#include "base/path.h"
#include "files/files.h"
#include "files/save_folder.h"
#include "files/watch.h"

static bool copy_original(const char *name, const char *copy) {
    if (disk_kind(copy) != PATH_MISSING || files_kind(name) != PATH_FILE) {
        return true;
    }
    Bytes original;
    bool copied = files_read(name, &original) && disk_write_atomically(copy, original.data, original.size);
    free(original.data);
    return copied;
}

bool private_copy_prepare(const char *name, const char *copy, bool keep) {
    char *folder = path_folder(copy);
    bool is_ready = disk_make_folder(folder) && (!keep || copy_original(name, copy));
    free(folder);
    files_note_new(name);
    return is_ready;
}

static char *copies_folder(void) {
    return path_join(save_folder(), "files");
}

void private_copy_show_all(void) {
    char *folder = copies_folder();
    files_mount_over_all(folder); // Fails, rightly, until the game has written something.
    free(folder);
}

bool private_copy_exists(const char *name) {
    char *folder = copies_folder(), *holder = files_holder(name);
    bool exists = holder && strcmp(holder, folder) == 0;
    free(holder);
    free(folder);
    return exists;
}

char *private_copy_locate(const char *name, bool keep) {
    char *path = files_full_name(name);
    if (path[0] == '/') {
        watch_ignore(path);
        return path;
    }
    char *folder = copies_folder(), *copy = path_join(folder, path);
    free(folder);
    free(path);
    if (!save_folder_make() || !private_copy_prepare(name, copy, keep)) {
        free(copy);
        return NULL;
    }
    private_copy_show_all();
    return copy;
}
