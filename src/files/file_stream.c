#include "files/file_stream.h"

#include <errno.h>
#include <physfs.h>

#include "base/memory.h"
#include "platform/descriptor.h"
#include "platform/disk.h"

enum { READ_AHEAD = 8192 };

struct FileStream {
    PHYSFS_File *packed; // Either this or the next.
    int real;
    int64_t position;
    int64_t size;   // When last measured, if ever. The file may have grown since.
    uint8_t *ahead; // Small reads come out of this, which holds the bytes from `ahead_start` to `ahead_end`.
    int64_t ahead_start, ahead_end;
    FILE *queue; // Of the last `queued` bytes before the position. The C library stores them even if the game exits.
    int64_t queued;
    atomic_int *count;
};

static FileStream *create(FileStream opened) {
    FileStream *stream = reallocate(NULL, sizeof *stream);
    *stream = opened;
    return stream;
}

static bool fail_with(PHYSFS_ErrorCode code) {
    return fail("%s", PHYSFS_getErrorByCode(code));
}

bool file_stream_fail_with_errno(void) {
    switch (errno) {
    case ENOENT:
    case ENOTDIR:
        return fail_with(PHYSFS_ERR_NOT_FOUND);
    case EISDIR:
        return fail_with(PHYSFS_ERR_NOT_A_FILE);
    case EACCES:
        return fail_with(PHYSFS_ERR_PERMISSION);
    case EINVAL:
    case ENAMETOOLONG:
        return fail_with(PHYSFS_ERR_BAD_FILENAME);
    default:
        return fail("%s", strerror(errno));
    }
}

FileStream *file_stream_open_packed(const char *path) {
    PHYSFS_File *file = PHYSFS_openRead(path);
    if (!file) {
        fail_with(PHYSFS_getLastErrorCode());
        return NULL;
    }
    return create((FileStream){.packed = file});
}

FileStream *file_stream_open_real(const char *path, const char *mode) {
    int real = descriptor_open(path, mode[0]);
    if (real < 0) {
        file_stream_fail_with_errno();
        return NULL;
    }
    FileStream *stream = create((FileStream){.real = real});
    stream->position = mode[0] == 'a' ? file_stream_size(stream) : 0;
    return stream;
}

void file_stream_count_in(FileStream *stream, atomic_int *count) {
    stream->count = count;
    ++*count;
}

bool file_stream_close(FileStream *stream) {
    bool is_stored = !stream->queue || fclose(stream->queue) == 0;
    is_stored &= stream->packed ? PHYSFS_close(stream->packed) != 0 : descriptor_close(stream->real);
    if (stream->count) {
        --*stream->count;
    }
    free(stream->ahead);
    free(stream);
    return is_stored;
}

int64_t file_stream_size(FileStream *stream) {
    int64_t size = stream->packed ? PHYSFS_fileLength(stream->packed) : descriptor_length(stream->real);
    stream->size = size > 0 ? size : 0;
    return stream->size;
}

int64_t file_stream_position(const FileStream *stream) {
    return stream->position;
}

bool file_stream_is_at_end(FileStream *stream) {
    return stream->position >= stream->size && stream->position >= file_stream_size(stream);
}

bool file_stream_seek(FileStream *stream, int64_t position) {
    bool moved = stream->packed ? position <= file_stream_size(stream) : file_stream_flush(stream);
    stream->position = moved ? position : stream->position;
    return moved;
}

static int64_t fetch(const FileStream *stream, int64_t position, uint8_t *data, int64_t count) {
    if (!stream->packed) {
        return descriptor_read(stream->real, position, data, count);
    }
    bool is_there = PHYSFS_tell(stream->packed) == position || PHYSFS_seek(stream->packed, (PHYSFS_uint64)position);
    int64_t given = is_there ? PHYSFS_readBytes(stream->packed, data, (PHYSFS_uint64)count) : 0;
    return given > 0 ? given : 0;
}

// Moves on by as much of `count` as was read ahead, and gives how much that is.
static int64_t take_ahead(FileStream *stream, uint8_t *data, int64_t count) {
    int64_t held = stream->position < stream->ahead_start ? 0 : stream->ahead_end - stream->position;
    if (held <= 0) {
        return 0;
    }
    count = held < count ? held : count;
    memcpy(data, stream->ahead + (stream->position - stream->ahead_start), (size_t)count);
    stream->position += count;
    return count;
}

// Nothing is fetched twice on the way forward, since to go back in a packed file is to unpack it from its start.
static int64_t read_into(FileStream *stream, uint8_t *data, int64_t count) {
    int64_t done = take_ahead(stream, data, count), wanted = count - done, left = stream->size - stream->position;
    if (wanted == 0) {
        return done;
    }
    if (wanted >= READ_AHEAD || wanted >= left) {
        int64_t given = fetch(stream, stream->position, data + done, wanted);
        stream->position += given;
        return done + given;
    }
    stream->ahead = stream->ahead ? stream->ahead : reallocate(NULL, READ_AHEAD);
    stream->ahead_start = stream->position;
    stream->ahead_end =
        stream->position + fetch(stream, stream->position, stream->ahead, left < READ_AHEAD ? left : READ_AHEAD);
    return done + take_ahead(stream, data + done, wanted);
}

bool file_stream_read(FileStream *stream, const char *name, int64_t most, Bytes *contents) {
    int64_t left = stream->size - stream->position;
    left = most > left ? file_stream_size(stream) - stream->position : most;
    int64_t count = left < 0 ? 0 : left < most ? left : most;
    if (count > DISK_LARGEST_FILE) {
        return fail("'%s' is larger than the limit of 1 GiB.", name);
    }
    if (!memory_has_room((double)count)) {
        return fail("Could not read '%s'. %s", name, failure());
    }
    uint8_t *data = reallocate(NULL, (size_t)count + 1);
    if (read_into(stream, data, count) != count) {
        free(data);
        return fail("Could not read '%s': the file or its archive is damaged.", name);
    }
    data[count] = 0;
    *contents = (Bytes){data, (size_t)count};
    return true;
}

bool file_stream_read_whole(FileStream *stream, const char *name, Bytes *contents) {
    int64_t position = stream->position;
    stream->position = stream->ahead_end = 0;
    bool done = file_stream_read(stream, name, FILE_STREAM_ALL, contents);
    stream->position = position;
    return done;
}

bool file_stream_write(FileStream *stream, Text text) {
    int64_t written = file_stream_flush(stream)
                          ? descriptor_write(stream->real, stream->position, text.chars, (int64_t)text.length)
                          : 0;
    stream->position += written;
    return written == (int64_t)text.length;
}

static ssize_t store_queued(void *cookie, const char *data, size_t size) {
    FileStream *stream = cookie;
    int64_t position = stream->position - stream->queued;
    stream->queued -= (int64_t)size;
    return descriptor_write(stream->real, position, data, (int64_t)size);
}

bool file_stream_queue(FileStream *stream, Text text) {
    if (!stream->queue) {
        stream->queue = fopencookie(stream, "w", (cookie_io_functions_t){.write = store_queued});
    }
    stream->position += (int64_t)text.length;
    stream->queued += (int64_t)text.length;
    return stream->queue && fwrite(text.chars, 1, text.length, stream->queue) == text.length;
}

bool file_stream_flush(FileStream *stream) {
    bool is_stored = stream->queued == 0 || fflush(stream->queue) == 0;
    stream->queued = 0; // After a failure the C library has dropped the rest.
    return is_stored;
}
