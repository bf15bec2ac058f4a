// The one mixer. Game time alone decides what a voice is doing (voice.h); the sound device only follows along, so a
// game behaves the same in a window, in a replay, headless and with no device at all.
//
// Call everything in src/audio from the game's thread, apart from decoders and clips that no voice is playing.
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

// Stops every voice, closes the output and finishes the WAV. Fails if that could not be written.
bool mixer_stop(void);
