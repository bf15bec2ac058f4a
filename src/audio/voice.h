// A voice plays one track at a time. Its state follows the game's time (mixer.h), and never the device.
#pragma once

#include "audio/cue.h"
#include "audio/track.h"

typedef enum { VOICE_STOPPED, VOICE_PLAYING, VOICE_PAUSED } VoiceState;

// A zeroed voice is stopped. One that is not stopped must stay where it is, and what its track points to must stay
// alive. Change the fields only through the functions below. Read them freely, but if the mixer follows the clock, read
// all but the state under the audio lock.
typedef struct Voice {
    _Atomic VoiceState state;
    Track track;
    double progress; // its place in the track times OUTPUT_RATE, which keeps time exact at any rate
    int64_t end;     // a place in the track
    double volume, pitch;
    Cue *cue;           // NULL when nothing is heard
    struct Voice *next; // among the voices that are not stopped
} Voice;

// Starts the track, in place of whatever the voice was playing. A volume of 1 is the sound's own level. A stream
// should serve one voice at a time, and nothing else may read it. Past MOST_CUES voices, a new one keeps time unheard.
void voice_play(Voice *voice, Track track, double volume);

// How many are playing or paused.
int voices_count(void);

// The frame that it has reached in this lap of its track; 0 if it is stopped.
int64_t voice_tell(const Voice *voice);

// These do nothing to a stopped voice.
void voice_set_volume(Voice *voice, double volume);
// How much faster than its own rate it plays: 1 at first.
void voice_set_pitch(Voice *voice, double pitch);
void voice_set_paused(Voice *voice, bool paused);
// How many more times it plays after this lap, or LOOP_FOR_EVER.
void voice_set_loops(Voice *voice, int loops);
// Moves to a frame of this lap, which must be before its end.
void voice_seek(Voice *voice, int64_t frame);
// Call it after changing the track's voicing, before letting go of the audio lock.
void voice_revoice(Voice *voice);
void voice_stop(Voice *voice);
