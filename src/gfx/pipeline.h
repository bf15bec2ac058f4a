// Keeps OpenGL's state in step with GfxState, with as few calls as it can. For this folder only.
#pragma once

#include "gfx/state.h"

// The state that was last asked for.
extern GfxState pipeline_wanted;

void pipeline_start(void);
void pipeline_stop(void);
bool pipeline_is_started(void);

// To be called after `pipeline_wanted` is changed.
void pipeline_unsettle(void);
// Puts the wanted state in force, flushing the batch first if it is a new one.
void pipeline_settle(void);
// Flushes the batch and settles, for drawing by other means. False if the renderer has not started.
bool pipeline_catch_up(void);
// Flushes the batch, and lets the caller change OpenGL's state, or destroy what the state in force refers to.
void pipeline_forget(void);

// These two reach OpenGL only with a change. The sampler is the main texture's, and 0 is its own way of sampling.
void pipeline_bind_vertex_array(unsigned vertex_array);
void pipeline_bind_sampler(unsigned sampler);

// The state under which the batch's waiting quads will be drawn.
const GfxState *pipeline_state(void);
// Whether they would come out the same under another.
bool pipeline_state_is_like(const GfxState *other);
// Readies that state's program, or its twin for such a texture, and binds the texture. Any of the three may be NULL, as
// in a Draw.
const Program *pipeline_prepare(const Texture *texture, const float *transform, const float *tint, float point_size);
