// The WAV file of what a run sounded like: 16-bit stereo at the output's rate.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Recording Recording;

Recording *recording_create(const char *path);
// Trouble does not interrupt the game: the file ends there, and recording_finish reports it.
void recording_append(Recording *recording, const int16_t *samples, int frames);
// Frees the recording, whether or not it fails.
bool recording_finish(Recording *recording);
