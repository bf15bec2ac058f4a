// Reads a sound file that is in memory, a piece at a time: WAV, Ogg Vorbis or Opus, FLAC, MP3 or a tracker module,
// told apart by their contents. One thread at a time may read or seek; the rest is for any thread.
#pragma once

#include <stdbool.h>

#include "audio/codec.h"

enum { LOWEST_RATE = 1000, HIGHEST_RATE = 768000, LONGEST_SOUND_HOURS = 24 };

typedef struct Decoder Decoder;

// Takes over the file's bytes, even when it fails. The failure says what is wrong, and leaves the caller to name the
// file.
Decoder *decoder_open(Bytes file);
// The same, but it takes WHATEVER_IS_THERE. A tracker module is as loud as its player makes it, and is multiplied by
// `module_gain`.
Decoder *decoder_open_leniently(Bytes file, float module_gain);
// Makes a decoder of any other source of sound, such as a video. Takes over the state, even when it fails. While a
// voice plays it, and a moment longer, the codec is called from the thread that feeds the output, and may be closed
// there.
Decoder *decoder_adopt(const Codec *codec, void *state, CodecFacts facts);
// Another decoder of the same file, at its start. It costs nothing until it is read. One that was adopted is copied
// by its codec, or else this fails.
Decoder *decoder_copy(const Decoder *decoder);

// The decoder lasts until it has been closed once more than it was retained. These two accept NULL.
Decoder *decoder_retain(Decoder *decoder);
void decoder_close(Decoder *decoder);

// In mono or stereo: more channels are mixed down. Only a lenient decoder may have no frames.
SoundShape decoder_shape(const Decoder *decoder);
// Fails for a rate or a length that no decoder is opened with.
bool decoder_check_shape(SoundShape shape, Leniency leniency);
// 8 if the file has no more than that to a sample, and otherwise 16.
int decoder_bits(const Decoder *decoder);
// Whether it is a decoder of exactly these bytes.
bool decoder_has_file(const Decoder *decoder, Bytes file);

// Returns how many frames it read, which is fewer than asked only at the end or where the file is damaged.
int decoder_read(Decoder *decoder, int16_t *samples, int frames);

// Moves to a frame, or to the end. It costs nothing if the decoder is there already, and is false if the file is
// damaged there.
bool decoder_seek(Decoder *decoder, int64_t frame);
int64_t decoder_tell(const Decoder *decoder);

// Seeks and reads. What cannot be read is silent, which keeps the rest in time. Returns how many frames could.
int decoder_fill(Decoder *decoder, int64_t first, int16_t *samples, int frames);
