// How changes to graphics.state reach the renderer.
#pragma once

#include "api/love/graphics/graphics.h"

extern const Enum compare_mode_enum;

// To be called after a change to anything that GfxState has a part for. It is cheap, and draws nothing.
void settings_apply(void);
// The same, where the target, the shader and the transform are as they were.
void settings_apply_rules(void);

// A saved state holds references, which these take and drop. Restoring uses up `saved`.
GraphicsState settings_save(void);
void settings_restore(const GraphicsState *saved);
void settings_release(const GraphicsState *state);
void settings_reset(void);

// While the action is not STENCIL_KEEP, drawing changes the stencil, and no colours until the game sets their mask.
void settings_write_stencil(StencilAction action, int value);
void settings_mask_channels(unsigned channels);

// Drops all that has been pushed.
void stack_drop_all(void);
