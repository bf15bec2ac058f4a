// A game's shader, written in LÖVE's dialect of GLSL.
#pragma once

#include "api/love/graphics/graphics.h"

struct Shader {
    Object object;
    Program *program;
    LoveTexture **textures; // References, by unit.
    UniformValue *draft;    // Room for the values of any of its uniforms.
};

extern const ObjectType shader_type;

// Whether the code has the function that a stage calls: `position` or `effect`.
bool shader_code_serves(const char *code, Stage stage);
// Fails if the stages name a language that there is not, or different ones. Either may be NULL.
bool shader_languages_agree(const char *const code[STAGE_COUNT]);
// A stage that is NULL gets the default code. The failure gives the game's own line numbers.
Shader *shader_create(const char *const code[STAGE_COUNT], bool as_embedded);

void shaders_stop(void);
