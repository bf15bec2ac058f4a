#include "audio/acoustics.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/efx.h>
#include <float.h>

#include "base/numbers.h"

// OpenAL squares distances and multiplies gains in single precision, and one overflow would silence an effect for good.
static const double FARTHEST = 1e15, LOUDEST = 1e6;

// OpenAL copies a filter or an effect into whatever it is given to, so one of each serves for all.
static struct {
    ALuint filter, effect;
    ALuint slots[MOST_EFFECTS]; // each made when it is first used
} names;

void acoustics_start(void) {
    alGenEffects(1, &names.effect);
    alGenFilters(1, &names.filter);
    alFilteri(names.filter, AL_FILTER_TYPE, AL_FILTER_BANDPASS);
    // The shift is part of a voice's speed, because it decides when the voice ends.
    alDopplerFactor(0);
}

void acoustics_stop(void) {
    for (int place = 0; place < MOST_EFFECTS; place++) {
        if (names.slots[place]) {
            alDeleteAuxiliaryEffectSlots(1, &names.slots[place]);
        }
    }
    alDeleteEffects(1, &names.effect);
    alDeleteFilters(1, &names.filter);
    names = (__typeof__(names)){0};
}

static float gain(float value) {
    return (float)clamp(value, 0, 1);
}

static const float *near(RoomVector vector, float *room) {
    room[0] = (float)clamp(vector.x, -FARTHEST, FARTHEST);
    room[1] = (float)clamp(vector.y, -FARTHEST, FARTHEST);
    room[2] = (float)clamp(vector.z, -FARTHEST, FARTHEST);
    return room;
}

static void set_listener(const Listener *listener) {
    static const ALenum models[] = {
        AL_NONE,
        AL_INVERSE_DISTANCE,
        AL_INVERSE_DISTANCE_CLAMPED,
        AL_LINEAR_DISTANCE,
        AL_LINEAR_DISTANCE_CLAMPED,
        AL_EXPONENT_DISTANCE,
        AL_EXPONENT_DISTANCE_CLAMPED,
    };
    float numbers[6];
    alDistanceModel(models[listener->distance_model]);
    alListenerf(AL_GAIN, (float)clamp(listener->volume, 0, LOUDEST));
    alListenerfv(AL_POSITION, near(listener->position, numbers));
    near(listener->up, numbers + 3);
    alListenerfv(AL_ORIENTATION, near(listener->forward, numbers));
}

static ALuint slot_at(int place) {
    if (!names.slots[place]) {
        alGenAuxiliaryEffectSlots(1, &names.slots[place]);
    }
    return names.slots[place];
}

static void set_parameter(const EffectParameter *parameter, float value) {
    static const ALint sweeps[] = {AL_CHORUS_WAVEFORM_SINUSOID, AL_CHORUS_WAVEFORM_TRIANGLE, AL_CHORUS_DEFAULT_WAVEFORM,
                                   AL_CHORUS_DEFAULT_WAVEFORM};
    static const ALint carriers[] = {AL_RING_MODULATOR_SINUSOID, AL_RING_MODULATOR_DEFAULT_WAVEFORM,
                                     AL_RING_MODULATOR_SAWTOOTH, AL_RING_MODULATOR_SQUARE};
    value = (float)clamp(value, parameter->least, parameter->most);
    if (parameter->type == PARAMETER_NUMBER) {
        alEffectf(names.effect, parameter->id, value);
    } else if (parameter->type == PARAMETER_SWEEP || parameter->type == PARAMETER_CARRIER) {
        alEffecti(names.effect, parameter->id, (parameter->type == PARAMETER_SWEEP ? sweeps : carriers)[(int)value]);
    } else {
        alEffecti(names.effect, parameter->id, (int)value);
    }
}

static void set_effect(ALuint slot, const Effect *effect) {
    alEffecti(names.effect, AL_EFFECT_TYPE, effect->kind ? effect->kind->id : AL_EFFECT_NULL);
    for (int i = 0; effect->kind && effect->kind->parameters[i].name; i++) {
        set_parameter(&effect->kind->parameters[i], effect->values[i]);
    }
    alAuxiliaryEffectSlotf(slot, AL_EFFECTSLOT_GAIN, gain(effect->volume));
    alAuxiliaryEffectSloti(slot, AL_EFFECTSLOT_EFFECT, (ALint)names.effect);
}

void acoustics_set_room(const Room *room) {
    if (room->listener_changed) {
        set_listener(&room->listener);
    }
    for (uint64_t changed = room->changed_effects; changed; changed &= changed - 1) {
        int place = __builtin_ctzll(changed);
        set_effect(slot_at(place), &room->effects[place]);
    }
}

static ALint filter_for(SoundFilter filter) {
    if (filter.volume == 1 && filter.low == 1 && filter.high == 1) {
        return AL_FILTER_NULL;
    }
    alFilterf(names.filter, AL_BANDPASS_GAIN, gain(filter.volume));
    alFilterf(names.filter, AL_BANDPASS_GAINLF, gain(filter.low));
    alFilterf(names.filter, AL_BANDPASS_GAINHF, gain(filter.high));
    return (ALint)names.filter;
}

static void set_place(ALuint source, const Voicing *voicing) {
    float numbers[3];
    alSourcefv(source, AL_POSITION, near(voicing->position, numbers));
    alSourcefv(source, AL_DIRECTION, near(voicing->direction, numbers));
    alSourcei(source, AL_SOURCE_RELATIVE, voicing->relative);
    alSourcef(source, AL_REFERENCE_DISTANCE, (float)clamp(voicing->reference_distance, 0, FARTHEST));
    alSourcef(source, AL_MAX_DISTANCE, (float)clamp(voicing->farthest_distance, 0, FLT_MAX));
    alSourcef(source, AL_ROLLOFF_FACTOR, (float)clamp(voicing->rolloff, 0, FARTHEST));
    alSourcef(source, AL_ROOM_ROLLOFF_FACTOR, (float)clamp(voicing->rolloff, 0, AL_MAX_ROOM_ROLLOFF_FACTOR));
    alSourcef(source, AL_AIR_ABSORPTION_FACTOR, (float)clamp(voicing->air_absorption, 0, AL_MAX_AIR_ABSORPTION_FACTOR));
    alSourcei(source, AL_CONE_INNER_ANGLE, clamp_int(voicing->inner_degrees, 0, 360));
    alSourcei(source, AL_CONE_OUTER_ANGLE, clamp_int(voicing->outer_degrees, 0, 360));
    alSourcef(source, AL_CONE_OUTER_GAIN, gain(voicing->outer_volume));
    alSourcef(source, AL_CONE_OUTER_GAINHF, gain(voicing->outer_high_gain));
}

void acoustics_set_voicing(unsigned source, const Voicing *voicing, int old_sends) {
    alSourcef(source, AL_MIN_GAIN, gain(voicing->least_volume));
    alSourcef(source, AL_MAX_GAIN, gain(voicing->most_volume));
    set_place(source, voicing);
    alSourcei(source, AL_DIRECT_FILTER, filter_for(voicing->filter));
    for (int i = 0; i < voicing->send_count; i++) {
        const Send *send = &voicing->sends[i];
        alSource3i(source, AL_AUXILIARY_SEND_FILTER, (ALint)slot_at(send->effect), i, filter_for(send->filter));
    }
    for (int i = voicing->send_count; i < old_sends; i++) {
        alSource3i(source, AL_AUXILIARY_SEND_FILTER, AL_EFFECTSLOT_NULL, i, AL_FILTER_NULL);
    }
}
