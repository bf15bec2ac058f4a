#include "api/love/sound/sound_data.h"

#include "audio/downmix.h"
#include "base/memory.h"

enum { SILENT_BYTE = 128, BLOCK_SAMPLES = 4096 };

const ObjectType sound_data_type = {.name = "SoundData", .parent = &data_type};

static void set_length(SoundData *sound, int frames) {
    sound->frames = frames;
    sound->data.size = (size_t)frames * sound->channels * (sound->bits / 8);
}

// The samples are zeroed, and there is room for them at `room_bits` each.
static SoundData *create(SoundShape shape, int bits, int room_bits) {
    double size = (double)shape.frames * shape.channels * room_bits / 8;
    if (size > DATA_LARGEST) {
        fail("Data is too big! It would take %.0f MB, and the limit is %d MB.", ceil(size / (1 << 20)),
             DATA_LARGEST >> 20);
        return NULL;
    }
    if (!memory_has_room(size)) {
        return NULL;
    }
    SoundData *sound = NEW_OBJECT(SoundData, &sound_data_type);
    sound->data.bytes = allocate((size_t)size + 1);
    sound->rate = shape.rate;
    sound->bits = bits;
    sound->channels = shape.channels;
    set_length(sound, (int)shape.frames);
    return sound;
}

static bool check_format(int frames, int rate, int bits, int channels) {
    return (frames > 0 || fail("Invalid sample count: %d", frames)) &&
           (rate > 0 || fail("Invalid sample rate: %d", rate)) &&
           (bits == 8 || bits == 16 || fail("Invalid bit depth: %d", bits)) &&
           (channels > 0 || fail("Invalid channel count: %d", channels));
}

SoundData *sound_data_create(int frames, int rate, int bits, int channels) {
    if (!check_format(frames, rate, bits, channels)) {
        return NULL;
    }
    SoundData *sound = create((SoundShape){rate, channels, frames}, bits, bits);
    if (sound && bits == 8) {
        memset(sound->data.bytes, SILENT_BYTE, sound->data.size);
    }
    return sound;
}

SoundData *sound_data_decode(Decoder *decoder, int64_t most_frames) {
    SoundShape shape = decoder_shape(decoder);
    shape.frames = (int64_t)smaller(shape.frames - decoder_tell(decoder), most_frames);
    SoundData *sound = create(shape, decoder_bits(decoder), 16);
    if (!sound) {
        return NULL;
    }
    int16_t *samples = (int16_t *)sound->data.bytes;
    set_length(sound, decoder_read(decoder, samples, sound->frames));
    for (size_t i = 0; sound->bits == 8 && i < sound->data.size; i++) {
        sound->data.bytes[i] = (uint8_t)((samples[i] >> 8) + SILENT_BYTE);
    }
    return sound;
}

static void widen(int16_t *samples, const uint8_t *bytes, int count, int bits) {
    if (bits == 16) {
        memcpy(samples, bytes, count * sizeof *samples);
        return;
    }
    for (int i = 0; i < count; i++) {
        samples[i] = (int16_t)((bytes[i] - SILENT_BYTE) * 256);
    }
}

void sound_data_convert(int16_t *samples, const uint8_t *bytes, int frames, int bits, int channels) {
    if (channels <= STEREO) {
        widen(samples, bytes, frames * channels, bits);
        return;
    }
    for (int done = 0, run = 0; done < frames; done += run) {
        int16_t wide[BLOCK_SAMPLES];
        float block[BLOCK_SAMPLES];
        run = smaller_int(frames - done, BLOCK_SAMPLES / channels);
        widen(wide, bytes + (size_t)done * channels * (bits / 8), run * channels, bits);
        for (int i = 0; i < run * channels; i++) {
            block[i] = (float)wide[i] / 32768;
        }
        downmix(block, run, channels, false);
        samples_from_floats(samples + done * STEREO, block, run * STEREO);
    }
}
