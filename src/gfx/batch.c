#include "gfx/batch.h"

#include <epoxy/gl.h>
#include <stddef.h>

#include "base/memory.h"
#include "gfx/program.h"
#include "gfx/stream.h"

enum { INDICES_A_QUAD = 6 };

typedef struct {
    const Texture *texture;
    Filter filter;
    int end; // One past its last quad.
} Run;

// Small enough to stay in the processor's cache between being written and being uploaded.
static _Alignas(64) Vertex vertices[4 * BATCH_QUADS];
static Run runs[BATCH_QUADS];
static int run_count;
static unsigned draw_count;
static GLuint vertex_array, index_buffer, nearest_sampler, linear_sampler;

struct Batch batch;

static GLuint create_sampler(GLint filter) {
    GLuint sampler = 0;
    glGenSamplers(1, &sampler);
    glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, filter);
    glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, filter);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return sampler;
}

static const void *buffer_offset(size_t bytes) {
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr): OpenGL takes offsets as pointers.
}

static void describe_attribute(GLuint attribute, GLint count, GLenum type, size_t offset) {
    glVertexAttribPointer(attribute, count, type, type != GL_FLOAT, sizeof(Vertex), buffer_offset(offset));
}

// Every quad has the same two triangles, so the indices are written once and for all.
static void create_indices(void) {
    static const uint16_t corners[INDICES_A_QUAD] = {0, 1, 2, 0, 2, 3};
    uint16_t indices[INDICES_A_QUAD * BATCH_QUADS];
    for (size_t i = 0; i < COUNT_OF(indices); i++) {
        indices[i] = i / INDICES_A_QUAD * 4 + corners[i % INDICES_A_QUAD];
    }
    glGenBuffers(1, &index_buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, index_buffer);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
}

void batch_start(void) {
    glGenVertexArrays(1, &vertex_array);
    glBindVertexArray(vertex_array);
    create_indices();
    stream_start();
    glEnableVertexAttribArray(ATTRIBUTE_POSITION);
    glEnableVertexAttribArray(ATTRIBUTE_UV);
    glEnableVertexAttribArray(ATTRIBUTE_COLOR);
    nearest_sampler = create_sampler(GL_NEAREST);
    linear_sampler = create_sampler(GL_LINEAR);
    batch_discard();
}

void batch_stop(void) {
    glDeleteSamplers(1, &nearest_sampler);
    glDeleteSamplers(1, &linear_sampler);
    stream_stop();
    glDeleteBuffers(1, &index_buffer);
    glDeleteVertexArrays(1, &vertex_array);
}

void batch_discard(void) {
    batch = (struct Batch){.next = vertices, .end = vertices + COUNT_OF(vertices)};
    run_count = 0;
}

static void close_run(void) {
    int end = (int)(batch.next - vertices) / 4;
    if (end > (run_count ? runs[run_count - 1].end : 0)) {
        runs[run_count++] = (Run){batch.texture, batch.filter, end};
    }
}

static void upload(void) {
    size_t start = stream_push(vertices, (size_t)(batch.next - vertices) * sizeof(Vertex));
    describe_attribute(ATTRIBUTE_POSITION, 2, GL_FLOAT, start + offsetof(Vertex, x));
    describe_attribute(ATTRIBUTE_UV, 2, GL_FLOAT, start + offsetof(Vertex, u));
    describe_attribute(ATTRIBUTE_COLOR, 4, GL_UNSIGNED_BYTE, start + offsetof(Vertex, color));
}

void batch_flush(void) {
    close_run();
    if (run_count > 0) {
        upload();
    }
    int first = 0;
    for (const Run *run = runs; run < runs + run_count; first = run++->end) {
        glBindTexture(GL_TEXTURE_2D, run->texture->id);
        glBindSampler(0, run->filter & FILTER_NEAREST ? nearest_sampler : linear_sampler);
        glDrawElements(GL_TRIANGLES, (run->end - first) * INDICES_A_QUAD, GL_UNSIGNED_SHORT,
                       buffer_offset(sizeof(uint16_t) * INDICES_A_QUAD * first));
    }
    draw_count += run_count;
    batch_discard();
}

void batch_begin_run(const Texture *texture, int quads) {
    if (batch.end - batch.next < 4 * quads) {
        batch_flush();
    } else {
        close_run();
    }
    batch.texture = texture;
    batch.filter = FILTER_EITHER;
}

unsigned batch_draw_count(void) {
    return draw_count;
}
