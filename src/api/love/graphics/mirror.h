// Bytes that a script may change at any time, with a copy on the GPU that catches up when it is next needed.
#pragma once

#include <stdint.h>

#include "api/love/enum.h"
#include "gfx/draw.h"

enum { MIRROR_LARGEST = 1 << 30 };

typedef struct {
    BufferKind kind;
    BufferUsage usage;
    uint8_t *bytes;
    size_t size;
    Buffer *buffer;
    size_t stale_from, stale_to;
    size_t spare; // Bytes at the end that will be changed before anything draws them.
} Mirror;

extern const Enum buffer_usage_enum;

// Keeps the bytes that fit, and adds zeros. Fails, having changed nothing, past MIRROR_LARGEST.
bool mirror_resize(Mirror *mirror, size_t size);
void mirror_release(Mirror *mirror);

// For writing to.
static inline void *mirror_change(Mirror *mirror, size_t offset, size_t size) {
    mirror->stale_from = offset < mirror->stale_from ? offset : mirror->stale_from;
    mirror->stale_to = offset + size > mirror->stale_to ? offset + size : mirror->stale_to;
    return mirror->bytes + offset;
}

// Sends the changes now, if there is a copy on the GPU yet.
void mirror_catch_up(Mirror *mirror);
// NULL is a failure.
const Buffer *mirror_buffer(Mirror *mirror);
