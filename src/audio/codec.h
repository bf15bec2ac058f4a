// What a decoder needs from the library that understands one family of files.
#pragma once

#include <stdbool.h>

#include "audio/samples.h"
#include "base/bytes.h"

// A length far past any limit, yet safe to add to.
#define ENDLESS_FRAMES 0x1p40

typedef enum {
    WHOLE_FILES_ONLY,
    WHATEVER_IS_THERE, // a file that is cut off, or has no sound in it, opens all the same
} Leniency;

typedef struct {
    SoundShape shape;  // as the file has it, with any number of channels
    bool vorbis_order; // the centre channel comes second, not third
    int plain_bits;    // 8 or 16 if the library gives whole numbers of that size
} CodecFacts;

// One that is handed to decoder_adopt needs only `read`, `seek` and `close`.
typedef struct {
    bool (*recognises)(Bytes file);
    // Returns the state that the other functions take, or fails. The file outlives that state, and may be mended.
    void *(*open)(Bytes file, Leniency leniency, CodecFacts *facts);
    // Returns how many frames it read: none only at the end, or at damage.
    int (*read)(void *state, float *samples, int frames);
    // The same with nothing to convert, for a file that has `plain_bits`.
    int (*read_plain)(void *state, int16_t *samples, int frames);
    bool (*seek)(void *state, int64_t frame);
    void (*close)(void *state);
    // Only for one that is adopted, which may lack it: another state for the same sound, at its start. May fail.
    void *(*copy)(const void *state);
} Codec;

extern const Codec SNDFILE_CODEC, VORBIS_CODEC, MP3_CODEC, TRACKER_CODEC;
