// Each does its work by way of a sibling that is left alone, such as openat for open. They are a convenience and not
// the defence: code that goes round them meets the kernel.
#undef _FORTIFY_SOURCE // Its headers define open as well.
#include "platform/sandbox/detours.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/path.h"
#include "platform/disk.h"
#include "platform/sandbox/errands.h"

static enum { FREE, KERNEL_CHECKS, WE_CHECK } state;

void detours_start(bool kernel_checks) {
    state = kernel_checks ? KERNEL_CHECKS : WE_CHECK;
}

static bool may_try(Errand errand) {
    if (state == WE_CHECK && !errand_is_allowed(errand)) {
        errno = EACCES;
        return false;
    }
    return true;
}

// Landlock also refuses every move between folders, as if they were on different disks.
static int or_by_keeper(int result, Errand errand) {
    if (result >= 0 || state != KERNEL_CHECKS || (errno != EACCES && errno != EXDEV)) {
        return result;
    }
    char *here = disk_working_folder();
    char *path = path_join(here, errand.path), *other = path_join(here, errand.other_path ? errand.other_path : "");
    result = keeper_send((Errand){errand.kind, path, other, errand.flags});
    free(other);
    free(path);
    free(here);
    return result;
}

#define ATTEMPT(call, ...) (may_try((Errand){__VA_ARGS__}) ? or_by_keeper(call, (Errand){__VA_ARGS__}) : -1)

int open(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    mode_t mode = (flags & O_CREAT) || (flags & O_TMPFILE) == O_TMPFILE ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    return ATTEMPT(openat64(AT_FDCWD, path, flags, mode), ERRAND_OPEN, .path = path, .flags = flags);
}

FILE *fopen(const char *path, const char *mode) {
    if (!mode[0] || !strchr("rwa", mode[0])) {
        errno = EINVAL;
        return NULL;
    }
    int flags = (strchr(mode, '+') ? O_RDWR
                 : mode[0] == 'r'  ? O_RDONLY
                                   : O_WRONLY) |
                (mode[0] == 'r' ? 0 : O_CREAT) | (mode[0] == 'w' ? O_TRUNC : 0) | (mode[0] == 'a' ? O_APPEND : 0) |
                (strchr(mode, 'x') ? O_EXCL : 0);
    int file = open(path, flags | O_CLOEXEC, 0666);
    if (file >= 0 && mode[0] == 'a' && !strchr(mode, '+')) {
        lseek(file, 0, SEEK_END);
    }
    return file < 0 ? NULL : fdopen(file, mode);
}

// The folder for such files is not the game's.
FILE *tmpfile(void) {
    int file = memfd_create("tmpfile", MFD_CLOEXEC);
    return file < 0 ? NULL : fdopen(file, "w+");
}

int open64(const char *path, int flags, ...) __attribute__((alias("open"), nonnull(1)));
FILE *fopen64(const char *path, const char *mode) __attribute__((alias("fopen")));
FILE *tmpfile64(void) __attribute__((alias("tmpfile")));

DIR *opendir(const char *path) {
    int folder = open(path, O_RDONLY | O_DIRECTORY | O_NONBLOCK | O_CLOEXEC);
    return folder < 0 ? NULL : fdopendir(folder);
}

int mkdir(const char *path, mode_t mode) {
    return ATTEMPT(mkdirat(AT_FDCWD, path, mode), ERRAND_MAKE_FOLDER, .path = path);
}

int unlink(const char *path) {
    return ATTEMPT(unlinkat(AT_FDCWD, path, 0), ERRAND_REMOVE, .path = path);
}

int rmdir(const char *path) {
    return ATTEMPT(unlinkat(AT_FDCWD, path, AT_REMOVEDIR), ERRAND_REMOVE, .path = path, .flags = AT_REMOVEDIR);
}

int remove(const char *path) {
    return unlink(path) == 0 ? 0 : errno == EISDIR ? rmdir(path) : -1;
}

int rename(const char *from, const char *to) {
    return ATTEMPT(renameat(AT_FDCWD, from, AT_FDCWD, to), ERRAND_RENAME, .path = from, .other_path = to);
}

// The kernel cannot be told which local sockets are safe, so it allows none. A library gets one that leads nowhere,
// which `connect` exchanges for the keeper's.
int socket(int family, int kind, int protocol) {
    int ends[2];
    if (state == FREE || family != AF_UNIX) {
        return (int)syscall(SYS_socket, family, kind, protocol);
    }
    if (socketpair(family, kind, protocol, ends) != 0) {
        return -1;
    }
    close(ends[1]);
    return ends[0];
}

int connect(int descriptor, __CONST_SOCKADDR_ARG given, socklen_t size) {
    const struct sockaddr_un *address = given.__sockaddr_un__;
    int length = (int)size - (int)offsetof(struct sockaddr_un, sun_path);
    if (state == FREE || length <= 0 || address->sun_family != AF_UNIX) {
        return (int)syscall(SYS_connect, descriptor, address, size);
    }
    char *name =
        format_text("%c%.*s", address->sun_path[0] ? address->sun_path[0] : '@', length - 1, address->sun_path + 1);
    int connection = keeper_send((Errand){ERRAND_CONNECT, .path = name});
    free(name);
    if (connection < 0) {
        return -1;
    }
    fcntl(connection, F_SETFL, fcntl(descriptor, F_GETFL));
    dup3(connection, descriptor, O_CLOEXEC);
    close(connection);
    return 0;
}
