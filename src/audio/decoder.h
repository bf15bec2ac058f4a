// Reads a sound file that is in memory, a piece at a time: WAV, Ogg Vorbis or Opus, FLAC, MP3 or a tracker module,
// told apart by their contents.
#pragma once

#include <stdbool.h>

#include "audio/samples.h"
#include "base/bytes.h"

enum { LOWEST_RATE = 1000, HIGHEST_RATE = 768000, LONGEST_SOUND_HOURS = 24 };

typedef struct Decoder Decoder;

// Takes over the file's bytes, even when it fails. The failure says what is wrong, and leaves the caller to name the
// file.
Decoder *decoder_open(Bytes file);
void decoder_close(Decoder *decoder);

// At least one frame, in mono or stereo: more channels are mixed down.
SoundShape decoder_shape(const Decoder *decoder);

// Returns how many frames it read, which is fewer than asked only at the end or where the file is damaged.
int decoder_read(Decoder *decoder, int16_t *samples, int frames);

// Moves to a frame before the end. It costs nothing if the decoder is there already, and is false if the file is
// damaged there.
bool decoder_seek(Decoder *decoder, int64_t frame);
