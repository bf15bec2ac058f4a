// What is bound in OpenGL. A driver takes a lock and looks a name up even to bind what is bound already, so these reach
// it only with a change. For this folder only, which binds and deletes these things in no other way.
#pragma once

#include "gfx/gl.h"

enum { BOUND_UNITS = 32 };

typedef struct {
    GLuint id, indices;
} VertexArray;

extern struct Bound {
    VertexArray *vertex_array;
    GLuint vertices, sampler;
    GLuint textures[BOUND_UNITS]; // The last of any kind on each unit.
    uint64_t buffers_deleted;     // After which a name may stand for another buffer.
} bound;

// The batch's, and the one for all other draws.
extern VertexArray batch_array, draw_array;

void bound_start(void);
void bound_stop(void);

static inline void bind_vertex_array(VertexArray *array) {
    if (array != bound.vertex_array) {
        glBindVertexArray(array->id);
        bound.vertex_array = array;
    }
}

static inline void bind_vertices(GLuint buffer) {
    if (buffer != bound.vertices) {
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        bound.vertices = buffer;
    }
}

// To the vertex array in force.
static inline void bind_indices(GLuint buffer) {
    if (buffer != bound.vertex_array->indices) {
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer);
        bound.vertex_array->indices = buffer;
    }
}

// For unit 0, where 0 is the texture's own way of sampling.
static inline void bind_sampler(GLuint sampler) {
    if (sampler != bound.sampler) {
        glBindSampler(0, sampler);
        bound.sampler = sampler;
    }
}

// Unit 0 is left active.
void bind_texture(int unit, const Texture *texture);

void delete_buffer(GLuint buffer);
void delete_texture(GLuint texture);
