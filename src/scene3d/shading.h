// The shaders that draw instances, lit or only for their depth.
#pragma once

#include "gfx/state.h"
#include "scene3d/instances.h"

enum { MOST_LAMPS = 8, MOST_SHADOW_MAPS = 16 };

bool shading_start(void);
void shading_release(void);

// Sets a uniform of the lit shaders; `count` is of elements.
void shading_set(const char *name, const void *floats, int count);
void shading_set_shadows(const Texture *maps);

// The matrix that takes the world to a canvas, for an eye with that lens.
void shading_view(Stance eye, mat4 lens, mat4 view);
void shading_draw(GfxState target, mat4 view, const Instances *instances, bool for_shadow);
