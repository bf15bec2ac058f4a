// What a voice plays, and a way to read it as one unbroken run of frames however often it loops. A place in a track
// counts frames along that run, so it goes on rising from one lap to the next.
#pragma once

#include "audio/clip.h"
#include "audio/decoder.h"
#include "audio/queue.h"
#include "audio/room.h"

enum { LOOP_FOR_EVER = -1 };

typedef struct {
    Clip *clip;         // either this, with at least one frame
    Decoder *stream;    // or this, likewise
    SampleQueue *queue; // or this, which plays until it runs out
    int loops;          // how many more times it plays after the first, or LOOP_FOR_EVER
    int64_t start;      // the frame to begin at
    // What is heard is held to the voice's position, by a nudge of its speed or, after a hitch, by a jump. That suits a
    // picture or a game that follows the sound. Otherwise it plays on unbroken, whatever game time does.
    bool in_step;
    // How it sounds in the room. With none, it goes straight to the speakers, mono to both.
    const Voicing *voicing;
} Track;

// For a queue, hold the audio lock.
SoundShape track_shape(const Track *track);

// Take and drop a reference to the clip, stream or queue. The second also empties the track.
void track_retain(const Track *track);
void track_release(Track *track);

// Returns how many frames there were, which is fewer only for a queue.
int track_read(const Track *track, int64_t place, int16_t *samples, int frames);
