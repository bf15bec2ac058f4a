#include "gfx/draw.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "gfx/batch.h"
#include "gfx/bound.h"
#include "gfx/pipeline.h"
#include "gfx/stream.h"

enum { MOST_INPUTS = 32 };

struct Buffer {
    GLuint id;
    GLenum target, usage;
    size_t size;
};

// What one input of the vertex array reads.
typedef struct {
    const Buffer *buffer; // NULL for the stream.
    uint64_t buffers_deleted;
    size_t offset;
    int stride, components;
    AttributeType type;
} Source;

static Source sources[MOST_INPUTS];
static uint32_t enabled_inputs, instanced_inputs; // A bit for each location.
static bool is_white;                             // The colour for a draw that has none. One that has may spoil it.

void draws_release(void) {
    memset(sources, 0, sizeof sources);
    enabled_inputs = instanced_inputs = 0;
    is_white = false;
}

static void bind_draw_array(void) {
    is_white &= bound.vertex_array == &draw_array;
    bind_vertex_array(&draw_array);
}

// The binding of indices belongs to a vertex array, so the batch's must not be the one in force.
static void bind_buffer(const Buffer *buffer) {
    if (buffer->target == GL_ARRAY_BUFFER) {
        bind_vertices(buffer->id);
    } else {
        bind_draw_array();
        bind_indices(buffer->id);
    }
}

Buffer *buffer_create(BufferKind kind, size_t size, BufferUsage usage) {
    static const GLenum usages[] = {GL_STREAM_DRAW, GL_DYNAMIC_DRAW, GL_STATIC_DRAW};
    Buffer *buffer = NEW(Buffer);
    *buffer = (Buffer){0, kind == BUFFER_INDICES ? GL_ELEMENT_ARRAY_BUFFER : GL_ARRAY_BUFFER, usages[usage], size};
    glGenBuffers(1, &buffer->id);
    bind_buffer(buffer);
    gl_forget_errors();
    glBufferData(buffer->target, (GLsizeiptr)size, NULL, buffer->usage);
    if (glGetError() != GL_NO_ERROR) {
        buffer_destroy(buffer);
        fail("The graphics driver has no room for a buffer of %zu bytes.", size);
        return NULL;
    }
    return buffer;
}

void buffer_destroy(Buffer *buffer) {
    if (buffer) {
        delete_buffer(buffer->id);
        free(buffer);
    }
}

void buffer_write(Buffer *buffer, size_t offset, const void *data, size_t size) {
    bind_buffer(buffer);
    glBufferSubData(buffer->target, (GLintptr)offset, (GLsizeiptr)size, data);
}

void buffer_renew(Buffer *buffer, const void *data, size_t size) {
    bind_buffer(buffer);
    glBufferData(buffer->target, (GLsizeiptr)buffer->size, size == buffer->size ? data : NULL, buffer->usage);
    if (size < buffer->size) {
        buffer_write(buffer, 0, data, size);
    }
}

static void switch_inputs(uint32_t enabled, uint32_t instanced) {
    for (uint32_t changed = enabled ^ enabled_inputs; changed; changed &= changed - 1) {
        GLuint input = (GLuint)__builtin_ctz(changed);
        (enabled >> input & 1 ? glEnableVertexAttribArray : glDisableVertexAttribArray)(input);
    }
    for (uint32_t changed = instanced ^ instanced_inputs; changed; changed &= changed - 1) {
        GLuint input = (GLuint)__builtin_ctz(changed);
        glVertexAttribDivisor(input, instanced >> input & 1);
    }
    bool has_colors = enabled >> ATTRIBUTE_COLOR & 1;
    if (!has_colors && !is_white) {
        glVertexAttrib4f(ATTRIBUTE_COLOR, 1, 1, 1, 1);
    }
    is_white = !has_colors;
    enabled_inputs = enabled;
    instanced_inputs = instanced;
}

static void point_input(int input, const Attribute *attribute, size_t offset) {
    static const GLenum types[] = {GL_UNSIGNED_BYTE, GL_UNSIGNED_SHORT, GL_FLOAT};
    Source *source = &sources[input];
    if (source->buffer == attribute->buffer && source->buffers_deleted == bound.buffers_deleted &&
        source->offset == offset && source->stride == attribute->stride &&
        source->components == attribute->components && source->type == attribute->type) {
        return;
    }
    *source = (Source){attribute->buffer, bound.buffers_deleted, offset,
                       attribute->stride, attribute->components, attribute->type};
    if (attribute->buffer) {
        bind_vertices(attribute->buffer->id);
    } else {
        stream_bind();
    }
    glVertexAttribPointer((GLuint)input, attribute->components, types[attribute->type],
                          attribute->type != ATTRIBUTE_FLOAT, attribute->stride, gl_offset(offset));
}

// `own_start` is where in the stream the draw's own vertices are.
static void connect(const Draw *draw, const Program *program, size_t own_start, size_t first_vertex) {
    uint32_t enabled = 0, instanced = 0;
    for (const Attribute *attribute = draw->attributes; attribute < draw->attributes + draw->attribute_count;
         attribute++) {
        int input = program_input(program, attribute->name);
        if (input < 0 || input >= MOST_INPUTS) {
            continue;
        }
        size_t offset = attribute->offset + (attribute->per_instance ? 0 : first_vertex * (size_t)attribute->stride);
        point_input(input, attribute, attribute->buffer ? offset : offset + own_start);
        enabled |= 1U << input;
        instanced = (instanced & ~(1U << input)) | (uint32_t)attribute->per_instance << input;
    }
    switch_inputs(enabled, instanced);
}

static void draw_quads(const Draw *draw, const Program *program, size_t own_start) {
    batch_bind_indices();
    for (int done = 0; done < draw->count / 4; done += BATCH_QUADS) {
        connect(draw, program, own_start, (size_t)draw->first + 4 * (size_t)done);
        glDrawElements(GL_TRIANGLES, 6 * smaller_int(draw->count / 4 - done, BATCH_QUADS), GL_UNSIGNED_SHORT, NULL);
    }
}

static void draw_primitives(const Draw *draw, const Program *program, size_t own_start) {
    static const GLenum modes[] = {GL_TRIANGLE_FAN, GL_TRIANGLE_STRIP, GL_TRIANGLES, GL_POINTS};
    int instances = larger_int(draw->instances, 1);
    connect(draw, program, own_start, 0);
    if (draw->indices) {
        bind_indices(draw->indices->id);
        glDrawElementsInstanced(modes[draw->primitive], draw->count,
                                draw->wide_indices ? GL_UNSIGNED_INT : GL_UNSIGNED_SHORT,
                                gl_offset((size_t)draw->first * (draw->wide_indices ? 4 : 2)), instances);
    } else {
        glDrawArraysInstanced(modes[draw->primitive], draw->first, draw->count, instances);
    }
}

void gfx_draw(const Draw *draw) {
    if (draw->count <= 0 || !pipeline_catch_up()) {
        return;
    }
    bind_draw_array();
    size_t own_start = draw->vertices ? stream_push(draw->vertices, draw->vertices_size) : 0;
    const Program *program = pipeline_prepare(draw);
    bind_sampler(0);
    (draw->primitive == PRIMITIVE_QUADS ? draw_quads : draw_primitives)(draw, program, own_start);
    gfx_counts.draws++;
}
