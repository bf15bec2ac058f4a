#include "platform/tree.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/path.h"
#include "platform/disk.h"
#include "platform/process.h"

bool tree_for_each(const char *from, const char *to, TreeStep *step, void *context) {
    Names names = disk_list(from);
    bool done = true;
    for (size_t i = 0; i < names.count && done; i++) {
        char *source = path_join(from, names.items[i]), *target = path_join(to, names.items[i]);
        done = step(source, target, context);
        free(target);
        free(source);
    }
    names_free(&names);
    return done;
}

static FILE *open_new(const char *path, bool is_program) {
    char *folder = path_folder(path);
    bool has_folder = disk_make_folder(folder);
    free(folder);
    int file = has_folder ? open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, is_program ? 0777 : 0666) : -1;
    if (has_folder && file < 0) {
        disk_fail("write", path);
    }
    return file < 0 ? NULL : fdopen(file, "w");
}

static bool close_new(FILE *file, bool written, const char *path) {
    int cause = errno;
    bool closed = fclose(file) == 0;
    errno = written ? errno : cause;
    return (written && closed) || disk_fail("write", path);
}

bool tree_create(const char *folder, const char *name, Text contents, bool is_program) {
    char *path = path_join(folder, name);
    FILE *file = open_new(path, is_program);
    bool created = file && close_new(file, fwrite(contents.chars, 1, contents.length, file) == contents.length, path);
    free(path);
    return created;
}

static bool pour(int source, int target) {
    enum { PIECE = 8 << 20 };
    for (ssize_t count; !process_is_interrupted();) {
        if ((count = sendfile(target, source, NULL, PIECE)) <= 0) {
            return count == 0;
        }
    }
    errno = EINTR;
    return false;
}

bool tree_copy_file(const char *from, const char *to) {
    int source = open(from, O_RDONLY | O_CLOEXEC);
    if (source < 0) {
        return disk_fail("read", from);
    }
    FILE *file = open_new(to, false);
    bool copied = file && close_new(file, pour(source, fileno(file)), to);
    close(source);
    return copied;
}

static bool copy(const char *from, const char *to, void *unused) {
    return disk_kind(from) == PATH_FOLDER ? disk_make_folder(to) && tree_for_each(from, to, copy, unused)
                                          : tree_copy_file(from, to);
}

bool tree_copy(const char *from, const char *to) {
    return copy(from, to, NULL);
}

enum { OPEN_FOLDERS = 16 };

static int store(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)place, (void)kind;
    int file = S_ISREG(status->st_mode) ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    int result = file >= 0 ? fsync(file) : 0;
    if (file >= 0) {
        close(file);
    }
    return result;
}

bool tree_move(const char *from, const char *to) {
    return (nftw(from, store, OPEN_FOLDERS, FTW_PHYS) == 0 && rename(from, to) == 0) || disk_fail("write", to);
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    (void)remove(path);
    return 0;
}

void tree_remove(const char *path) {
    nftw(path, remove_one, OPEN_FOLDERS, FTW_PHYS | FTW_DEPTH);
}

bool tree_has(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

bool tree_check_readable(const char *path) {
    return access(path, R_OK) == 0 || disk_fail("read", path);
}
