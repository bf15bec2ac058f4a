// What a voice asks of the output. A voice only writes its cue, which is quick; whichever thread feeds the output
// copies the cues, and does the decoding and the calls to OpenAL without holding up the game.
#pragma once

#include "audio/output.h"
#include "audio/track.h"

enum { MOST_CUES = 256 };

typedef enum {
    CUE_FREE,
    CUE_TAKEN,
    CUE_FINISHING, // its voice has ended, and a device is always a little behind
} CueState;

typedef struct {
    CueState state;
    bool paused;
    // What has happened since the last copy: it is to begin again at the track's start, its voicing has changed, and
    // game time has brought it to `due`.
    bool restarted, revoiced, advanced;
    Track track; // of whose `voicing` only the presence counts
    SoundShape shape;
    int64_t due, end; // places in the track
    double volume, pitch;
    Voicing voicing;
} Cue;

// How much faster than its own rate a track plays.
double cue_speed(SoundShape shape, double pitch, const Voicing *voicing, const Listener *listener);

// These bracket the time that the output is open.
void cues_start(OutputKind kind);
void cues_stop(void);

// Hold the audio lock for these, and while writing to a cue.

// NULL when nothing would be heard: there is no output, or every cue is taken.
Cue *cue_take(const Track *track);
// Call it after changing a cue that may be paused.
void cue_announce(void);
// Silences the cue at once, and gives it back.
void cue_cut(Cue *cue);
// These bracket a change of device, after which each cue goes on from where its voice has got to. With no device at
// all, OpenAL makes no sources and the cues are silent.
void cues_leave_device(void);
void cues_join_device(void);
// Whether anything has been announced since the last copy.
bool cues_have_news(void);
// How many seconds the output can go unfed, without news. It is infinite when nothing is playing.
double cues_patience(void);
void cues_copy(void);

// Makes OpenAL follow the copies, and keeps it fed. It needs no lock.
void cues_perform(void);
