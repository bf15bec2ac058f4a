// File, which is one of the game's or a saved one, and DroppedFile, which is anywhere. Threads may share one. Failures
// are in LÖVE's words.
#pragma once

#include "api/love/object.h"
#include "files/file_stream.h"
#include "platform/thread.h"

typedef enum { FILE_CLOSED, FILE_READING, FILE_WRITING, FILE_APPENDING } FileMode;
typedef enum { FILE_BUFFER_NONE, FILE_BUFFER_LINE, FILE_BUFFER_FULL } FileBuffering;

typedef struct {
    Object object;
    Monitor *guard; // Of what may change, though an atomic field may be read without it.
    FileStream *stream;
    _Atomic FileMode mode;
    _Atomic FileBuffering buffering;
    _Atomic double buffer_size;
    size_t buffered;
    char name[];
} File;

extern const ObjectType file_type, dropped_file_type;

File *file_create(const char *name);
// The game may also mount it from then on.
File *dropped_file_create(const char *path);

// The file must be closed.
bool file_open(File *file, FileMode mode);
// False if it was closed already, or if what was written could not be stored.
bool file_close(File *file);
// A closed file is opened just for this. `most` may be FILE_STREAM_ALL.
bool file_read(File *file, int64_t most, Bytes *contents);
// Reads from the start, whatever the file's mode and position, and changes neither.
bool file_read_whole(const File *file, Bytes *contents);
bool file_write(File *file, Text text);
bool file_flush(File *file);
// -1 on failure.
int64_t file_size(File *file);
