#include "platform/descriptor.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

int descriptor_open(const char *path, char mode) {
    int flags = mode == 'r' ? O_RDONLY : O_WRONLY | O_CREAT | (mode == 'a' ? O_APPEND : O_TRUNC);
    return open(path, flags | O_CLOEXEC, 0666);
}

bool descriptor_close(int descriptor) {
    return close(descriptor) == 0;
}

int64_t descriptor_length(int descriptor) {
    return lseek(descriptor, 0, SEEK_END);
}

int64_t descriptor_read(int descriptor, int64_t position, uint8_t *data, int64_t count) {
    int64_t done = 0;
    for (ssize_t piece = 1; done < count && piece > 0; done += piece > 0 ? piece : 0) {
        piece = TEMP_FAILURE_RETRY(pread(descriptor, data + done, (size_t)(count - done), position + done));
    }
    return done;
}

// The C library's pwrite would make ready for the thread to be cancelled, which none ever is.
int64_t descriptor_write(int descriptor, int64_t position, const char *data, int64_t count) {
    int64_t done = 0;
    for (ssize_t piece = 1; done < count && piece > 0; done += piece > 0 ? piece : 0) {
        piece = TEMP_FAILURE_RETRY(syscall(SYS_pwrite64, descriptor, data + done, count - done, position + done));
        if (piece < 0 && errno == ESPIPE) {
            piece = TEMP_FAILURE_RETRY(write(descriptor, data + done, (size_t)(count - done)));
        }
    }
    return done;
}
