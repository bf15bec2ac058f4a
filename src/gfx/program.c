#include "gfx/program.h"

#include "base/embed.h"
#include "base/memory.h"
#include "gfx/driver.h"
#include "gfx/gl.h"
#include "gfx/pipeline.h"
#include "gfx/uniforms.h"

EMBED(batch_source, "gfx/batch.glsl")

enum { LOG_SIZE = 4096, LONGEST_NAME = 1024 };

const char standard_attributes[][16] = {"VertexPosition", "VertexTexCoord", "VertexColor"};

typedef struct {
    char *code;
    bool as_embedded;
    GLuint shader;
} CompiledStage;

static CompiledStage vertex_stage;
static Program *built_in[2 * PROGRAM_TO_SRGB];
static const Program *in_use;

static void add_warnings(Program *program, const char *heading, const char *log) {
    char *earlier = program->warnings;
    program->warnings = format_text("%s%s%s", earlier ? earlier : "", heading, log);
    free(earlier);
}

// Games are written for desktops, where 2 will do for 2.0.
static const char *embedded_version(void) {
    return driver.converts_whole_numbers ? "#version 310 es\n#extension GL_EXT_shader_implicit_conversions : enable\n"
                                         : "#version 300 es\n";
}

static void forget_stage(CompiledStage *compiled) {
    glDeleteShader(compiled->shader);
    free(compiled->code);
    *compiled = (CompiledStage){0};
}

static void compile(CompiledStage *compiled, Stage stage, const char *code, bool as_embedded) {
    const char *parts[] = {
        as_embedded ? embedded_version() : "#version 330 core\n",
        stage == STAGE_VERTEX ? "#define VERTEX VERTEX\n" : "#define PIXEL PIXEL\n",
        code,
    };
    forget_stage(compiled);
    compiled->code = copy_text(code);
    compiled->as_embedded = as_embedded;
    compiled->shader = glCreateShader(stage == STAGE_VERTEX ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
    glShaderSource(compiled->shader, COUNT_OF(parts), parts, NULL);
    glCompileShader(compiled->shader);
}

static bool attach_stage(Program *program, Stage stage, const char *code, bool as_embedded) {
    // Most of a game's shaders have the same vertex stage, so the last one is kept.
    CompiledStage pixel_stage = {0}, *compiled = stage == STAGE_VERTEX ? &vertex_stage : &pixel_stage;
    if (!compiled->code || compiled->as_embedded != as_embedded || strcmp(compiled->code, code) != 0) {
        compile(compiled, stage, code, as_embedded);
    }
    GLint is_sound = false;
    char log[LOG_SIZE] = "";
    glGetShaderiv(compiled->shader, GL_COMPILE_STATUS, &is_sound);
    glGetShaderInfoLog(compiled->shader, sizeof log, NULL, log);
    glAttachShader(program->id, compiled->shader);
    forget_stage(&pixel_stage);
    add_warnings(program, stage == STAGE_VERTEX ? "vertex shader:\n" : "pixel shader:\n", log);
    return is_sound || fail("%s", log);
}

static bool link(Program *program) {
    for (GLuint location = 0; location < STANDARD_ATTRIBUTES; location++) {
        glBindAttribLocation(program->id, location, standard_attributes[location]);
    }
    glLinkProgram(program->id);
    GLint linked = false;
    char log[LOG_SIZE] = "";
    glGetProgramiv(program->id, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program->id, sizeof log, NULL, log);
    add_warnings(program, "", log);
    return linked || fail("%s", log);
}

static void discover_inputs(Program *program) {
    glGetProgramiv(program->id, GL_ACTIVE_ATTRIBUTES, &program->input_count);
    program->inputs = allocate((size_t)(program->input_count + 1) * sizeof(ProgramInput));
    for (int i = 0; i < program->input_count; i++) {
        char name[LONGEST_NAME];
        glGetActiveAttrib(program->id, (GLuint)i, sizeof name, NULL, &(GLint){0}, &(GLenum){0}, name);
        program->inputs[i] = (ProgramInput){copy_text(name), glGetAttribLocation(program->id, name)};
    }
    for (int i = 0; i < STANDARD_ATTRIBUTES; i++) {
        program->standard_locations[i] = glGetAttribLocation(program->id, standard_attributes[i]);
    }
}

Program *program_create(const char *const code[STAGE_COUNT], bool as_embedded, Stage *culprit) {
    Program *program = NEW(Program);
    *program = (Program){.id = glCreateProgram(), .options = -1};
    *culprit = STAGE_VERTEX;
    while (*culprit < STAGE_COUNT && attach_stage(program, *culprit, code[*culprit], as_embedded)) {
        ++*culprit;
    }
    if (*culprit < STAGE_COUNT || !link(program) || !uniforms_discover(program)) {
        program_destroy(program);
        return NULL;
    }
    discover_inputs(program);
    return program;
}

void program_destroy(Program *program) {
    if (!program) {
        return;
    }
    if (program == pipeline_state()->program) {
        pipeline_forget();
    }
    in_use = in_use == program ? NULL : in_use;
    glDeleteProgram(program->id);
    uniforms_release(program);
    for (int i = 0; i < program->input_count; i++) {
        free(program->inputs[i].name);
    }
    free(program->inputs);
    free(program->warnings);
    free(program);
}

static Program *create_built_in(int options) {
    char *code = format_text("#define GREY %d\n#define LINEAR_LIGHT %d\n#define LAYERS %d\n"
                             "#define KEYED %d\n#define CUT_OFF %d\n#define TO_SRGB %d\n%s",
                             options & PROGRAM_GREY, options & PROGRAM_LINEAR_LIGHT, options & PROGRAM_LAYERS,
                             options & PROGRAM_KEYED, options & PROGRAM_CUT_OFF, options & PROGRAM_TO_SRGB,
                             batch_source().chars);
    Program *program = program_create((const char *[]){code, code}, driver.is_embedded, &(Stage){0});
    free(code);
    if (!program) {
        fail("The graphics driver could not build a shader: %s", failure());
        return NULL;
    }
    program->options = options;
    return program;
}

Program *program_built_in(int options) {
    if (!built_in[options]) {
        built_in[options] = create_built_in(options);
    }
    return built_in[options];
}

void programs_release(void) {
    for (size_t i = 0; i < COUNT_OF(built_in); i++) {
        program_destroy(built_in[i]);
        built_in[i] = NULL;
    }
    forget_stage(&vertex_stage);
}

const char *attribute_name(const char *name) {
    for (int i = 0; i < STANDARD_ATTRIBUTES; i++) {
        name = strcmp(name, standard_attributes[i]) == 0 ? standard_attributes[i] : name;
    }
    return name;
}

int program_input(const Program *program, const char *name) {
    for (int i = 0; i < STANDARD_ATTRIBUTES; i++) {
        if (name == standard_attributes[i]) {
            return program->standard_locations[i];
        }
    }
    for (int i = 0; i < program->input_count; i++) {
        if (strcmp(program->inputs[i].name, name) == 0) {
            return program->inputs[i].location;
        }
    }
    return -1;
}

Program *program_for(Program *program, TextureKind kind) {
    bool has_twin = kind == TEXTURE_ARRAY && program->options >= 0;
    Program *twin = has_twin ? program_built_in(program->options | PROGRAM_LAYERS) : NULL;
    return twin ? twin : program;
}

void program_use(Program *program, const Viewpoint *viewpoint) {
    if (program != in_use || program->has_unsent) {
        uniforms_bind_textures(program);
    }
    if (program != in_use) {
        glUseProgram(program->id);
        in_use = program;
        gfx_counts.program_switches++;
    }
    if (program->has_unsent) {
        uniforms_send(program);
    }
    uniforms_send_viewpoint(program, viewpoint);
}
