#include "files/file_stream.h"

#include <errno.h>
#include <physfs.h>

#include "base/memory.h"
#include "platform/disk.h"

enum { READ_AHEAD = 8192 };

struct FileStream {
    PHYSFS_File *mounted; // Either this or the next.
    FILE *real;
    int64_t position;
    int64_t size; // When last measured. The file may have grown since.
    bool reads_ahead;
};

static FileStream *create(FileStream opened) {
    FileStream *stream = NEW(FileStream);
    *stream = opened;
    file_stream_size(stream);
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

FileStream *file_stream_open_mounted(const char *path) {
    PHYSFS_File *file = PHYSFS_openRead(path);
    if (!file) {
        fail_with(PHYSFS_getLastErrorCode());
        return NULL;
    }
    return create((FileStream){.mounted = file});
}

FileStream *file_stream_open_real(const char *path, const char *mode) {
    FILE *file = fopen(path, (char[]){mode[0], 'e', '\0'});
    if (!file) {
        file_stream_fail_with_errno();
        return NULL;
    }
    return create((FileStream){.real = file, .position = mode[0] == 'a' ? disk_size_of(file) : 0});
}

bool file_stream_close(FileStream *stream) {
    bool closed = stream->real ? fclose(stream->real) == 0 : PHYSFS_close(stream->mounted);
    free(stream);
    return closed;
}

int64_t file_stream_size(FileStream *stream) {
    int64_t size = stream->real ? disk_size_of(stream->real) : PHYSFS_fileLength(stream->mounted);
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
    bool moved = stream->real ? fseeko(stream->real, position, SEEK_SET) == 0
                              : PHYSFS_seek(stream->mounted, (PHYSFS_uint64)position);
    stream->position = moved ? position : stream->position;
    return moved;
}

static int64_t read_into(FileStream *stream, uint8_t *data, int64_t count) {
    if (stream->real) {
        clearerr(stream->real);
        return (int64_t)fread(data, 1, (size_t)count, stream->real);
    }
    if (!stream->reads_ahead && count < READ_AHEAD && stream->position + count < stream->size) {
        stream->reads_ahead = PHYSFS_setBuffer(stream->mounted, READ_AHEAD);
    }
    return PHYSFS_readBytes(stream->mounted, data, (PHYSFS_uint64)count);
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
    int64_t given = read_into(stream, data, count);
    stream->position += given > 0 ? given : 0;
    if (given != count) {
        free(data);
        return fail("Could not read '%s': the file or its archive is damaged.", name);
    }
    data[count] = 0;
    *contents = (Bytes){data, (size_t)count};
    return true;
}

bool file_stream_write(FileStream *stream, Text text) {
    size_t written = fwrite(text.chars, 1, text.length, stream->real);
    stream->position += (int64_t)written;
    return written == text.length;
}

bool file_stream_flush(FileStream *stream) {
    return fflush(stream->real) == 0;
}
