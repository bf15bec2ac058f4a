#include "gfx/program.h"

#include <epoxy/gl.h>

#include "base/embed.h"
#include "base/memory.h"

EMBED(batch_source, "gfx/batch.glsl")

enum { LOG_SIZE = 2048 };

static Program built_in[BUILT_IN_PROGRAM_COUNT];

static bool attach_stage(GLuint program, GLenum stage, const char *definitions, const char *source) {
    const char *parts[] = {
        epoxy_is_desktop_gl() ? "#version 330 core\n" : "#version 300 es\nprecision highp float;\n",
        stage == GL_VERTEX_SHADER ? "#define VERTEX\n" : "#define PIXEL\n",
        definitions,
        source,
    };
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, COUNT_OF(parts), parts, NULL);
    glCompileShader(shader);
    GLint compiled = false;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        char log[LOG_SIZE] = "";
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        fail("The graphics driver could not compile a shader: %s", log);
    }
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return compiled;
}

static bool link(GLuint program) {
    glBindAttribLocation(program, ATTRIBUTE_POSITION, "position");
    glBindAttribLocation(program, ATTRIBUTE_UV, "uv");
    glBindAttribLocation(program, ATTRIBUTE_COLOR, "color");
    glLinkProgram(program);
    GLint linked = false;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[LOG_SIZE] = "";
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        fail("The graphics driver could not link a shader: %s", log);
    }
    return linked;
}

const Program *program_built_in(BuiltInProgram which) {
    if (!built_in[which].id) {
        const char *definitions = which == PROGRAM_GREY ? "#define GREY\n" : "";
        GLuint id = glCreateProgram();
        if (!attach_stage(id, GL_VERTEX_SHADER, definitions, batch_source().chars) ||
            !attach_stage(id, GL_FRAGMENT_SHADER, definitions, batch_source().chars) || !link(id)) {
            glDeleteProgram(id);
            return NULL;
        }
        built_in[which] = (Program){id, glGetUniformLocation(id, "projection")};
    }
    return &built_in[which];
}

void programs_release(void) {
    for (int i = 0; i < BUILT_IN_PROGRAM_COUNT; i++) {
        glDeleteProgram(built_in[i].id);
        built_in[i] = (Program){0};
    }
}
