#include "api/love/filesystem/file.h"

#include "api/love/filesystem/mounts.h"
#include "api/love/filesystem/storage.h"
#include "base/memory.h"
#include "files/files.h"
#include "platform/sandbox/sandbox.h"

static void finish_file(void *object) {
    File *file = object;
    if (file->stream) {
        file_stream_close(file->stream);
    }
    monitor_destroy(file->guard);
}

const ObjectType file_type = {.name = "File", .parent = &object_type, .finish = finish_file};
const ObjectType dropped_file_type = {.name = "DroppedFile", .parent = &file_type};

static File *create(const ObjectType *type, const char *name) {
    size_t name_size = strlen(name) + 1;
    File *file = object_create(type, sizeof *file + name_size);
    memcpy(file->name, name, name_size);
    file->guard = monitor_create();
    return file;
}

File *file_create(const char *name) {
    return create(&file_type, name);
}

File *dropped_file_create(const char *path) {
    mounts_receive_drop(path);
    return create(&dropped_file_type, path);
}

static FileStream *open_stream(const File *file, FileMode mode) {
    const char *letter = mode == FILE_READING ? "r" : mode == FILE_WRITING ? "w" : "a";
    if (file->object.type != &dropped_file_type) {
        return mode == FILE_READING ? files_open_stream(file->name) : storage_open(file->name, letter);
    }
    if (!sandbox_check_path(file->name, mode == FILE_READING ? MAY_READ : MAY_WRITE)) {
        return NULL;
    }
    FileStream *stream = file_stream_open_real(file->name, letter);
    if (!stream) {
        fail("Could not open file %s (%s)", file->name, failure());
    }
    return stream;
}

bool file_open(File *file, FileMode mode) {
    HOLD(file->guard);
    file->stream = open_stream(file, mode);
    file->mode = file->stream ? mode : FILE_CLOSED;
    return file->stream != NULL;
}

bool file_close(File *file) {
    HOLD(file->guard);
    bool closed = file->stream && file_stream_close(file->stream);
    file->stream = NULL;
    file->mode = FILE_CLOSED;
    return closed;
}

static bool read_from_start(const File *file, int64_t most, Bytes *contents) {
    FileStream *stream = open_stream(file, FILE_READING);
    if (!stream) {
        return false;
    }
    bool done = file_stream_read(stream, file->name, most, contents);
    file_stream_close(stream);
    return done;
}

bool file_read_whole(const File *file, Bytes *contents) {
    HOLD(file->guard);
    return file->mode == FILE_READING ? file_stream_read_whole(file->stream, file->name, contents)
                                      : read_from_start(file, FILE_STREAM_ALL, contents);
}

bool file_read(File *file, int64_t most, Bytes *contents) {
    HOLD(file->guard);
    if (most < 0) {
        return fail("Invalid read size.");
    }
    return file->mode == FILE_CLOSED    ? read_from_start(file, most, contents)
           : file->mode == FILE_READING ? file_stream_read(file->stream, file->name, most, contents)
                                        : fail("File is not opened for reading.");
}

static bool check_writing(const File *file) {
    return file->mode >= FILE_WRITING || fail("File is not opened for writing.");
}

bool file_flush(File *file) {
    HOLD(file->guard);
    file->buffered = 0;
    return check_writing(file) && (file_stream_flush(file->stream) || fail("Data could not be written."));
}

bool file_write(File *file, Text text) {
    HOLD(file->guard);
    if (!check_writing(file)) {
        return false;
    }
    file->buffered += text.length;
    bool is_due = file->buffering == FILE_BUFFER_NONE || (double)file->buffered > file->buffer_size ||
                  (file->buffering == FILE_BUFFER_LINE && memchr(text.chars, '\n', text.length));
    file->buffered = is_due ? 0 : file->buffered;
    return (is_due ? file_stream_write : file_stream_queue)(file->stream, text) || fail("Data could not be written.");
}

int64_t file_size(File *file) {
    HOLD(file->guard);
    if (file->stream) {
        return file_stream_size(file->stream);
    }
    if (!file_open(file, FILE_READING)) {
        return -1;
    }
    int64_t size = file_stream_size(file->stream);
    file_close(file);
    return size;
}
