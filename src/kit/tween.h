// A tween is a timer of kind TIMER_TWEEN, due when the tween ends, with a track for each number that it moves. As with
// timers, the caller keeps what a track is for under its slot, and may start and cancel anything between two calls.
#pragma once

#include "kit/easing.h"
#include "kit/timer.h"

enum { TRACK_LIMIT = 4000000, NO_TRACK = -1 };

// What a track moves. The two parts are only compared, and a NULL object equals no other.
typedef struct {
    const void *object;
    uint64_t key;
} TweenField;

// Returns the slot of the tween's timer, or fails with NO_TIMER. Add its tracks, at most `track_count`, straight away.
int tween_start(double milliseconds, Easing easing, int track_count);
// Returns the track's slot. No other track may be moving the field.
int tween_add_track(int tween, TweenField field, double from, double to);
// A tween's timer may be fired or cancelled once this gives NO_TRACK.
int tween_first_track(int tween);

// The track that is moving a field, or NO_TRACK.
int track_find(TweenField field);
int track_tween(int track);
double track_target(int track);
void track_remove(int track);

// Begins a pass, oldest first, over the tracks that exist now. Every due timer must have been fired.
void tracks_rewind(void);
// Gives the next track of the pass and its value at this frame, or NO_TRACK.
int tracks_next(double *value);

void tweens_reset(void);
