#include "platform/descriptor.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

int descriptor_open(const char *path) {
    return open(path, O_RDONLY | O_CLOEXEC);
}

void descriptor_close(int descriptor) {
    close(descriptor);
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
