#include "platform/folder_lock.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/failure.h"

enum { TRIES_PER_SECOND = 1000 };

// flock cannot wait for a limited time, and a holder that has been suspended must not hang us.
static bool keep_trying(int descriptor, int seconds) {
    for (int tries = seconds * TRIES_PER_SECOND; flock(descriptor, LOCK_EX | LOCK_NB) != 0; tries--) {
        if (errno != EWOULDBLOCK || tries == 0) {
            return false;
        }
        usleep(1000000 / TRIES_PER_SECOND);
    }
    return true;
}

bool folder_lock(const char *path, int seconds, FolderLock *lock) {
    lock->descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock->descriptor >= 0 && keep_trying(lock->descriptor, seconds)) {
        return true;
    }
    fail("Could not lock '%s': %s.", path, errno == EWOULDBLOCK ? "Another program is holding it" : strerror(errno));
    if (lock->descriptor >= 0) {
        close(lock->descriptor);
    }
    return false;
}

void folder_unlock(FolderLock lock) {
    close(lock.descriptor);
}
