// Clips, streams and queues take one road to OpenAL: a short queue of buffers. A loop is then only more frames in the
// queue, so it has no gap, and a clip is kept once, in a form that needs no device.
#include "audio/emitter.h"

#include <AL/al.h>
#include <AL/alext.h>
#include <stddef.h>

#include "audio/acoustics.h"

enum { SMALLEST_BUFFER = 256, LARGEST_BUFFER = 65536, LINEAR_RESAMPLER = 1, CUBIC_RESAMPLER = 2 };

// In seconds. A sound that is cut short wastes what was queued, so the queue starts short and grows as it plays.
static const double BUFFER_LENGTH = 1.0 / 16, FIRST_QUEUE = 0.2, FULL_QUEUE = 0.8;

// OpenAL rounds its stride through a track, and a device has a clock of its own, so what is heard drifts from the
// voice. A lag within the slack is left alone: a device mixes in bursts of about that length. Beyond it, the speed
// changes by too little to hear. Only a hitch is put right by a jump.
static const double SLACK[] = {[OUTPUT_DEVICE] = 0.02, [OUTPUT_LOOPBACK] = 0.001};
static const double HITCH = 0.25, SMOOTHING = 0.02, NUDGE_A_SECOND = 0.4, LARGEST_NUDGE = 0.004;

void emitter_take_cue(Emitter *emitter, const Cue *cue) {
    if (cue->restarted) {
        track_retain(&cue->track);
        track_release(&emitter->cue.track);
    }
    memcpy(&emitter->cue, cue, cue->revoiced ? sizeof *cue : offsetof(Cue, voicing));
}

static ALint property(const Emitter *emitter, ALenum which) {
    ALint value = 0;
    alGetSourcei(emitter->name, which, &value);
    return value;
}

// The user's settings may allow fewer sources than there are cues.
static bool create_source(Emitter *emitter) {
    alGenSources(1, &emitter->name);
    if (!emitter->name) {
        return false;
    }
    for (int i = 0; i < EMITTER_BUFFERS; i++) {
        alGenBuffers(1, &emitter->buffers[i].name);
    }
    alSourcei(emitter->name, AL_DIRECT_CHANNELS_SOFT, AL_TRUE);
    emitter->volume = emitter->speed = 1;
    return true;
}

void emitter_destroy(Emitter *emitter) {
    if (emitter->name) {
        alDeleteSources(1, &emitter->name);
        for (int i = 0; i < EMITTER_BUFFERS; i++) {
            alDeleteBuffers(1, &emitter->buffers[i].name);
        }
    }
    track_release(&emitter->cue.track);
}

static void begin_at(Emitter *emitter, int64_t place) {
    alSourceRewind(emitter->name);
    alSourcei(emitter->name, AL_BUFFER, AL_NONE);
    emitter->queued = 0;
    emitter->began = emitter->first = emitter->fed = emitter->heard = place;
    emitter->lag = 0;
}

// Finds how far OpenAL has got, and drops the buffers before that. Returns whether it is playing.
static bool listen(Emitter *emitter) {
    ALint offset = property(emitter, AL_SAMPLE_OFFSET), state = property(emitter, AL_SOURCE_STATE);
    emitter->heard = state == AL_STOPPED ? emitter->fed : emitter->first + offset;
    while (emitter->queued > 0 && emitter->first + emitter->buffers[emitter->oldest].frames <= emitter->heard) {
        ALuint dropped = 0;
        alSourceUnqueueBuffers(emitter->name, 1, &dropped);
        if (!dropped) {
            break;
        }
        emitter->first += emitter->buffers[emitter->oldest].frames;
        emitter->oldest = (emitter->oldest + 1) % EMITTER_BUFFERS;
        emitter->queued--;
    }
    return state == AL_PLAYING;
}

// Returns the place to jump to, if there is need, and otherwise -1.
static int64_t keep_in_step(Emitter *emitter, double frames_a_second) {
    const Cue *cue = &emitter->cue;
    if (emitter->fed > cue->end) { // A loop was called off after its next lap had been queued.
        return emitter->heard < cue->end ? emitter->heard : cue->end;
    }
    if (!cue->track.in_step || !cue->advanced || cue->state == CUE_FINISHING || emitter->heard == cue->end) {
        return -1;
    }
    double lag = (double)(cue->due - emitter->heard) / larger(frames_a_second, LOWEST_RATE);
    emitter->lag += (lag - emitter->lag) * SMOOTHING;
    return fabs(lag) > HITCH ? cue->due : -1;
}

static double nudge(double lag, double slack) {
    return 1 + copysign(clamp((fabs(lag) - slack) * NUDGE_A_SECOND, 0, LARGEST_NUDGE), lag);
}

static void set_if_changed(const Emitter *emitter, ALenum which, float *known, double value) {
    if (*known != (float)value) {
        *known = (float)value;
        alSourcef(emitter->name, which, *known);
    }
}

// OpenAL would place a mono sound in the room, which makes it quieter, and by how much depends on the device.
static void widen_to_stereo(int16_t *samples, int frames) {
    for (int i = frames - 1; i >= 0; i--) {
        samples[i * STEREO] = samples[i * STEREO + 1] = samples[i];
    }
}

static bool queue_buffer(Emitter *emitter, int wanted) {
    static int16_t samples[LARGEST_BUFFER * STEREO];
    const Cue *cue = &emitter->cue;
    int frames = track_read(&cue->track, emitter->fed, samples, (int)smaller(wanted, cue->end - emitter->fed));
    if (frames == 0) {
        return false;
    }
    int channels = cue->track.voicing ? cue->shape.channels : STEREO;
    if (channels != cue->shape.channels) {
        widen_to_stereo(samples, frames);
    }
    int next = (emitter->oldest + emitter->queued++) % EMITTER_BUFFERS;
    alBufferData(emitter->buffers[next].name, channels == MONO ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16, samples,
                 frames * channels * (int)sizeof *samples, cue->shape.rate);
    alSourceQueueBuffers(emitter->name, 1, &emitter->buffers[next].name);
    emitter->buffers[next].frames = frames;
    emitter->fed += frames;
    return true;
}

static void feed(Emitter *emitter, double frames_a_second) {
    double played = (double)(emitter->heard - emitter->began);
    double wanted = smaller(FIRST_QUEUE * frames_a_second + played, FULL_QUEUE * frames_a_second);
    int size = (int)clamp(BUFFER_LENGTH * frames_a_second, SMALLEST_BUFFER, LARGEST_BUFFER);
    while (emitter->queued < EMITTER_BUFFERS && (double)(emitter->fed - emitter->heard) < wanted &&
           queue_buffer(emitter, size)) {
    }
}

static void take_up_changes(Emitter *emitter) {
    const Cue *cue = &emitter->cue;
    if (cue->restarted) {
        begin_at(emitter, cue->track.start);
        // Games that place their sounds play many at once, and were mixed by ear with OpenAL's cheaper resampler.
        alSourcei(emitter->name, AL_SOURCE_RESAMPLER_SOFT, cue->track.voicing ? LINEAR_RESAMPLER : CUBIC_RESAMPLER);
    }
    if (cue->revoiced) {
        acoustics_set_voicing(emitter->name, &cue->voicing, emitter->sends);
        emitter->sends = cue->voicing.send_count;
    }
}

// Returns whether OpenAL must be told to play it: it is new, was paused, or ran dry.
static bool perform(Emitter *emitter, const Listener *listener, OutputKind kind) {
    const Cue *cue = &emitter->cue;
    if (!emitter->name && (cue->state == CUE_FREE || !create_source(emitter))) {
        emitter->heard = cue->end;
        return false;
    }
    take_up_changes(emitter);
    if (cue->state == CUE_FREE) {
        return false;
    }
    bool playing = listen(emitter);
    if (cue->paused) {
        if (playing) {
            alSourcePause(emitter->name);
        }
        return false;
    }
    double speed = cue_speed(cue->shape, cue->pitch, cue->track.voicing ? &cue->voicing : NULL, listener);
    int64_t jump = keep_in_step(emitter, speed * cue->shape.rate);
    if (jump >= 0) {
        begin_at(emitter, jump);
    }
    set_if_changed(emitter, AL_GAIN, &emitter->volume, cue->volume);
    set_if_changed(emitter, AL_PITCH, &emitter->speed, speed * nudge(emitter->lag, SLACK[kind]));
    feed(emitter, speed * cue->shape.rate);
    return (!playing || jump >= 0) && emitter->queued > 0;
}

void emitters_perform(Emitter *emitters, int count, const Listener *listener, OutputKind kind) {
    ALuint starting[MOST_CUES];
    int starting_count = 0;
    for (Emitter *emitter = emitters; emitter < emitters + count; emitter++) {
        if (perform(emitter, listener, kind)) {
            starting[starting_count++] = emitter->name;
        }
    }
    alSourcePlayv(starting_count, starting);
}
