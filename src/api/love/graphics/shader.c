#include "api/love/graphics/shader.h"

#include <ctype.h>
#include <stdio.h>

#include "api/love/graphics/initial_values.h"
#include "api/love/graphics/settings.h"
#include "base/embed.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "gfx/driver.h"

EMBED(dialect, "api/love/graphics/dialect.glsl")

enum { PLANES = 3 };

static const char *const SPACES = " \t\r\n\f\v";

static const char *const default_code[STAGE_COUNT] = {
    "vec4 position(mat4 transform, vec4 vertex) { return transform * vertex; }",
    "vec4 effect(vec4 color, Image picture, vec2 spot, vec2 pixel) { return Texel(picture, spot) * color; }",
};
static const char *const video_code =
    "void effect() { love_PixelColor = VideoTexel(VaryingTexCoord.xy) * VaryingColor; }";

static Shader *video_shader;

static void finish_shader(void *object) {
    Shader *shader = object;
    int units = shader->program->unit_count;
    program_destroy(shader->program);
    for (int unit = 0; unit < units; unit++) {
        object_release(shader->textures[unit]);
    }
    free(shader->textures);
    free(shader->draft);
}

const ObjectType shader_type = {
    .name = "Shader", .parent = &object_type, .finish = finish_shader, .is_for_main_thread = true};

// As in LÖVE, even a comment counts.
static bool mentions_function(const char *code, const char *result, const char *name) {
    for (const char *found = strstr(code, result); found; found = strstr(found + 1, result)) {
        const char *gap = found + strlen(result), *word = gap + strspn(gap, SPACES);
        if (word > gap && strncmp(word, name, strlen(name)) == 0) {
            const char *after = word + strlen(name);
            if (after[strspn(after, SPACES)] == '(') {
                return true;
            }
        }
    }
    return false;
}

bool shader_code_serves(const char *code, Stage stage) {
    return stage == STAGE_VERTEX
               ? mentions_function(code, "vec4", "position")
               : mentions_function(code, "vec4", "effect") || mentions_function(code, "void", "effect");
}

static Text language_of(const char *code) {
    static const char pragma[] = "#pragma language ";
    code += strspn(code, SPACES);
    Text name = {strncmp(code, pragma, strlen(pragma)) == 0 ? code + strlen(pragma) : "", 0};
    while (isalnum((unsigned char)name.chars[name.length])) {
        name.length++;
    }
    return name.length ? name : text_of("glsl1");
}

static bool is_language(Text name, Text other) {
    return name.length == other.length && memcmp(name.chars, other.chars, name.length) == 0;
}

bool shader_languages_agree(const char *const code[STAGE_COUNT]) {
    const char *vertex = code[STAGE_VERTEX], *pixel = code[STAGE_PIXEL];
    Text name = language_of(pixel ? pixel : vertex ? vertex : "");
    if (vertex && !is_language(language_of(vertex), name)) {
        return fail("vertex and pixel shader languages must match");
    }
    return is_language(name, text_of("glsl1")) || is_language(name, text_of("glsl3")) ||
           fail("Invalid shader language: %.*s", (int)name.length, name.chars);
}

static bool mentions_any(const char *code, const char *const *words) {
    return *words && (strstr(code, *words) || mentions_any(code, words + 1));
}

static char *in_glsl(const char *code) {
    bool writes_itself = !mentions_function(code, "vec4", "effect");
    bool has_kinds = mentions_any(code, (const char *[]){"ArrayImage", "CubeImage", "VolumeImage", "sampler", NULL});
    bool has_curves = mentions_any(code, (const char *[]){"gammaToLinear", "linearToGamma", NULL});
    return format_text(
        "%s%s%s%s%s%s%s%s\n#line 1\n%s\n", has_kinds ? "#define LOVE_NEEDS_KINDS 1\n" : "",
        has_curves ? "#define LOVE_NEEDS_CURVES 1\n" : "", strstr(code, "Video") ? "#define LOVE_NEEDS_VIDEO 1\n" : "",
        is_language(language_of(code), text_of("glsl1")) ? "#define LOVE_GLSL1_ON_GLSL3 1\n" : "",
        graphics.gamma_correct ? "#define LOVE_GAMMA_CORRECT 1\n" : "",
        writes_itself ? "#define LOVE_CUSTOM_EFFECT 1\n" : "",
        writes_itself && strstr(code, "love_Canvases") ? "#define LOVE_MULTI_CANVAS 1\n" : "", dialect().chars, code);
}

// Drivers begin a complaint with "0:12(5): error: ", "0(12) : error C1008: " or "ERROR: 0:12: ".
static void add_complaint(const char *line, int length) {
    static const char *const forms[] = {"%*d:%9[0-9](%*d): %*[a-z ]: %n", "%*d(%9[0-9]) : %*[^:]: %n",
                                        "%*[A-Z]: %*d:%9[0-9]: %n"};
    char number[10] = "";
    int start = 0;
    for (size_t i = 0; i < COUNT_OF(forms) && start == 0; i++) {
        (void)sscanf(line, forms[i], number, &start);
    }
    if (start > 0 && start <= length) {
        bool is_warning = memmem(line, (size_t)start, "warning", 7) || line[0] == 'W';
        fail("%s\nLine %s: %s: %.*s", failure(), number, is_warning ? "WARNING" : "ERROR", length - start,
             line + start);
    } else if (length > 0) {
        fail("%s\n%.*s", failure(), length, line);
    }
}

static void explain(Stage culprit) {
    if (culprit == STAGE_COUNT) {
        fail("Cannot link shader program object:\n%s", failure());
        return;
    }
    char *log = copy_text(failure());
    fail("Error validating %s shader code:", culprit == STAGE_VERTEX ? "vertex" : "pixel");
    for (const char *line = log; *line; line += strspn(line, "\n")) {
        int length = (int)strcspn(line, "\n");
        add_complaint(line, length);
        line += length;
    }
    free(log);
}

Shader *shader_create(const char *const code[STAGE_COUNT], bool as_embedded) {
    char *stages[STAGE_COUNT];
    InitialValues initial = {0};
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
        stages[stage] = in_glsl(code[stage] ? code[stage] : default_code[stage]);
        if (driver.is_embedded) {
            initial_values_take(&initial, stages[stage]);
        }
    }
    Stage culprit = STAGE_COUNT;
    Program *program = program_create((const char *const *)stages, as_embedded, &culprit);
    initial_values_send(&initial, program);
    free(stages[STAGE_VERTEX]);
    free(stages[STAGE_PIXEL]);
    if (!program) {
        explain(culprit);
        return NULL;
    }
    int longest = 1;
    for (const Uniform *uniform = program->uniforms; uniform < program->uniforms + program->uniform_count; uniform++) {
        longest = larger_int(longest, uniform->count * uniform->rows * uniform->columns);
    }
    Shader *shader = NEW_OBJECT(Shader, &shader_type);
    shader->program = program;
    shader->textures = allocate((size_t)program->unit_count * sizeof(LoveTexture *));
    shader->draft = allocate((size_t)longest * sizeof(UniformValue));
    return shader;
}

void shaders_stop(void) {
    OBJECT_ASSIGN(video_shader, NULL);
}

// NULL lets them go, which also draws what was waiting for them.
static void lend_planes(Program *program, Texture *const planes[PLANES]) {
    static const char *const names[PLANES] = {"love_VideoYChannel", "love_VideoCbChannel", "love_VideoCrChannel"};
    for (int i = 0; i < PLANES; i++) {
        const Uniform *uniform = program_uniform(program, names[i]);
        if (uniform && uniform->type == UNIFORM_TEXTURE) {
            program_set_texture(program, uniform->unit, planes ? planes[i] : NULL);
        }
    }
}

bool graphics_draw_video(Texture *const planes[PLANES], Affine at, float width, float height) {
    Shader *games = graphics.state.shader;
    if (!games && !video_shader) {
        video_shader = shader_create((const char *[]){NULL, video_code}, driver.is_embedded);
    }
    graphics.state.shader = games ? games : video_shader;
    if (!graphics.state.shader) {
        return false;
    }
    settings_apply();
    lend_planes(graphics.state.shader->program, planes);
    graphics_quad((Paint){patch_of(texture_white(TEXTURE_2D)), FILTER_EITHER}, at, width, height, graphics.state.tint);
    lend_planes(graphics.state.shader->program, NULL);
    graphics.state.shader = games;
    settings_apply();
    return true;
}
