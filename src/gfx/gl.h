// OpenGL, and its names for the renderer's ideas. For this folder only.
#pragma once

#include <epoxy/gl.h>

#include "gfx/texture.h"

// All zeros for a format that OpenGL has no name for.
typedef struct {
    GLenum internal;
    GLenum srgb;           // Its twin that holds sRGB, if it has one.
    GLenum channels, type; // Unless it is compressed.
} GlFormat;

GlFormat gl_format(PixelFormat format);
GLenum gl_texture_target(TextureKind kind);
GLenum gl_compare(Compare compare);
// For the tests in which OpenGL has the stored value on the right.
GLenum gl_compare_reversed(Compare compare);

static inline void gl_switch(GLenum capability, bool on) {
    (on ? glEnable : glDisable)(capability);
}

static inline const void *gl_offset(size_t bytes) {
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr): OpenGL takes offsets as pointers.
}

static inline void gl_forget_errors(void) {
    for (GLenum error = glGetError(); error != GL_NO_ERROR && error != GL_CONTEXT_LOST; error = glGetError()) {
    }
}
