// Shader programs for the batch's vertices.
#pragma once

enum { ATTRIBUTE_POSITION, ATTRIBUTE_UV, ATTRIBUTE_COLOR };

typedef struct {
    unsigned id;
    int projection; // The location of the uniform that takes pixels to clip space.
} Program;

typedef enum { PROGRAM_PLAIN, PROGRAM_GREY, BUILT_IN_PROGRAM_COUNT } BuiltInProgram;

// Compiled when first asked for. NULL if the driver refuses it.
const Program *program_built_in(BuiltInProgram which);
void programs_release(void);
