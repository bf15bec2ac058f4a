#include "platform/disk.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <pwd.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/path.h"

static const char REPLACEMENT[] = ".scorch-replacement-";

bool disk_fail(const char *action, const char *path) {
    return fail("Could not %s '%s': %s.", action, path, strerror(errno));
}

static PathKind kind_of(const struct stat *status) {
    return S_ISREG(status->st_mode) ? PATH_FILE : S_ISDIR(status->st_mode) ? PATH_FOLDER : PATH_OTHER;
}

PathKind disk_kind(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? kind_of(&status) : PATH_MISSING;
}

bool disk_examine(const char *path, FileInfo *info) {
    struct stat status;
    if (lstat(path, &status) != 0) {
        return false;
    }
    bool is_link = S_ISLNK(status.st_mode);
    *info = (FileInfo){is_link ? disk_kind(path) : kind_of(&status), is_link, status.st_size, status.st_mtime};
    return true;
}

bool disk_surely_missing(const char *path) {
    return access(path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

uint64_t disk_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return 0;
    }
    uint64_t nanoseconds = (uint64_t)status.st_ctim.tv_sec * 1000000000 + (uint64_t)status.st_ctim.tv_nsec;
    return (nanoseconds * 31 + status.st_ino) * 31 + (uint64_t)status.st_size;
}

int64_t disk_modified(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? (int64_t)((uint64_t)status.st_mtim.tv_sec * 1000000000 + status.st_mtim.tv_nsec)
                                    : 0;
}

// The C library's opendir would ask the kernel three more questions, and allocate its buffer.
bool disk_list_into(const char *path, Names *names) {
    int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) {
        return false;
    }
    _Alignas(struct dirent64) char entries[1 << 14];
    for (ssize_t size; (size = getdents64(folder, entries, sizeof entries)) > 0;) {
        for (const char *next = entries; next < entries + size;) {
            const struct dirent64 *entry = (const struct dirent64 *)next;
            if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
                names_add(names, entry->d_name);
            }
            next += entry->d_reclen;
        }
    }
    close(folder);
    return true;
}

Names disk_list(const char *path) {
    Names names = {0};
    disk_list_into(path, &names);
    names_sort(&names);
    return names;
}

char *disk_absolute(const char *path) {
    char *absolute = realpath(path, NULL);
    if (!absolute) {
        disk_fail("open", path);
    }
    return absolute;
}

char *disk_absolute_as_named(const char *path) {
    char *folder = disk_working_folder(), *joined = path_join(folder, path), *tidy = path_tidy(joined);
    free(joined);
    free(folder);
    return tidy;
}

char *disk_home(void) {
    const char *home = getenv("HOME");
    if (!home || !home[0]) {
        const struct passwd *user = getpwuid(getuid());
        home = user ? user->pw_dir : ".";
    }
    return copy_text(home);
}

static char *user_folder(const char *variable, const char *usual) {
    const char *chosen = getenv(variable);
    if (chosen && chosen[0] == '/') {
        return copy_text(chosen);
    }
    char *home = disk_home();
    char *folder = path_join(home, usual);
    free(home);
    return folder;
}

char *disk_data_home(void) {
    return user_folder("XDG_DATA_HOME", ".local/share");
}

char *disk_cache_folder(const char *name) {
    char *home = user_folder("XDG_CACHE_HOME", ".cache"), *folder = path_join(home, name);
    free(home);
    return folder;
}

char *disk_working_folder(void) {
    char *folder = getcwd(NULL, 0);
    return folder ? folder : copy_text("");
}

int64_t disk_size(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0;
}

int64_t disk_size_of(FILE *file) {
    struct stat status;
    return fstat(fileno(file), &status) == 0 ? status.st_size : 0;
}

// Reads to the end instead of trusting the size, so that pipes work too.
static bool read_all(int file, const char *path, Bytes *contents) {
    struct stat status;
    size_t expected = fstat(file, &status) == 0 ? (size_t)status.st_size : 0;
    size_t capacity = 0;
    while (expected <= DISK_LARGEST_FILE && contents->size <= DISK_LARGEST_FILE) {
        RESERVE(contents->data, capacity, (contents->size > expected ? contents->size : expected) + 1);
        ssize_t count = read(file, contents->data + contents->size, capacity - contents->size);
        if (count == 0) {
            contents->data[contents->size] = 0;
            return true;
        }
        if (count > 0) {
            contents->size += (size_t)count;
        } else if (errno != EINTR) {
            return disk_fail("read", path);
        }
    }
    return fail("'%s' is larger than the limit of 1 GiB.", path);
}

bool disk_read(const char *path, Bytes *contents) {
    *contents = (Bytes){0};
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return disk_fail("read", path);
    }
    bool done = read_all(file, path, contents);
    close(file);
    if (!done) {
        free(contents->data);
        *contents = (Bytes){0};
    }
    return done;
}

bool disk_make_folder(const char *path) {
    if (path[0] == '\0' || disk_kind(path) == PATH_FOLDER || mkdir(path, 0777) == 0) {
        return true;
    }
    char *parent = path_folder(path);
    bool made = disk_make_folder(parent);
    free(parent);
    if (made && mkdir(path, 0777) != 0 && (errno != EEXIST || disk_kind(path) != PATH_FOLDER)) {
        return disk_fail("make the folder", path);
    }
    return made;
}

static bool write_file(const char *path, const void *data, size_t size, bool durably) {
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (file < 0) {
        return false;
    }
    size_t done = 0;
    for (ssize_t count = 0; done < size && (count >= 0 || errno == EINTR);) {
        count = write(file, (const char *)data + done, size - done);
        done += count > 0 ? (size_t)count : 0;
    }
    // Devices and pipes answer EINVAL: they have nothing to make durable.
    bool written = done == size && (!durably || fsync(file) == 0 || errno == EINVAL);
    return close(file) == 0 && written;
}

// A rename is durable only once the folder that records it is.
static void sync_folder_of(const char *path) {
    char *name = path_folder(path);
    int folder = open(name[0] ? name : ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    free(name);
}

static char *draft_for(const char *path, bool durably) {
    int folder_length = (int)(path_name(path) - path);
    return durably ? format_text("%s.%d.tmp", path, (int)gettid())
                   : format_text("%.*s%s%d", folder_length, path, REPLACEMENT, (int)gettid());
}

// Even unasked, ext4 and btrfs store a draft's contents before they store its renaming over another file.
static bool write_by_draft(const char *path, const void *data, size_t size, bool durably) {
    // A rename would replace a device such as /dev/null, or a link, instead of writing through it.
    struct stat status;
    bool is_special = lstat(path, &status) == 0 && !S_ISREG(status.st_mode);
    if (is_special && disk_kind(path) == PATH_OTHER) {
        return write_file(path, data, size, durably) || disk_fail("write", path);
    }
    char *resolved = is_special ? realpath(path, NULL) : NULL;
    const char *target = resolved ? resolved : path;
    char *draft = draft_for(target, durably);
    bool written = write_file(draft, data, size, durably) && rename(draft, target) == 0;
    int cause = errno;
    if (!written) {
        disk_fail("write", path);
        unlink(draft);
    } else if (durably) {
        sync_folder_of(target);
    }
    free(draft);
    free(resolved);
    errno = cause;
    return written;
}

bool disk_write_atomically(const char *path, const void *data, size_t size) {
    return write_by_draft(path, data, size, true);
}

bool disk_replace(const char *path, const void *data, size_t size) {
    return write_by_draft(path, data, size, false);
}

char *disk_draft_for(const char *path) {
    char *start = draft_for(path, false);
    char *draft = format_text("%s-%s", start, path_name(path));
    free(start);
    return draft;
}

bool disk_publish_draft(FILE *file, const char *draft, const char *path) {
    errno = EIO; // That of an earlier write is gone.
    if (fflush(file) == 0 && !ferror(file) && rename(draft, path) == 0) {
        return true;
    }
    disk_fail("write", path);
    unlink(draft);
    return false;
}

bool disk_is_replacement(const char *name) {
    return strncmp(name, REPLACEMENT, strlen(REPLACEMENT)) == 0;
}

void disk_remove_drafts(const char *path) {
    char *folder = path_folder(path);
    const char *name = path_name(path);
    size_t length = strlen(name);
    Names neighbours = disk_list(folder[0] ? folder : ".");
    for (size_t i = 0; i < neighbours.count; i++) {
        const char *neighbour = neighbours.items[i];
        if (strncmp(neighbour, name, length) == 0 && fnmatch(DISK_DRAFT_ENDING, neighbour + length, 0) == 0) {
            char *draft = path_join(folder, neighbour);
            unlink(draft);
            free(draft);
        }
    }
    names_free(&neighbours);
    free(folder);
}
