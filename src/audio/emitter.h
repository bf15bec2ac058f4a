// The audible half of a voice: an OpenAL source that follows a cue, kept fed with the next moments of its track. All
// of this is for the thread that feeds the output.
#pragma once

#include "audio/cue.h"

enum { EMITTER_BUFFERS = 16 };

// A zeroed emitter is silent.
typedef struct {
    Cue cue;
    unsigned name;
    struct {
        unsigned name;
        int frames;
    } buffers[EMITTER_BUFFERS]; // a ring
    int oldest, queued;
    // Places in the track: where it last began, the start and the end of what is queued, and what is being mixed.
    int64_t began, first, fed, heard;
    double lag;          // behind the voice, in seconds, smoothed
    float volume, speed; // as OpenAL has them
    int sends;           // likewise
} Emitter;

// Hold the audio lock.
void emitter_take_cue(Emitter *emitter, const Cue *cue);
// Those that begin do so on the same frame.
void emitters_perform(Emitter *emitters, int count, const Listener *listener, OutputKind kind);
void emitter_destroy(Emitter *emitter);
