// A sound decoded whole, which any number of voices can play at once.
#pragma once

#include "audio/samples.h"
#include "base/bytes.h"

// 50 minutes of stereo at 44,100 Hz.
enum { LARGEST_CLIP_MEGABYTES = 512 };

typedef struct {
    SoundShape shape;
    int16_t samples[];
} Clip;

// Takes over the file's bytes, and fails as decoder_open does. Release the clip with free().
Clip *clip_decode(Bytes file);
