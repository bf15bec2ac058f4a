// A voice plays one track at a time. Its state follows game time, the sum of mixer_advance, and never the device.
#pragma once

#include "audio/sources.h"
#include "audio/track.h"

typedef enum { VOICE_STOPPED, VOICE_PLAYING, VOICE_PAUSED } VoiceState;

// A zeroed voice is stopped. One that is not stopped must stay where it is, and its clip or stream must stay alive.
// Read the fields freely, but change them only through the functions below.
typedef struct Voice {
    VoiceState state;
    Track track;        // its loops count down as they are played
    int64_t position;   // in the track's frames times OUTPUT_RATE, which keeps time exact at any rate
    Source *source;     // NULL when nothing is heard
    struct Voice *next; // among the voices that are not stopped
} Voice;

// Starts the track from its beginning, in place of whatever the voice was playing. Volume is from 0 to 1, the sound's
// own level. A stream can serve only one voice at a time. Past MOST_SOURCES voices, a new one keeps time unheard.
void voice_play(Voice *voice, Track track, double volume);

// These do nothing to a stopped voice.
void voice_set_volume(Voice *voice, double volume);
void voice_set_paused(Voice *voice, bool paused);
void voice_stop(Voice *voice);
