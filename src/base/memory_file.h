// Bytes in memory, read the way that the decoding libraries expect to read a file.
#pragma once

#include <stdio.h>

#include "base/bytes.h"

typedef struct {
    Bytes bytes;
    int64_t offset;
} MemoryFile;

static inline size_t memory_file_read(MemoryFile *file, void *into, size_t size) {
    if ((size_t)file->offset >= file->bytes.size) {
        return 0;
    }
    size_t left = file->bytes.size - file->offset;
    size_t count = size < left ? size : left;
    memcpy(into, file->bytes.data + file->offset, count);
    file->offset += (int64_t)count;
    return count;
}

// As lseek.
static inline int64_t memory_file_seek(MemoryFile *file, int64_t offset, int whence) {
    int64_t base = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? file->offset : (int64_t)file->bytes.size;
    if (offset < -base || offset > INT64_MAX - base) {
        return -1;
    }
    return file->offset = base + offset;
}
