// How far a video has played: by a Source, or by the game's clock. Several streams may share one.
#pragma once

#include "api/love/audio/source.h"

typedef struct {
    Object object;
    Source *source; // A reference, or NULL for the clock.
    bool is_playing;
    double position; // In seconds,
    double since;    // at this time on the clock.
} Playhead;

Playhead *playhead_create(Source *source);

void playhead_play(Playhead *playhead);
void playhead_pause(Playhead *playhead);
void playhead_seek(Playhead *playhead, double seconds);
double playhead_tell(const Playhead *playhead);
bool playhead_is_playing(const Playhead *playhead);
