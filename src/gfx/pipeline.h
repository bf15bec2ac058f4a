// Keeps OpenGL's state in step with GfxState, with as few calls as it can. For this folder only.
#pragma once

#include "gfx/draw.h"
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
// The same, where that is only the framebuffer and the scissor.
void pipeline_forget_target(void);

// Whether OpenGL's depth mask is off. Where there is no test it can stay on, as clearing needs it to be.
static inline bool pipeline_protects_depth(const GfxState *state) {
    return state->depth_test != COMPARE_ALWAYS && !state->depth_writes;
}

// The state under which the batch's waiting quads will be drawn.
const GfxState *pipeline_state(void);
// Whether they would come out the same under another.
bool pipeline_state_is_like(const GfxState *other);
// Readies that state's program, or its twin, with the draw's texture, transform, tint, point size and culling.
const Program *pipeline_prepare(const Draw *draw);
