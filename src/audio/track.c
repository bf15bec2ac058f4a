#include "audio/track.h"

#include <string.h>

SoundShape track_shape(const Track *track) {
    return track->clip ? track->clip->shape : decoder_shape(track->stream);
}

// A damaged stretch of a stream is silent, which keeps the rest in step with game time.
static void read_run(const Track *track, int64_t position, int16_t *samples, int frames, int channels) {
    size_t frame_size = channels * sizeof *samples;
    if (track->clip) {
        memcpy(samples, track->clip->samples + position * channels, frames * frame_size);
    } else {
        int read = decoder_seek(track->stream, position) ? decoder_read(track->stream, samples, frames) : 0;
        memset(samples + read * channels, 0, (frames - read) * frame_size);
    }
}

// OpenAL would place a mono sound in the room, which makes it quieter, and by how much depends on the device.
static void widen_to_stereo(int16_t *samples, int frames) {
    for (int i = frames - 1; i >= 0; i--) {
        samples[i * STEREO] = samples[i * STEREO + 1] = samples[i];
    }
}

int track_read(Track *track, int64_t *position, int16_t *samples, int frames) {
    SoundShape shape = track_shape(track);
    int done = 0;
    while (done < frames && (*position < shape.frames || track->loops != 0)) {
        if (*position == shape.frames) {
            *position = 0;
            track->loops -= track->loops != LOOP_FOR_EVER;
        }
        int run = (int)smaller(frames - done, shape.frames - *position);
        read_run(track, *position, samples + done * shape.channels, run, shape.channels);
        *position += run;
        done += run;
    }
    if (shape.channels == MONO) {
        widen_to_stereo(samples, done);
    }
    return done;
}
