// The effects that a voice can be sent through, and their parameters.
#pragma once

typedef enum { WAVE_SINE, WAVE_TRIANGLE, WAVE_SAWTOOTH, WAVE_SQUARE } Waveform;

typedef enum {
    PARAMETER_NUMBER,
    PARAMETER_WHOLE,
    PARAMETER_SWITCH,
    PARAMETER_SWEEP,   // a Waveform, of which it can make the sine and the triangle
    PARAMETER_CARRIER, // a Waveform, of which it cannot make the triangle
} ParameterType;

typedef struct {
    const char *name;
    ParameterType type;
    int id; // OpenAL's
    float usual, least, most;
} EffectParameter;

enum { MOST_EFFECT_PARAMETERS = 13 };

typedef struct {
    int id; // OpenAL's
    // Up to the first that has no name.
    EffectParameter parameters[MOST_EFFECT_PARAMETERS + 1];
} EffectKind;

// Reverb, chorus, distortion, echo, flanger, ring modulator, compressor and equalizer, in that order.
extern const EffectKind EFFECT_KINDS[];

typedef struct {
    const EffectKind *kind; // NULL for none
    float volume;
    float values[MOST_EFFECT_PARAMETERS]; // one that is out of range counts as the nearest that is not
} Effect;
