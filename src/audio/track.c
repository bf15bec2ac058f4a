#include "audio/track.h"

#include <string.h>

SoundShape track_shape(const Track *track) {
    return track->clip ? track->clip->shape : track->stream ? decoder_shape(track->stream) : queue_shape(track->queue);
}

void track_retain(const Track *track) {
    clip_retain(track->clip);
    decoder_retain(track->stream);
    queue_retain(track->queue);
}

void track_release(Track *track) {
    clip_release(track->clip);
    decoder_close(track->stream);
    queue_release(track->queue);
    *track = (Track){0};
}

// A damaged stretch is silent, which keeps the rest in step with game time.
static void read_stream(Decoder *stream, int64_t first, int16_t *samples, int frames) {
    int channels = decoder_shape(stream).channels;
    int read = decoder_seek(stream, first) ? decoder_read(stream, samples, frames) : 0;
    memset(samples + read * channels, 0, (frames - read) * channels * sizeof *samples);
}

int track_read(const Track *track, int64_t place, int16_t *samples, int frames) {
    if (track->queue) {
        return queue_read(track->queue, place, samples, frames);
    }
    SoundShape shape = track_shape(track);
    for (int done = 0; done < frames;) {
        int64_t first = (place + done) % shape.frames;
        int run = (int)smaller(frames - done, shape.frames - first);
        if (track->clip) {
            clip_read(track->clip, first, samples + done * shape.channels, run);
        } else {
            read_stream(track->stream, first, samples + done * shape.channels, run);
        }
        done += run;
    }
    return frames;
}
