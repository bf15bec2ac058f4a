// The sound in a video, or in a file beside it, as a stream for the mixer. It is read from the disk as it plays.
#pragma once

#include "audio/decoder.h"

// A side that is chosen alone comes from both speakers.
typedef enum { SIDE_LEFT = 1, SIDE_RIGHT = 2, SIDES_BOTH = 3 } Sides;

// `origin` is the time on the file's clock that becomes frame 0, or NaN for the start of the sound. Silence fills any
// gap. `sides` may be NULL for both; otherwise it is read from the mixer's thread, and must last for good. A file with
// no sound gives true and NULL. A failure names the file.
bool sound_track_open(const char *name, double origin, const _Atomic Sides *sides, Decoder **opened);
