// Shader programs. A program keeps its uniforms' values, and hands the changed ones to OpenGL when it next draws.
#pragma once

#include "base/bytes.h"
#include "gfx/geometry.h"
#include "gfx/texture.h"

// Every program has these inputs at these locations, if it uses them.
enum { ATTRIBUTE_POSITION, ATTRIBUTE_UV, ATTRIBUTE_COLOR, STANDARD_ATTRIBUTES };

extern const char standard_attributes[STANDARD_ATTRIBUTES][16];

// The one of those that has the name, which is found more quickly than a copy is; or else `name`.
const char *attribute_name(const char *name);

typedef enum { UNIFORM_FLOAT, UNIFORM_INT, UNIFORM_UNSIGNED, UNIFORM_BOOL, UNIFORM_TEXTURE, UNIFORM_OTHER } UniformType;

// One number of a uniform. A boolean is a whole 0 or 1.
typedef union {
    float real;
    int32_t whole;
} UniformValue;

typedef struct {
    char *name; // An array's has no [0].
    size_t name_length;
    UniformType type;
    int rows, columns; // A vector is one column.
    int count;         // 1 unless it is an array.
    TextureKind texture_kind;
    bool compares_depth;
    int unit; // The first of a texture's. The main texture's is 0.
    int location;
    UniformValue *values; // By columns.
    int unsent;           // How many elements, from the first, OpenGL may lack.
} Uniform;

typedef struct {
    Lanes scale, offset;
    Lanes screen; // Width and height, and then a scale and an offset that take gl_FragCoord.y to a row from the top.
} Projection;

// What the renderer tells every program. It goes to the uniforms that batch.glsl lists.
typedef struct {
    const Projection *projection;
    const float *transform; // 4 by 4, by columns.
    const float *tint;
    float point_size;
} Viewpoint;

enum { PROGRAM_GIVEN_UNIFORMS = 7 };

typedef struct {
    char *name;
    int location;
} ProgramInput;

typedef struct {
    unsigned id;
    int options; // -1 unless it is built in.
    TextureKind main_kind;
    const Uniform *main_texture; // NULL if it reads none.
    Uniform *uniforms;
    int uniform_count;
    Uniform **by_name; // A hash table, which is at least half empty.
    int name_bits;
    const Texture **textures; // By unit. NULL is white.
    int unit_count;
    ProgramInput *inputs;
    int input_count;
    int standard_locations[STANDARD_ATTRIBUTES];
    char *warnings;
    bool has_unsent;
    int given[PROGRAM_GIVEN_UNIFORMS]; // Their locations.
    struct {
        Projection projection;
        float transform[16], tint[4], point_size;
    } sent; // The last viewpoint.
} Program;

// These may be added together.
enum {
    PROGRAM_PLAIN = 0,
    PROGRAM_GREY = 1,
    PROGRAM_LINEAR_LIGHT = 2, // Vertices' colours are sRGB, and are to be made linear.
    PROGRAM_LAYERS = 4,
    PROGRAM_KEYED = 8,    // Texels of alpha 0 are skipped, and those of alpha 1 in 255 are drawn as clear.
    PROGRAM_CUT_OFF = 16, // Texels that are less than half opaque are clear.
    PROGRAM_TO_SRGB = 32, // The result is linear light, and is to be written as sRGB.
};

// Compiled when first asked for. NULL if the driver refuses it.
Program *program_built_in(int options);
void programs_release(void);

typedef enum { STAGE_VERTEX, STAGE_PIXEL, STAGE_COUNT } Stage;

// Code may put this before a word that the language reserves, to name a uniform by it.
#define PROGRAM_NAME_ESCAPE "escaped_name_"

// Each stage's code follows a #version line and a definition of VERTEX or PIXEL. On failure, failure() is the driver's
// log, and `culprit` is the stage that would not compile, or STAGE_COUNT if they would not link.
Program *program_create(const char *const code[STAGE_COUNT], bool as_embedded, Stage *culprit);
// It must not be in the wanted state.
void program_destroy(Program *program);

// NULL or -1 if the program does not use one of that name.
Uniform *program_find_uniform(const Program *program, Text name);
int program_input(const Program *program, const char *name);

static inline Uniform *program_uniform(const Program *program, const char *name) {
    return program_find_uniform(program, text_of(name));
}

// Sets the first `count` elements. These two flush the batch only if they change what it is waiting to draw with.
void program_set(Program *program, Uniform *uniform, const UniformValue *values, int count);
// The texture must last until it is replaced. Unit 0 is not the program's to set.
void program_set_texture(Program *program, int unit, const Texture *texture);

// For the renderer.

// A built-in program has a twin for an array texture.
Program *program_for(Program *program, TextureKind kind);
void program_use(Program *program, const Viewpoint *viewpoint);
