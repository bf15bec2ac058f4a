// LÖVE's Decoder, and the arguments that name a sound file.
#pragma once

#include "api/love/filesystem/file_data.h"
#include "api/love/sound/sound_data.h"
#include "platform/thread.h"

typedef struct {
    Object object;
    Monitor *monitor; // guards the decoder's position, since threads may share it
    Decoder *decoder;
    int buffer_size; // in bytes
} SoundDecoder;

extern const ObjectType decoder_type;

// Takes over the decoder; NULL gives NULL.
SoundDecoder *sound_decoder_create(Decoder *decoder, int buffer_size);
// As sound_data_decode.
SoundData *sound_decoder_decode(SoundDecoder *decoder, int64_t most_frames);
// A decoder of its own, and the frame that this one has reached.
Decoder *sound_decoder_fork(SoundDecoder *decoder, int64_t *frame);

// Takes over the reference. The failure names the file.
Decoder *sound_file_open(FileData *file);
