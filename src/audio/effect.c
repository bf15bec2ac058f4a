#include "audio/effect.h"

#include <AL/efx.h>

#define RANGED(name, type, effect, what)                                                                               \
    {                                                                                                                  \
        name, type, AL_##effect##_##what, AL_##effect##_DEFAULT_##what, AL_##effect##_MIN_##what,                      \
            AL_##effect##_MAX_##what                                                                                   \
    }
#define NUMBER(name, effect, what) RANGED(name, PARAMETER_NUMBER, effect, what)

// A chorus and a flanger differ only in their ranges.
#define SWEPT_DELAY(effect)                                                                                            \
    {                                                                                                                  \
        {"waveform", PARAMETER_SWEEP, AL_##effect##_WAVEFORM, WAVE_TRIANGLE, WAVE_SINE, WAVE_SQUARE},                  \
            RANGED("phase", PARAMETER_WHOLE, effect, PHASE), NUMBER("rate", effect, RATE),                             \
            NUMBER("depth", effect, DEPTH), NUMBER("feedback", effect, FEEDBACK), NUMBER("delay", effect, DELAY),      \
    }

const EffectKind EFFECT_KINDS[] = {
    {AL_EFFECT_REVERB,
     {
         NUMBER("gain", REVERB, GAIN),
         NUMBER("highgain", REVERB, GAINHF),
         NUMBER("density", REVERB, DENSITY),
         NUMBER("diffusion", REVERB, DIFFUSION),
         NUMBER("decaytime", REVERB, DECAY_TIME),
         NUMBER("decayhighratio", REVERB, DECAY_HFRATIO),
         NUMBER("earlygain", REVERB, REFLECTIONS_GAIN),
         NUMBER("earlydelay", REVERB, REFLECTIONS_DELAY),
         NUMBER("lategain", REVERB, LATE_REVERB_GAIN),
         NUMBER("latedelay", REVERB, LATE_REVERB_DELAY),
         NUMBER("roomrolloff", REVERB, ROOM_ROLLOFF_FACTOR),
         NUMBER("airabsorption", REVERB, AIR_ABSORPTION_GAINHF),
         {"highlimit", PARAMETER_SWITCH, AL_REVERB_DECAY_HFLIMIT, AL_FALSE, AL_FALSE, AL_TRUE},
     }},
    {AL_EFFECT_CHORUS, SWEPT_DELAY(CHORUS)},
    {AL_EFFECT_DISTORTION,
     {
         NUMBER("gain", DISTORTION, GAIN),
         NUMBER("edge", DISTORTION, EDGE),
         NUMBER("lowcut", DISTORTION, LOWPASS_CUTOFF),
         NUMBER("center", DISTORTION, EQCENTER),
         NUMBER("bandwidth", DISTORTION, EQBANDWIDTH),
     }},
    {AL_EFFECT_ECHO,
     {
         NUMBER("delay", ECHO, DELAY),
         NUMBER("tapdelay", ECHO, LRDELAY),
         NUMBER("damping", ECHO, DAMPING),
         NUMBER("feedback", ECHO, FEEDBACK),
         NUMBER("spread", ECHO, SPREAD),
     }},
    {AL_EFFECT_FLANGER, SWEPT_DELAY(FLANGER)},
    {AL_EFFECT_RING_MODULATOR,
     {
         {"waveform", PARAMETER_CARRIER, AL_RING_MODULATOR_WAVEFORM, WAVE_SINE, WAVE_SINE, WAVE_SQUARE},
         NUMBER("frequency", RING_MODULATOR, FREQUENCY),
         NUMBER("highcut", RING_MODULATOR, HIGHPASS_CUTOFF),
     }},
    {AL_EFFECT_COMPRESSOR, {RANGED("enable", PARAMETER_SWITCH, COMPRESSOR, ONOFF)}},
    {AL_EFFECT_EQUALIZER,
     {
         NUMBER("lowgain", EQUALIZER, LOW_GAIN),
         NUMBER("lowcut", EQUALIZER, LOW_CUTOFF),
         NUMBER("lowmidgain", EQUALIZER, MID1_GAIN),
         NUMBER("lowmidfrequency", EQUALIZER, MID1_CENTER),
         NUMBER("lowmidbandwidth", EQUALIZER, MID1_WIDTH),
         NUMBER("highmidgain", EQUALIZER, MID2_GAIN),
         NUMBER("highmidfrequency", EQUALIZER, MID2_CENTER),
         NUMBER("highmidbandwidth", EQUALIZER, MID2_WIDTH),
         NUMBER("highgain", EQUALIZER, HIGH_GAIN),
         NUMBER("highcut", EQUALIZER, HIGH_CUTOFF),
     }},
};
