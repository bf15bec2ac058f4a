// Shows video. The planes go to the GPU as they are, and a shader turns them into colours.
#pragma once

#include "gfx/geometry.h"
#include "gfx/planes.h"
#include "gfx/program.h"

// All zeros is an empty one.
typedef struct {
    Texture *textures[PLANE_COUNT];
    Sampling sampling;
    Region part;      // What is drawn of the picture; all of it if this is empty.
    Program *program; // Made at the first draw.
} Projector;

// Fails if the picture is too large for this GPU.
bool projector_load(Projector *projector, const Planes *planes);
void projector_set_sampling(Projector *projector, Sampling sampling);
// Stretches the loaded picture over a part of the present target. Fails if the driver refuses the shader.
bool projector_draw(Projector *projector, ColorMatrix matrix, Region where);
void projector_release(Projector *projector);
