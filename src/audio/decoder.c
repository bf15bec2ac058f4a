#include "audio/decoder.h"

#include <stdatomic.h>

#include "audio/containers.h"
#include "audio/downmix.h"
#include "base/memory.h"

enum { BLOCK_SAMPLES = 4096 };

// What a decoder shares with its copies.
typedef struct {
    atomic_int references;
    Bytes bytes;
    Leniency leniency;
    float module_gain;
} SoundFile;

struct Decoder {
    atomic_int references;
    SoundFile *file; // NULL if it was adopted
    const Codec *codec;
    void *state; // NULL in a copy that has not been used
    CodecFacts facts;
    int64_t position;
};

static const Codec *find_codec(Bytes file) {
    // Modules come last: some have no signature, and are recognised by guesswork.
    static const Codec *const codecs[] = {&SNDFILE_CODEC, &VORBIS_CODEC, &MP3_CODEC, &TRACKER_CODEC, NULL};
    if (file.size == 0) {
        fail("The file is empty.");
        return NULL;
    }
    for (int i = 0; codecs[i]; i++) {
        if (codecs[i]->recognises(file)) {
            return codecs[i];
        }
    }
    if (has_mark(file, 0, "MThd")) {
        fail("It is a MIDI file, which holds notes rather than sound. Convert it to Ogg or MP3.");
    } else {
        fail("It is not a sound file: WAV, Ogg, MP3, FLAC or a tracker module.");
    }
    return NULL;
}

bool decoder_check_shape(SoundShape shape, Leniency leniency) {
    if (shape.rate < LOWEST_RATE || shape.rate > HIGHEST_RATE) {
        return fail("Its sample rate is %d Hz, and must be from %d to %d.", shape.rate, LOWEST_RATE, HIGHEST_RATE);
    }
    if (shape.frames < (leniency == WHOLE_FILES_ONLY ? 1 : 0)) {
        return fail("The file is empty: it has a header but no sound.");
    }
    if (shape.frames > (int64_t)LONGEST_SOUND_HOURS * 3600 * shape.rate) {
        return fail("It is longer than the limit of %d hours.", LONGEST_SOUND_HOURS);
    }
    return true;
}

static Decoder *create(SoundFile *file, const Codec *codec, void *state, CodecFacts facts) {
    Decoder *decoder = NEW(Decoder);
    *decoder = (Decoder){.references = 1, .file = file, .codec = codec, .state = state, .facts = facts};
    return decoder;
}

static Decoder *checked(Decoder *decoder, Leniency leniency) {
    if (!decoder->state || !decoder_check_shape(decoder->facts.shape, leniency)) {
        decoder_close(decoder);
        return NULL;
    }
    return decoder;
}

static Decoder *open_file(Bytes bytes, Leniency leniency, float module_gain) {
    SoundFile *file = NEW(SoundFile);
    *file = (SoundFile){1, bytes, leniency, module_gain};
    const Codec *codec = find_codec(bytes);
    CodecFacts facts = {0};
    void *state = codec ? codec->open(bytes, leniency, &facts) : NULL;
    return checked(create(file, codec, state, facts), leniency);
}

Decoder *decoder_open(Bytes file) {
    return open_file(file, WHOLE_FILES_ONLY, 1);
}

Decoder *decoder_open_leniently(Bytes file, float module_gain) {
    return open_file(file, WHATEVER_IS_THERE, module_gain);
}

Decoder *decoder_adopt(const Codec *codec, void *state, CodecFacts facts) {
    return checked(create(NULL, codec, state, facts), WHOLE_FILES_ONLY);
}

Decoder *decoder_copy(const Decoder *decoder) {
    if (decoder->codec->copy) {
        void *state = decoder->codec->copy(decoder->state);
        return state ? create(NULL, decoder->codec, state, decoder->facts) : NULL;
    }
    if (!decoder->file) {
        fail("This sound does not come from a file of its own, so it cannot be copied.");
        return NULL;
    }
    decoder->file->references++;
    return create(decoder->file, decoder->codec, NULL, decoder->facts);
}

Decoder *decoder_retain(Decoder *decoder) {
    if (decoder) {
        decoder->references++;
    }
    return decoder;
}

void decoder_close(Decoder *decoder) {
    if (!decoder || --decoder->references > 0) {
        return;
    }
    if (decoder->state) {
        decoder->codec->close(decoder->state);
    }
    if (decoder->file && --decoder->file->references == 0) {
        free(decoder->file->bytes.data);
        free(decoder->file);
    }
    free(decoder);
}

SoundShape decoder_shape(const Decoder *decoder) {
    SoundShape shape = decoder->facts.shape;
    shape.channels = smaller_int(shape.channels, STEREO);
    return shape;
}

int decoder_bits(const Decoder *decoder) {
    return decoder->facts.plain_bits == 8 ? 8 : 16;
}

bool decoder_has_file(const Decoder *decoder, Bytes file) {
    const SoundFile *own = decoder->file;
    return own && own->bytes.size == file.size && memcmp(own->bytes.data, file.data, file.size) == 0;
}

static bool wake_codec(Decoder *decoder) {
    if (!decoder->state) {
        decoder->state = decoder->codec->open(decoder->file->bytes, decoder->file->leniency, &(CodecFacts){0});
    }
    return decoder->state != NULL;
}

static int read_some(Decoder *decoder, int16_t *samples, int frames) {
    int channels = decoder->facts.shape.channels;
    if (decoder->facts.plain_bits && channels <= STEREO) {
        return decoder->codec->read_plain(decoder->state, samples, frames);
    }
    float block[BLOCK_SAMPLES];
    int read = decoder->codec->read(decoder->state, block, smaller_int(frames, BLOCK_SAMPLES / channels));
    for (int i = 0; decoder->codec == &TRACKER_CODEC && i < read * channels; i++) {
        block[i] *= decoder->file->module_gain;
    }
    if (channels > STEREO) {
        downmix(block, read, channels, decoder->facts.vorbis_order);
    }
    samples_from_floats(samples, block, read * smaller_int(channels, STEREO));
    return read;
}

int decoder_read(Decoder *decoder, int16_t *samples, int frames) {
    SoundShape shape = decoder_shape(decoder);
    int wanted = (int)smaller(frames, shape.frames - decoder->position);
    int done = 0;
    while (done < wanted && wake_codec(decoder)) {
        int read = read_some(decoder, samples + done * shape.channels, wanted - done);
        if (read <= 0) {
            break;
        }
        done += read;
    }
    decoder->position += done;
    return done;
}

bool decoder_seek(Decoder *decoder, int64_t frame) {
    bool must_move = frame != decoder->position && frame != decoder->facts.shape.frames;
    if (must_move && !(wake_codec(decoder) && decoder->codec->seek(decoder->state, frame))) {
        return false;
    }
    decoder->position = frame;
    return true;
}

int decoder_fill(Decoder *decoder, int64_t first, int16_t *samples, int frames) {
    int channels = decoder_shape(decoder).channels;
    int read = decoder_seek(decoder, first) ? decoder_read(decoder, samples, frames) : 0;
    memset(samples + read * channels, 0, (frames - read) * channels * sizeof *samples);
    return read;
}

int64_t decoder_tell(const Decoder *decoder) {
    return decoder->position;
}
