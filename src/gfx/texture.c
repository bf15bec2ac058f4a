#include "gfx/texture.h"

#include <epoxy/gl.h>

#include "base/memory.h"
#include "gfx/batch.h"

bool texture_size_is_allowed(int width, int height) {
    GLint longest = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &longest);
    if (width > longest || height > longest) {
        return fail("%dx%d is past this graphics card's limit of %d pixels a side.", width, height, longest);
    }
    return bitmap_size_is_allowed(width, height);
}

Texture *texture_create(int width, int height, const Color *pixels) {
    Texture *texture = NEW(Texture);
    *texture = (Texture){.width = width, .height = height, .texel_width = 1.0f / width, .texel_height = 1.0f / height};
    glGenTextures(1, &texture->id);
    glBindTexture(GL_TEXTURE_2D, texture->id);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    return texture;
}

void texture_destroy(Texture *texture) {
    if (texture) {
        batch_flush();
        glDeleteTextures(1, &texture->id);
        free(texture);
    }
}

void texture_write(Texture *texture, int x, int y, Bitmap bitmap) {
    glBindTexture(GL_TEXTURE_2D, texture->id);
    glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, bitmap.width, bitmap.height, GL_RGBA, GL_UNSIGNED_BYTE, bitmap.pixels);
}
