#include "gfx/uniforms.h"

#include <stdio.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "gfx/batch.h"
#include "gfx/bound.h"
#include "gfx/driver.h"
#include "gfx/pipeline.h"

enum { LONGEST_NAME = 1024 };

enum { TRANSFORM, PROJECTION, PROJECTED_TRANSFORM, NORMAL_TRANSFORM, SCREEN, TINT, POINT_SIZE };

static const char *const given_names[PROGRAM_GIVEN_UNIFORMS] = {
    "ViewSpaceFromLocal", "ClipSpaceFromView", "ClipSpaceFromLocal", "ViewNormalFromLocal",
    "ScreenMeasure",      "ConstantColor",     "PointDiameter",
};

static const struct {
    GLenum name;
    UniformType type;
    int rows, columns;
} number_types[] = {
    {GL_FLOAT, UNIFORM_FLOAT, 1, 1},
    {GL_FLOAT_VEC2, UNIFORM_FLOAT, 2, 1},
    {GL_FLOAT_VEC3, UNIFORM_FLOAT, 3, 1},
    {GL_FLOAT_VEC4, UNIFORM_FLOAT, 4, 1},
    {GL_INT, UNIFORM_INT, 1, 1},
    {GL_INT_VEC2, UNIFORM_INT, 2, 1},
    {GL_INT_VEC3, UNIFORM_INT, 3, 1},
    {GL_INT_VEC4, UNIFORM_INT, 4, 1},
    {GL_UNSIGNED_INT, UNIFORM_UNSIGNED, 1, 1},
    {GL_UNSIGNED_INT_VEC2, UNIFORM_UNSIGNED, 2, 1},
    {GL_UNSIGNED_INT_VEC3, UNIFORM_UNSIGNED, 3, 1},
    {GL_UNSIGNED_INT_VEC4, UNIFORM_UNSIGNED, 4, 1},
    {GL_BOOL, UNIFORM_BOOL, 1, 1},
    {GL_BOOL_VEC2, UNIFORM_BOOL, 2, 1},
    {GL_BOOL_VEC3, UNIFORM_BOOL, 3, 1},
    {GL_BOOL_VEC4, UNIFORM_BOOL, 4, 1},
    {GL_FLOAT_MAT2, UNIFORM_FLOAT, 2, 2},
    {GL_FLOAT_MAT2x3, UNIFORM_FLOAT, 3, 2},
    {GL_FLOAT_MAT2x4, UNIFORM_FLOAT, 4, 2},
    {GL_FLOAT_MAT3x2, UNIFORM_FLOAT, 2, 3},
    {GL_FLOAT_MAT3, UNIFORM_FLOAT, 3, 3},
    {GL_FLOAT_MAT3x4, UNIFORM_FLOAT, 4, 3},
    {GL_FLOAT_MAT4x2, UNIFORM_FLOAT, 2, 4},
    {GL_FLOAT_MAT4x3, UNIFORM_FLOAT, 3, 4},
    {GL_FLOAT_MAT4, UNIFORM_FLOAT, 4, 4},
};

// By kind: the plain sampler, and the one that compares depth.
static const GLenum texture_types[TEXTURE_KIND_COUNT][2] = {
    [TEXTURE_2D] = {GL_SAMPLER_2D, GL_SAMPLER_2D_SHADOW},
    [TEXTURE_VOLUME] = {GL_SAMPLER_3D, GL_NONE},
    [TEXTURE_ARRAY] = {GL_SAMPLER_2D_ARRAY, GL_SAMPLER_2D_ARRAY_SHADOW},
    [TEXTURE_CUBE] = {GL_SAMPLER_CUBE, GL_SAMPLER_CUBE_SHADOW},
};

static Uniform uniform_of_type(GLenum type) {
    for (size_t i = 0; i < COUNT_OF(number_types); i++) {
        if (number_types[i].name == type) {
            return (Uniform){
                .type = number_types[i].type, .rows = number_types[i].rows, .columns = number_types[i].columns};
        }
    }
    for (TextureKind kind = 0; kind < TEXTURE_KIND_COUNT; kind++) {
        bool compares = texture_types[kind][1] == type;
        if (compares || texture_types[kind][0] == type) {
            return (Uniform){
                .type = UNIFORM_TEXTURE, .rows = 1, .columns = 1, .texture_kind = kind, .compares_depth = compares};
        }
    }
    return (Uniform){.type = UNIFORM_OTHER, .rows = 1, .columns = 1};
}

// The code may have given it values to begin with.
static void read_values(GLuint program, Uniform *uniform) {
    for (int i = 0; i < uniform->count; i++) {
        char element[LONGEST_NAME + 16];
        snprintf(element, sizeof element, "%s[%d]", uniform->name, i);
        GLint location = i == 0 ? uniform->location : glGetUniformLocation(program, element);
        UniformValue *values = uniform->values + i * uniform->rows * uniform->columns;
        if (location >= 0 && uniform->type == UNIFORM_FLOAT) {
            glGetUniformfv(program, location, &values->real);
        } else if (location >= 0 && uniform->type == UNIFORM_UNSIGNED) {
            glGetUniformuiv(program, location, (GLuint *)&values->whole);
        } else if (location >= 0) {
            glGetUniformiv(program, location, &values->whole);
        }
    }
}

static void assign_units(Program *program, Uniform *uniform) {
    bool is_main = strcmp(uniform->name, "MainTex") == 0 && uniform->count == 1;
    uniform->unit = is_main ? 0 : program->unit_count;
    program->unit_count += is_main ? 0 : uniform->count;
    for (int i = 0; i < uniform->count; i++) {
        uniform->values[i].whole = uniform->unit + i;
    }
    uniform->unsent = uniform->count;
    program->has_unsent = true;
}

static void add_uniform(Program *program, GLuint index) {
    char name[LONGEST_NAME];
    GLsizei length = 0;
    GLint count = 0;
    GLenum type = 0;
    glGetActiveUniform(program->id, index, sizeof name, &length, &count, &type, name);
    Uniform uniform = uniform_of_type(type);
    uniform.location = glGetUniformLocation(program->id, name);
    if (uniform.location < 0) {
        return;
    }
    if (length > 3 && strcmp(name + length - 3, "[0]") == 0) {
        name[length - 3] = 0;
    }
    uniform.name = copy_text(name);
    uniform.count = count;
    uniform.values = allocate((size_t)count * uniform.rows * uniform.columns * sizeof(UniformValue));
    if (uniform.type == UNIFORM_TEXTURE) {
        assign_units(program, &uniform);
    } else if (uniform.type != UNIFORM_OTHER) {
        read_values(program->id, &uniform);
    }
    size_t escape = strlen(PROGRAM_NAME_ESCAPE);
    if (strncmp(name, PROGRAM_NAME_ESCAPE, escape) == 0) {
        memmove(uniform.name, uniform.name + escape, strlen(name) - escape + 1);
    }
    uniform.name_length = strlen(uniform.name);
    program->uniforms[program->uniform_count++] = uniform;
}

// Up to eight characters of a name, all different for different ones, with no loop. `length` is at least 1.
static inline uint64_t word_at(const char *chars, size_t length) {
    if (length < 4) {
        return (uint8_t)chars[0] | (uint8_t)chars[length / 2] << 8 | (uint8_t)chars[length - 1] << 16;
    }
    uint32_t head = 0, tail = 0;
    memcpy(&head, chars, sizeof head);
    memcpy(&tail, chars + (length < 8 ? length : 8) - sizeof tail, sizeof tail);
    return head | (uint64_t)tail << 32;
}

static inline bool is_named(const Uniform *uniform, Text name) {
    bool same = uniform->name_length == name.length;
    for (size_t i = 0; same && i < name.length; i += 8) {
        same = word_at(uniform->name + i, name.length - i) == word_at(name.chars + i, name.length - i);
    }
    return same;
}

// Where in `by_name` it is, or else would be put.
static inline Uniform **place_for(const Program *program, Text name) {
    uint64_t hash = 0;
    for (size_t i = 0; i < name.length; i += 8) {
        hash = (hash ^ word_at(name.chars + i, name.length - i)) * UINT64_C(0x9E3779B97F4A7C15);
    }
    size_t place = hash >> (64 - program->name_bits);
    while (program->by_name[place] && !is_named(program->by_name[place], name)) {
        place = (place + 1) & (((size_t)1 << program->name_bits) - 1);
    }
    return &program->by_name[place];
}

static void index_names(Program *program) {
    program->name_bits = 34 - __builtin_clz((unsigned)program->uniform_count + 1);
    program->by_name = allocate(sizeof(Uniform *) << program->name_bits);
    for (Uniform *uniform = program->uniforms; uniform < program->uniforms + program->uniform_count; uniform++) {
        *place_for(program, text_of(uniform->name)) = uniform;
    }
}

bool uniforms_discover(Program *program) {
    GLint count = 0;
    glGetProgramiv(program->id, GL_ACTIVE_UNIFORMS, &count);
    program->uniforms = allocate((size_t)(count + 1) * sizeof(Uniform));
    program->unit_count = 1;
    for (GLuint i = 0; i < (GLuint)count; i++) {
        add_uniform(program, i);
    }
    index_names(program);
    program->textures = allocate((size_t)program->unit_count * sizeof(Texture *));
    const Uniform *main = program_uniform(program, "MainTex");
    if (main && main->type == UNIFORM_TEXTURE && main->unit == 0) {
        program->main_texture = main;
        program->main_kind = main->texture_kind;
    }
    for (int i = 0; i < PROGRAM_GIVEN_UNIFORMS; i++) {
        program->given[i] = glGetUniformLocation(program->id, given_names[i]);
    }
    // Not a number, and so unlike any real viewpoint.
    memset(&program->sent, 0xFF, sizeof program->sent);
    return program->unit_count <= driver.most_texture_units ||
           fail("It uses %d textures, and the graphics driver allows %d.", program->unit_count,
                driver.most_texture_units);
}

void uniforms_release(Program *program) {
    for (int i = 0; i < program->uniform_count; i++) {
        free(program->uniforms[i].name);
        free(program->uniforms[i].values);
    }
    free(program->uniforms);
    free(program->by_name);
    free(program->textures);
}

Uniform *program_find_uniform(const Program *program, Text name) {
    return *place_for(program, name);
}

static void prepare_to_change(Program *program) {
    if (program == pipeline_state()->program) {
        batch_flush();
    }
    program->has_unsent = true;
}

void program_set(Program *program, Uniform *uniform, const UniformValue *values, int count) {
    int length = count * uniform->rows * uniform->columns, same = 0;
    const UniformValue *present = uniform->values;
#pragma GCC unroll 4
    for (; same < length; same++) {
        if (present[same].whole != values[same].whole) {
            break;
        }
    }
    if (same < length) {
        prepare_to_change(program);
        memcpy(uniform->values, values, (size_t)length * sizeof *values);
        uniform->unsent = larger_int(uniform->unsent, count);
    }
}

void program_set_texture(Program *program, int unit, const Texture *texture) {
    if (program->textures[unit] != texture) {
        prepare_to_change(program);
        program->textures[unit] = texture;
    }
}

static void send(const Uniform *uniform) {
    int location = uniform->location, count = uniform->unsent, row = uniform->rows - 1;
    const UniformValue *values = uniform->values;
    if (uniform->columns > 1) {
        const PFNGLUNIFORMMATRIX2FVPROC by_size[3][3] = {
            {glUniformMatrix2fv, glUniformMatrix2x3fv, glUniformMatrix2x4fv},
            {glUniformMatrix3x2fv, glUniformMatrix3fv, glUniformMatrix3x4fv},
            {glUniformMatrix4x2fv, glUniformMatrix4x3fv, glUniformMatrix4fv},
        };
        by_size[uniform->columns - 2][row - 1](location, count, false, &values->real);
    } else if (uniform->type == UNIFORM_FLOAT) {
        const PFNGLUNIFORM1FVPROC by_size[] = {glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv};
        by_size[row](location, count, &values->real);
    } else if (uniform->type == UNIFORM_UNSIGNED) {
        const PFNGLUNIFORM1UIVPROC by_size[] = {glUniform1uiv, glUniform2uiv, glUniform3uiv, glUniform4uiv};
        by_size[row](location, count, (const GLuint *)&values->whole);
    } else {
        const PFNGLUNIFORM1IVPROC by_size[] = {glUniform1iv, glUniform2iv, glUniform3iv, glUniform4iv};
        by_size[row](location, count, &values->whole);
    }
}

void uniforms_send(Program *program) {
    for (Uniform *uniform = program->uniforms; uniform < program->uniforms + program->uniform_count; uniform++) {
        if (uniform->unsent) {
            send(uniform);
            uniform->unsent = 0;
        }
    }
    program->has_unsent = false;
}

void uniforms_bind_textures(const Program *program) {
    if (program->unit_count == 1) {
        return;
    }
    for (const Uniform *uniform = program->uniforms; uniform < program->uniforms + program->uniform_count; uniform++) {
        for (int unit = uniform->unit; uniform->unit > 0 && unit < uniform->unit + uniform->count; unit++) {
            const Texture *texture = program->textures[unit];
            bind_texture(unit, texture ? texture : texture_white(uniform->texture_kind));
        }
    }
}

static inline Lanes four_at(const void *floats, int lot) {
    Lanes four;
    memcpy(&four, (const char *)floats + lot * sizeof four, sizeof four);
    return four;
}

// Copies lots of four floats, and says whether that changed any bit.
static inline bool update(void *sent, const void *wanted, int lots) {
    WholeLanes bits = {0};
#pragma GCC unroll 4
    for (int i = 0; i < lots; i++) {
        bits |= (WholeLanes)four_at(sent, i) ^ (WholeLanes)four_at(wanted, i);
    }
    return lanes_any(bits) && memcpy(sent, wanted, lots * sizeof(Lanes));
}

static void send_projected(int location, const Projection *projection, const float matrix[16]) {
    Lanes product[4];
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        product[i] = projection->scale * four_at(matrix, i) + projection->offset * matrix[4 * i + 3];
    }
    glUniformMatrix4fv(location, 1, false, (const float *)product);
}

// The inverse of the transpose of the part that turns and stretches: each column is square to the other two.
static void send_normal_transform(int location, const float matrix[16]) {
    float normal[9];
    for (int i = 0; i < 9; i++) {
        const float *a = matrix + (i / 3 + 1) % 3 * 4, *b = matrix + (i / 3 + 2) % 3 * 4;
        normal[i] = a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3];
    }
    float determinant = matrix[0] * normal[0] + matrix[1] * normal[1] + matrix[2] * normal[2];
    for (int i = 0; i < 9; i++) {
        normal[i] /= determinant;
    }
    glUniformMatrix3fv(location, 1, false, normal);
}

void uniforms_send_viewpoint(Program *program, const Viewpoint *viewpoint) {
    static const float unchanged[16] = {[0] = 1, [5] = 1, [10] = 1, [15] = 1};
    const Projection *now = viewpoint->projection;
    const int *at = program->given;
    bool projection = update(&program->sent.projection, now, sizeof *now / sizeof(Lanes));
    bool transform = update(program->sent.transform, viewpoint->transform, 4);
    if (projection || transform) {
        send_projected(at[PROJECTED_TRANSFORM], now, viewpoint->transform);
    }
    if (projection && at[PROJECTION] >= 0) {
        send_projected(at[PROJECTION], now, unchanged);
    }
    if (projection && at[SCREEN] >= 0) {
        glUniform4fv(at[SCREEN], 1, (const float *)&now->screen);
    }
    if (transform && at[TRANSFORM] >= 0) {
        glUniformMatrix4fv(at[TRANSFORM], 1, false, viewpoint->transform);
    }
    if (transform && at[NORMAL_TRANSFORM] >= 0) {
        send_normal_transform(at[NORMAL_TRANSFORM], viewpoint->transform);
    }
    if (update(program->sent.tint, viewpoint->tint, 1)) {
        glUniform4fv(at[TINT], 1, viewpoint->tint);
    }
    if (at[POINT_SIZE] >= 0 && program->sent.point_size != viewpoint->point_size) {
        program->sent.point_size = viewpoint->point_size;
        glUniform1f(at[POINT_SIZE], viewpoint->point_size);
    }
}
