// A picture of each lesson's game. The engine takes it from a short headless run in the background, and it is kept in
// the cache until the script changes.
#pragma once

#include "app/picker/lessons.h"
#include "gfx/texture.h"

// The renderer must be running. `lessons` must last until previews_stop.
void previews_start(const Lessons *lessons);
void previews_stop(void);

// Goes on with the work, from the lesson `first`. Gives whether another picture is ready.
bool previews_update(int first);
// NULL if there is none yet.
const Texture *previews_get(int lesson);
