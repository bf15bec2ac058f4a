// A sound that is kept decoded, which any number of voices can play at once.
#pragma once

#include <stdatomic.h>

#include "audio/decoder.h"

// 50 minutes of stereo at 44,100 Hz.
enum { LARGEST_CLIP_MEGABYTES = 512 };

typedef struct Clip {
    SoundShape shape;
    atomic_int references;
    Decoder *decoder; // while some blocks of a deferred clip are still to be decoded
    bool *decoded;    // for each block
    int blocks_left;
    struct Clip *mono; // once clip_in_mono has made it
    int16_t *samples;
    void *memory; // that holds the samples
} Clip;

// The caller must fill it. Fails past the limit.
Clip *clip_create(SoundShape shape);
// Takes over the file's bytes, and fails as decoder_open does.
Clip *clip_decode(Bytes file);
// Costs nothing now: each part is decoded when it is first heard, and damage is silence. Keeps its own reference to the
// decoder, which nothing else may read from then on.
Clip *clip_defer(Decoder *decoder);

// The clip itself, or a mix of its two sides that lasts as long as it does. Not for one that is deferred.
Clip *clip_in_mono(Clip *clip);

// These two accept NULL.
Clip *clip_retain(Clip *clip);
void clip_release(Clip *clip);

// For the thread that feeds the output.
void clip_read(Clip *clip, int64_t first, int16_t *samples, int frames);
