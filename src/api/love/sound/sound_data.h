// SoundData: samples that a script can read and write, either signed and of 16 bits or unsigned and of 8.
#pragma once

#include "api/love/data/data.h"
#include "audio/decoder.h"

// sound.lua knows this layout.
typedef struct {
    Data data;
    int rate, bits, channels;
    int frames;
} SoundData;

extern const ObjectType sound_data_type;

// Silent. The failures are LÖVE's.
SoundData *sound_data_create(int frames, int rate, int bits, int channels);
// The decoder's next frames, which may be none. Fails only if they would be too many.
SoundData *sound_data_decode(Decoder *decoder, int64_t most_frames);

// Turns frames laid out as in a SoundData into the mixer's: 16 bits, with more than two channels mixed down.
void sound_data_convert(int16_t *samples, const uint8_t *bytes, int frames, int bits, int channels);
