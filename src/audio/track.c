#include "audio/track.h"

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
            decoder_fill(track->stream, first, samples + done * shape.channels, run);
        }
        done += run;
    }
    return frames;
}
