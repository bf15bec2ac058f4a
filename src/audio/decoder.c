#include "audio/decoder.h"

#include "audio/codec.h"
#include "audio/containers.h"
#include "audio/downmix.h"
#include "base/memory.h"

enum { BLOCK_SAMPLES = 4096 };

struct Decoder {
    Bytes file;
    const Codec *codec;
    void *state;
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

static bool check_shape(SoundShape shape) {
    if (shape.rate < LOWEST_RATE || shape.rate > HIGHEST_RATE) {
        return fail("Its sample rate is %d Hz, and must be from %d to %d.", shape.rate, LOWEST_RATE, HIGHEST_RATE);
    }
    if (shape.frames <= 0) {
        return fail("The file is empty: it has a header but no sound.");
    }
    if (shape.frames > (int64_t)LONGEST_SOUND_HOURS * 3600 * shape.rate) {
        return fail("It is longer than the limit of %d hours.", LONGEST_SOUND_HOURS);
    }
    return true;
}

Decoder *decoder_open(Bytes file) {
    Decoder *decoder = NEW(Decoder);
    decoder->file = file;
    decoder->codec = find_codec(file);
    decoder->state = decoder->codec ? decoder->codec->open(file, &decoder->facts) : NULL;
    if (!decoder->state || !check_shape(decoder->facts.shape)) {
        decoder_close(decoder);
        return NULL;
    }
    return decoder;
}

void decoder_close(Decoder *decoder) {
    if (decoder->state) {
        decoder->codec->close(decoder->state);
    }
    free(decoder->file.data);
    free(decoder);
}

SoundShape decoder_shape(const Decoder *decoder) {
    SoundShape shape = decoder->facts.shape;
    shape.channels = smaller_int(shape.channels, STEREO);
    return shape;
}

int decoder_read(Decoder *decoder, int16_t *samples, int frames) {
    SoundShape shape = decoder->facts.shape;
    int kept_channels = decoder_shape(decoder).channels;
    int wanted = (int)smaller(frames, shape.frames - decoder->position);
    int done = 0;
    while (done < wanted) {
        float block[BLOCK_SAMPLES];
        int read =
            decoder->codec->read(decoder->state, block, smaller_int(wanted - done, BLOCK_SAMPLES / shape.channels));
        if (read <= 0) {
            break;
        }
        if (shape.channels > STEREO) {
            downmix(block, read, shape.channels, decoder->facts.vorbis_order);
        }
        samples_from_floats(samples + done * kept_channels, block, read * kept_channels);
        done += read;
    }
    decoder->position += done;
    return done;
}

bool decoder_seek(Decoder *decoder, int64_t frame) {
    if (frame != decoder->position && !decoder->codec->seek(decoder->state, frame)) {
        return false;
    }
    decoder->position = frame;
    return true;
}
