// The buffer through which vertices and indices reach the GPU. It is a ring that is never reallocated, and a part of it
// is written again only once the GPU has read it.
#pragma once

#include <stddef.h>

// The grain is the size of one of the batch's quads.
enum { STREAM_LARGEST_PUSH = 2 << 20, STREAM_GRAIN = 80 };

void stream_start(void);
void stream_stop(void);
void stream_end_frame(void);
// As GL_ARRAY_BUFFER.
void stream_bind(void);
// As GL_ELEMENT_ARRAY_BUFFER, of the vertex array in force.
void stream_bind_as_indices(void);

// Room for all that one draw needs, to be written in order and never read, and then closed. `offset` is where in the
// buffer it is: a multiple of STREAM_GRAIN.
void *stream_open(size_t size, size_t *offset);
void stream_close(void);
// All three at once. Returns the offset.
size_t stream_push(const void *data, size_t size);
