#include "gfx/stream.h"

#include <string.h>

#include "gfx/bound.h"

enum { PARTS = 3, PART_SIZE = 3 * STREAM_LARGEST_PUSH / STREAM_GRAIN * STREAM_GRAIN };
// A game that draws little touches only this much of each part, and so spares the kernel finding memory for the rest.
enum { WELL_USED = 1 << 17 };

static struct {
    GLuint buffer;
    char *mapped; // NULL where the driver cannot keep a buffer mapped.
    GLsync fences[PARTS];
    int part;
    size_t used; // Of that part.
} stream;

void stream_start(void) {
    const GLbitfield access = GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;
    glGenBuffers(1, &stream.buffer);
    stream_bind();
    if (epoxy_has_gl_extension("GL_ARB_buffer_storage") || epoxy_has_gl_extension("GL_EXT_buffer_storage")) {
        glBufferStorage(GL_ARRAY_BUFFER, PARTS * PART_SIZE, NULL, access);
        stream.mapped = glMapBufferRange(GL_ARRAY_BUFFER, 0, PARTS * PART_SIZE, access);
    } else {
        glBufferData(GL_ARRAY_BUFFER, PARTS * PART_SIZE, NULL, GL_STREAM_DRAW);
    }
}

void stream_stop(void) {
    for (int part = 0; part < PARTS; part++) {
        glDeleteSync(stream.fences[part]);
    }
    delete_buffer(stream.buffer);
    stream = (__typeof__(stream)){0};
}

static void enter_next_part(void) {
    stream.fences[stream.part] = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    stream.part = (stream.part + 1) % PARTS;
    stream.used = 0;
    GLsync *fence = &stream.fences[stream.part];
    if (*fence) {
        glClientWaitSync(*fence, GL_SYNC_FLUSH_COMMANDS_BIT, GL_TIMEOUT_IGNORED);
        glDeleteSync(*fence);
        *fence = NULL;
    }
}

// A fence in the middle of a frame makes a software renderer go over the picture twice, so parts change here if they
// can.
void stream_end_frame(void) {
    if (stream.used >= WELL_USED) {
        enter_next_part();
    }
}

void stream_bind(void) {
    bind_vertices(stream.buffer);
}

void stream_bind_as_indices(void) {
    bind_indices(stream.buffer);
}

void *stream_open(size_t size, size_t *offset) {
    if (stream.used + size > PART_SIZE) {
        enter_next_part();
    }
    *offset = stream.part * PART_SIZE + stream.used;
    stream.used += (size + STREAM_GRAIN - 1) / STREAM_GRAIN * STREAM_GRAIN;
    if (stream.mapped) {
        return stream.mapped + *offset;
    }
    stream_bind();
    const GLbitfield access = GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_RANGE_BIT | GL_MAP_UNSYNCHRONIZED_BIT;
    return glMapBufferRange(GL_ARRAY_BUFFER, (GLintptr)*offset, (GLsizeiptr)size, access);
}

void stream_close(void) {
    if (!stream.mapped) {
        glUnmapBuffer(GL_ARRAY_BUFFER);
    }
}

size_t stream_push(const void *data, size_t size) {
    size_t offset = 0;
    memcpy(stream_open(size, &offset), data, size);
    stream_close();
    return offset;
}
