// Whether the window still shows what it should, so that a picture which has not changed need not be presented again.
// In each frame, whoever paints a part of the picture notes all that the part depends on.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define FRESHNESS_NOTE(value) freshness_note(&(value), sizeof(value))

void freshness_note(const void *bytes, size_t size);
// For a part that may look different in every frame.
void freshness_spoil(void);
// Whether this frame's notes differ from those of the last one presented. If so, the caller must present it.
bool freshness_wants_picture(void);
