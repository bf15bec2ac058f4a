#include "gfx/bound.h"

struct Bound bound;
VertexArray batch_array, draw_array;

void bound_start(void) {
    glGenVertexArrays(1, &batch_array.id);
    glGenVertexArrays(1, &draw_array.id);
}

void bound_stop(void) {
    glDeleteVertexArrays(1, &batch_array.id);
    glDeleteVertexArrays(1, &draw_array.id);
    batch_array = draw_array = (VertexArray){0};
    bound = (struct Bound){.buffers_deleted = bound.buffers_deleted};
}

void bind_texture(int unit, const Texture *texture) {
    if (unit < BOUND_UNITS) {
        if (bound.textures[unit] == texture->id) {
            return;
        }
        bound.textures[unit] = texture->id;
    }
    if (unit > 0) {
        glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    }
    glBindTexture(gl_texture_target(texture->setup.kind), texture->id);
    if (unit > 0) {
        glActiveTexture(GL_TEXTURE0);
    }
}

static void forget(GLuint *binding, GLuint deleted) {
    *binding = *binding == deleted ? 0 : *binding;
}

void delete_buffer(GLuint buffer) {
    glDeleteBuffers(1, &buffer);
    forget(&bound.vertices, buffer);
    forget(&batch_array.indices, buffer);
    forget(&draw_array.indices, buffer);
    bound.buffers_deleted++;
}

void delete_texture(GLuint texture) {
    glDeleteTextures(1, &texture);
    for (int unit = 0; unit < BOUND_UNITS; unit++) {
        forget(&bound.textures[unit], texture);
    }
}
