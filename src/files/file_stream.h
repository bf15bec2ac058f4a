// An open file, to read or write a piece at a time: one of the game's, or a real one.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

#include "base/bytes.h"

typedef struct FileStream FileStream;

#define FILE_STREAM_ALL INT64_MAX

// The failure of these is a phrase: "permission denied".

// For reading, by its path among the archives. See files_open_stream.
FileStream *file_stream_open_packed(const char *path);
// `mode` is "r", "w" or "a".
FileStream *file_stream_open_real(const char *path, const char *mode);
// Fails with the phrase for errno.
bool file_stream_fail_with_errno(void);

// Adds one to a count, until the stream is closed.
void file_stream_count_in(FileStream *stream, atomic_int *count);
// False if what was written could not all be stored. It is closed either way.
bool file_stream_close(FileStream *stream);

int64_t file_stream_size(FileStream *stream);
int64_t file_stream_position(const FileStream *stream);
bool file_stream_is_at_end(FileStream *stream);
bool file_stream_seek(FileStream *stream, int64_t position);

// Reads `most` bytes or all that are left, and puts a zero byte after them. `name` is for the failure.
bool file_stream_read(FileStream *stream, const char *name, int64_t most, Bytes *contents);
// Reads from the start, and leaves the position as it was.
bool file_stream_read_whole(FileStream *stream, const char *name, Bytes *contents);
bool file_stream_write(FileStream *stream, Text text);
// The same, but it may wait in memory until the next flush, seek or write.
bool file_stream_queue(FileStream *stream, Text text);
bool file_stream_flush(FileStream *stream);
