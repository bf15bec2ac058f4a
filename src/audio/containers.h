// The little that must be known about sound files' framing, because the libraries play a cut-off file without a word.
#pragma once

#include <stdbool.h>

#include "audio/samples.h"
#include "base/bytes.h"

bool has_mark(Bytes file, size_t offset, const char *mark);

bool is_wav(Bytes file);
bool is_flac(Bytes file);
bool is_ogg(Bytes file);
bool is_opus(Bytes file);

// Fails if the file is cut off. Where a tool streamed it and could not go back to write its length, fills that in.
bool wav_check_and_mend(Bytes file);
// Makes a WAV whose header promises more sound than there is promise only that. Other files are left alone.
void wav_forgive_length(Bytes file);
// The samples of a whole WAV that needs no decoding: 16 bits, in mono or stereo. NULL for any other file.
uint8_t *wav_ready_samples(Bytes file, SoundShape *shape);

// Fails if the file ends within a page.
bool ogg_check(Bytes file);

// Whether an encoder's header gives the size that the file has, so that it is neither cut off nor joined to another.
bool mp3_has_promised_size(Bytes file);

// Says that a file of this kind is cut off, and returns false.
bool fail_cut_off(const char *kind);
