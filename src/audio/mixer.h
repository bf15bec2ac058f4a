// The one mixer. The game's time alone decides what a voice is doing (voice.h); the sound device only follows along, so
// a game behaves the same in a window, in a replay, headless and with no device at all.
//
// Start, advance and stop it from the game's thread. The rest of it, and voices, are for any thread.
#pragma once

#include <stdbool.h>

typedef struct {
    bool headless;
    const char *wav_path; // where to write what is heard, or NULL
} MixerSetup;

// Fails only if the WAV cannot be created. It opens no device.
bool mixer_start(MixerSetup setup);

// Opens the output now rather than when the first voice plays. Call it when a game loads a sound, where the wait goes
// unnoticed. With no device it warns, once, and the game plays silently.
void mixer_prepare(void);

// Call once a frame, with the game time that has passed.
void mixer_advance(double seconds);

// For a game whose own clock is the real one, and runs on within a frame: from now on voices keep that time, and
// mixer_advance's argument is ignored. It does nothing while a WAV is being written, which goes frame by frame.
void mixer_follow_clock(void);
bool mixer_follows_clock(void);

// Hold the audio lock for these two. The first brings the voices up to the clock, if they follow it. The second is for
// when a script asks what a voice is doing: where time stands still, it also lets go one that waits for a sound to end.
// Time then stands still until the lock is let go, so voices that start under it start together.
void mixer_catch_up(void);
void mixer_poll(void);
// As mixer_poll, for a question such as whether a voice has ended. It needs no lock, and while a device is being fed it
// does nothing: the voices are then as they were at the last feeding or frame.
void mixer_glance(void);

// Stops every voice, closes the output and finishes the WAV. Fails if that could not be written.
bool mixer_stop(void);
