#include "audio/queue.h"

#include <stdatomic.h>
#include <string.h>

#include "audio/lock.h"
#include "base/memory.h"

// A device is a little behind the voice, and may not have taken these yet.
enum { SPARE_FRAMES = 16384 };

struct SampleQueue {
    atomic_int references;
    SoundShape shape;
    int64_t first_kept;
    int16_t *samples;
    size_t capacity;
};

SampleQueue *queue_create(int rate, int channels) {
    SampleQueue *queue = NEW(SampleQueue);
    *queue = (SampleQueue){.references = 1, .shape = {rate, channels, 0}};
    return queue;
}

SampleQueue *queue_retain(SampleQueue *queue) {
    if (queue) {
        queue->references++;
    }
    return queue;
}

void queue_release(SampleQueue *queue) {
    if (queue && --queue->references == 0) {
        free(queue->samples);
        free(queue);
    }
}

SoundShape queue_shape(const SampleQueue *queue) {
    return queue->shape;
}

static size_t index_of(const SampleQueue *queue, int64_t frame) {
    return (frame - queue->first_kept) * queue->shape.channels;
}

int16_t *queue_extend(SampleQueue *queue, int frames, int64_t needed_from) {
    int64_t end = queue->shape.frames, keep = needed_from - SPARE_FRAMES;
    // Frames are moved only when as many are dropped, so each is moved about once.
    if (keep - queue->first_kept > end - keep) {
        size_t dropped = index_of(queue, keep);
        memmove(queue->samples, queue->samples + dropped, (index_of(queue, end) - dropped) * sizeof *queue->samples);
        queue->first_kept = keep;
    }
    queue->shape.frames += frames;
    RESERVE(queue->samples, queue->capacity, index_of(queue, queue->shape.frames));
    return queue->samples + index_of(queue, end);
}

int queue_read(SampleQueue *queue, int64_t first, int16_t *samples, int frames) {
    HOLD_AUDIO_LOCK;
    int channels = queue->shape.channels;
    int given = (int)clamp(queue->shape.frames - first, 0, frames);
    int lost = (int)clamp(queue->first_kept - first, 0, given);
    memset(samples, 0, lost * channels * sizeof *samples);
    if (lost < given) {
        memcpy(samples + lost * channels, queue->samples + index_of(queue, first + lost),
               (given - lost) * channels * sizeof *samples);
    }
    return given;
}
