// A program's uniforms: finding them, and sending their values. For program.c.
#pragma once

#include "gfx/program.h"

// The program must be linked. Fails if it has more textures than the driver can bind.
bool uniforms_discover(Program *program);
void uniforms_release(Program *program);

// These send what has changed to the program in use.
void uniforms_send(Program *program);
void uniforms_send_viewpoint(Program *program, const Viewpoint *viewpoint);
void uniforms_bind_textures(const Program *program);
