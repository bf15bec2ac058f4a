#include "api/love/binding.h"
#include "api/love/sound/sound_data.h"
#include "base/memory.h"

/// SoundData:clone() -> copy: SoundData
static SoundData *clone_sound(SoundData *sound) {
    if (!memory_has_room((double)sound->data.size)) {
        return NULL;
    }
    SoundData *copy = NEW_OBJECT(SoundData, &sound_data_type);
    Data data = {copy->data.object, copy_bytes(data_text(&sound->data)).data, sound->data.size};
    *copy = (SoundData){data, sound->rate, sound->bits, sound->channels, sound->frames};
    return copy;
}

/// SoundData:getChannelCount() -> channels: integer
/// SoundData:getChannels() -> channels: integer
static int get_channel_count(SoundData *sound) {
    return sound->channels;
}

/// SoundData:getBitDepth() -> bits: integer
static int get_bit_depth(SoundData *sound) {
    return sound->bits;
}

/// SoundData:getSampleRate() -> rate: integer
static int get_sample_rate(SoundData *sound) {
    return sound->rate;
}

/// SoundData:getSampleCount() -> count: integer
static int get_sample_count(SoundData *sound) {
    return sound->frames;
}

/// SoundData:getDuration() -> seconds
static double get_duration(SoundData *sound) {
    return (float)sound->frames / (float)sound->rate;
}

// With a channel, `place` counts frames, and otherwise samples.
static bool find_sample(const SoundData *sound, double place, double channel, const char *verb, int *index) {
    if (channel != LEFT_OUT) {
        if (!(channel >= 1 && channel <= sound->channels)) {
            return fail("Attempt to %s sample from out-of-range channel!", verb);
        }
        place = floor(place) * sound->channels + channel - 1;
    }
    if (!(place >= 0 && place < sound->frames * sound->channels)) {
        return fail("Attempt to %s out-of-range sample!", verb);
    }
    *index = (int)place;
    return true;
}

/// SoundData:getSample(place, channel = nil) -> sample
static Outcome get_sample(SoundData *sound, double place, double channel, double *sample) {
    int index = 0;
    if (!find_sample(sound, place, channel, "get", &index)) {
        return OUTCOME_FAILED;
    }
    const uint8_t *bytes = sound->data.bytes;
    *sample = sound->bits == 16 ? ((const int16_t *)bytes)[index] / 32767.0 : (bytes[index] - 128) / 127.0;
    return true;
}

// A sample past full scale wraps around, as games that overdrive theirs sound in LÖVE.
static int wrapped(double level) {
    return fabs(level) < INT32_MAX ? (int)level : 0;
}

/// SoundData:setSample(place, channel, sample = nil)
static Outcome set_sample(SoundData *sound, double place, double channel, double sample) {
    if (sample == LEFT_OUT) {
        sample = channel;
        channel = LEFT_OUT;
    }
    int index = 0;
    if (!find_sample(sound, place, channel, "set", &index)) {
        return OUTCOME_FAILED;
    }
    if (sound->bits == 16) {
        ((int16_t *)sound->data.bytes)[index] = (int16_t)wrapped(sample * 32767);
    } else {
        sound->data.bytes[index] = (uint8_t)wrapped((float)(sample * 127 + 128));
    }
    return true;
}

#include "api/love/sound/sound_data_api.bindings.h"
