// Sound that the game makes as it plays: an endless run of frames, of which only the latest are kept.
#pragma once

#include "audio/samples.h"

typedef struct SampleQueue SampleQueue;

SampleQueue *queue_create(int rate, int channels);
// These two accept NULL.
SampleQueue *queue_retain(SampleQueue *queue);
void queue_release(SampleQueue *queue);

// Its frames are all that it has ever been given. Hold the audio lock.
SoundShape queue_shape(const SampleQueue *queue);

// Adds frames at the end, and returns them for the caller to fill before it lets go of the audio lock. No voice will
// go back before the frame `needed_from`.
int16_t *queue_extend(SampleQueue *queue, int frames, int64_t needed_from);

// Returns how many of the frames have been given yet. Those that are no longer kept are silent.
int queue_read(SampleQueue *queue, int64_t first, int16_t *samples, int frames);
