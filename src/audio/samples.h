// Sound is kept as interleaved 16-bit samples. A frame is one sample for each channel.
#pragma once

#include <math.h>
#include <stddef.h>
#include <stdint.h>

#include "base/numbers.h"

enum { MONO = 1, STEREO = 2 };

typedef struct {
    int rate; // frames a second
    int channels;
    int64_t frames;
} SoundShape;

static inline size_t samples_size(SoundShape shape) {
    return shape.frames * shape.channels * sizeof(int16_t);
}

// Full scale is -1 to 1. Louder samples are clipped, and a NaN is silence.
static inline void samples_from_floats(int16_t *samples, const float *floats, int count) {
    for (int i = 0; i < count; i++) {
        float level = floats[i] * 32768;
        samples[i] = (int16_t)(fabsf(level) < INT16_MAX ? lrintf(level)
                               : isnan(level)           ? 0
                                                        : lrint(clamp(level, INT16_MIN, INT16_MAX)));
    }
}
