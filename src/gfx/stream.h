// The buffer through which vertices reach the GPU. It is a ring that is never reallocated, and a part of it is written
// again only once the GPU has read it.
#pragma once

#include <stddef.h>

enum { STREAM_LARGEST_PUSH = 2 << 20 };

void stream_start(void);
void stream_stop(void);
void stream_end_frame(void);
// As GL_ARRAY_BUFFER.
void stream_bind(void);
// Returns where in the buffer the data went.
size_t stream_push(const void *data, size_t size);
