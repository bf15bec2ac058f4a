// The space in which voices are heard: its listener, its effects, and how a voice stands in it. The model is OpenAL's.
// A number that is out of range counts as the nearest that is not.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "audio/effect.h"

enum { MOST_EFFECTS = 64, MOST_SENDS = 16 };

typedef struct {
    float x, y, z;
} RoomVector;

typedef enum {
    DISTANCE_NONE,
    DISTANCE_INVERSE,
    DISTANCE_INVERSE_CLAMPED,
    DISTANCE_LINEAR,
    DISTANCE_LINEAR_CLAMPED,
    DISTANCE_EXPONENT,
    DISTANCE_EXPONENT_CLAMPED,
} DistanceModel;

typedef struct {
    float volume, doppler_scale;
    DistanceModel distance_model;
    RoomVector position, velocity, forward, up;
} Listener;

// Gains from 0 to 1: for the whole sound, for its bass and for its treble.
typedef struct {
    float volume, low, high;
} SoundFilter;

typedef struct {
    int effect; // its place in the room
    SoundFilter filter;
} Send;

// Only a mono sound has a place; to stereo, only the limits, the filter and the sends apply.
typedef struct {
    float least_volume, most_volume;
    RoomVector position, velocity, direction;
    bool relative; // to the listener
    float reference_distance, farthest_distance, rolloff, air_absorption;
    int inner_degrees, outer_degrees; // of its cone
    float outer_volume, outer_high_gain;
    SoundFilter filter;
    int send_count;
    Send sends[MOST_SENDS];
} Voicing;

typedef struct {
    Listener listener;
    Effect effects[MOST_EFFECTS];
    // Since the output last looked.
    bool listener_changed;
    uint64_t changed_effects;
} Room;

#define NO_FILTER ((SoundFilter){1, 1, 1})
extern const Voicing PLAIN_VOICING;

// Hold the audio lock for all of these, and while using what they give.
const Room *room_now(void);
Listener *room_edit_listener(void);
Effect *room_edit_effect(int place);
void room_reset(void);
// For an output that knows nothing of it.
void room_mark_changed(void);
// Brings a copy of the room up to date, and notes there what changed.
void room_take_changes(Room *copy);

// By how much their motion multiplies the pitch of a mono voice.
double room_doppler_shift(const Listener *listener, const Voicing *voicing);
