// What a voice plays, and a way to read it as one unbroken run of frames however often it loops.
#pragma once

#include "audio/clip.h"
#include "audio/decoder.h"

enum { LOOP_FOR_EVER = -1 };

typedef struct {
    const Clip *clip; // either this
    Decoder *stream;  // or this
    int loops;        // how many more times it plays after the first, or LOOP_FOR_EVER
} Track;

SoundShape track_shape(const Track *track);

// Reads up to `frames` frames as stereo, and moves *position on. Each return to the start uses up one of the track's
// loops. Returns how many frames there were, which is fewer only at the end.
int track_read(Track *track, int64_t *position, int16_t *samples, int frames);
