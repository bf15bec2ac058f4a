// What frames cost, and the panel that shows it.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "gfx/geometry.h"

typedef struct {
    double frame_ms;  // From its start to the next one's, waiting included.
    double script_ms; // Until it was ready to be shown.
    int draw_calls;   // The game's own.
    size_t lua_bytes;
} FrameCost;

// Without `real_times` every frame takes 1/60 s and its script none, so that the panel is the same in every run.
void stats_start(bool real_times);
void stats_show(bool on);
bool stats_are_shown(void);
// The counter must last until another is given; it may be NULL.
void stats_watch_lua(const size_t *bytes);

void stats_begin_frame(void);
// Only the first call in a frame counts.
void stats_end_script(void);

// For what is drawn on the game's behalf after its script has ended.
void stats_add_draw_calls(int count);

// The last whole frame, for scripts. In a repeatable run its times are fixed, as they are without `real_times`.
FrameCost stats_last_frame(void);
void stats_paint(Region where);
