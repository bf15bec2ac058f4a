// Plays 16-bit stereo that is already mixed, and that arrives at the game's pace rather than the device's.
#pragma once

#include <stdint.h>

typedef struct Speakers Speakers;

Speakers *speakers_open(int rate);
// Never waits: samples that would be heard too late are dropped.
void speakers_play(Speakers *speakers, const int16_t *samples, int frames);
void speakers_close(Speakers *speakers);
