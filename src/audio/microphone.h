// Devices that record sound.
#pragma once

typedef struct Microphone Microphone;

// Calls `visit` with each one's name, the usual one first. There are none unless the mixer follows the clock, because
// what they hear could not be played back.
void microphones_list(void (*visit)(const char *name));

// Starts recording, with 8 or 16 bits in mono or stereo, into room for that many frames. NULL if it cannot.
Microphone *microphone_open(const char *name, int frames, int rate, int bits, int channels);
void microphone_close(Microphone *microphone);

// How many frames are waiting, and takes no more than that.
int microphone_waiting(Microphone *microphone);
void microphone_take(Microphone *microphone, void *samples, int frames);
