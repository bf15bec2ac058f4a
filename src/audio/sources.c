// Clips and streams take one road to OpenAL: a short queue of buffers. A loop is then only more frames in the queue, so
// it has no gap, and a clip is kept once, in a form that needs no device.
#include "audio/sources.h"

#include <AL/al.h>
#include <AL/alext.h>

#include "base/memory.h"
#include "platform/thread.h"

enum {
    BUFFERS_A_SECOND = 10,
    QUEUE_LENGTH = 10,
    // The game's thread queues only enough to last until the feeder comes round.
    FIRST_BUFFERS = 3,
    CUBIC_RESAMPLER = 2,
};

struct Source {
    ALuint name;
    ALuint buffers[QUEUE_LENGTH]; // a ring
    int oldest;
    int queued;
    bool taken;
    bool paused;
    bool hungry; // its track has frames that are not yet queued
    Track track;
    int64_t position;
};

static struct {
    Monitor *monitor; // guards all that follows, and the tracks; NULL while there is no output
    Thread *feeder;
    bool feeder_idle;
    bool stopping;
    Source sources[MOST_SOURCES];
    int count;
    int16_t *samples; // room for one buffer
} pool;

static ALint property(const Source *source, ALenum which) {
    ALint value = 0;
    alGetSourcei(source->name, which, &value);
    return value;
}

static void drop_played_buffers(Source *source) {
    ALuint dropped[QUEUE_LENGTH];
    int played = property(source, AL_BUFFERS_PROCESSED);
    alSourceUnqueueBuffers(source->name, played, dropped);
    source->oldest = (source->oldest + played) % QUEUE_LENGTH;
    source->queued -= played;
}

static void queue_buffer(Source *source) {
    int rate = track_shape(&source->track).rate;
    int wanted = rate / BUFFERS_A_SECOND;
    int frames = track_read(&source->track, &source->position, pool.samples, wanted);
    source->hungry = frames == wanted;
    if (frames > 0) {
        ALuint buffer = source->buffers[(source->oldest + source->queued++) % QUEUE_LENGTH];
        alBufferData(buffer, AL_FORMAT_STEREO16, pool.samples, frames * STEREO * (int)sizeof *pool.samples, rate);
        alSourceQueueBuffers(source->name, 1, &buffer);
    }
}

// Also starts a source that is new, or that ran dry.
static void feed(Source *source, int buffers) {
    if (!source->hungry || source->paused) {
        return;
    }
    bool playing = property(source, AL_SOURCE_STATE) == AL_PLAYING;
    drop_played_buffers(source);
    while (source->hungry && source->queued < buffers) {
        queue_buffer(source);
    }
    if (!playing) {
        alSourcePlay(source->name);
    }
}

// Returns whether any source will want more.
static bool feed_all(void) {
    bool wanted = false;
    for (Source *source = pool.sources; source < pool.sources + pool.count; source++) {
        feed(source, QUEUE_LENGTH);
        wanted |= source->hungry && !source->paused;
    }
    return wanted;
}

static void keep_feeding(void *unused) {
    (void)unused;
    monitor_enter(pool.monitor);
    while (!pool.stopping) {
        pool.feeder_idle = !feed_all();
        monitor_wait(pool.monitor, pool.feeder_idle ? INFINITY : 1.0 / BUFFERS_A_SECOND);
    }
    monitor_leave(pool.monitor);
}

static void rouse_feeder(const Source *source) {
    if (source->hungry && pool.feeder_idle) {
        monitor_wake_all(pool.monitor);
    }
}

bool sources_start(OutputKind kind) {
    pool.monitor = monitor_create();
    pool.samples = allocate(HIGHEST_RATE / BUFFERS_A_SECOND * STEREO * sizeof *pool.samples);
    if (kind == OUTPUT_DEVICE) {
        pool.feeder = thread_start("sound feeder", keep_feeding, NULL);
        if (!pool.feeder) {
            sources_stop();
            return false;
        }
    }
    return true;
}

void sources_stop(void) {
    if (pool.feeder) {
        monitor_enter(pool.monitor);
        pool.stopping = true;
        monitor_wake_all(pool.monitor);
        monitor_leave(pool.monitor);
        thread_join(pool.feeder);
    }
    for (int i = 0; i < pool.count; i++) {
        alDeleteSources(1, &pool.sources[i].name);
        alDeleteBuffers(QUEUE_LENGTH, pool.sources[i].buffers);
    }
    monitor_destroy(pool.monitor);
    free(pool.samples);
    pool = (__typeof__(pool)){0};
}

void sources_feed(void) {
    monitor_enter(pool.monitor);
    feed_all();
    monitor_leave(pool.monitor);
}

// The user's settings may allow fewer sources than the pool has room for.
static Source *add_source(void) {
    ALuint name = 0;
    if (pool.count < MOST_SOURCES) {
        alGenSources(1, &name);
    }
    if (!name) {
        return NULL;
    }
    Source *source = &pool.sources[pool.count++];
    source->name = name;
    alGenBuffers(QUEUE_LENGTH, source->buffers);
    alSourcei(name, AL_DIRECT_CHANNELS_SOFT, AL_TRUE);
    alSourcei(name, AL_SOURCE_RESAMPLER_SOFT, CUBIC_RESAMPLER);
    return source;
}

// Prefers a silent source, then a new one, and only then one that is finishing.
static Source *find_source(void) {
    Source *finishing = NULL;
    for (Source *source = pool.sources; source < pool.sources + pool.count; source++) {
        if (!source->taken) {
            if (property(source, AL_SOURCE_STATE) != AL_PLAYING) {
                return source;
            }
            finishing = source;
        }
    }
    Source *added = add_source();
    return added ? added : finishing;
}

static void empty_queue(Source *source) {
    alSourceRewind(source->name);
    alSourcei(source->name, AL_BUFFER, AL_NONE);
    source->queued = 0;
}

Source *source_play(Track track, double volume) {
    if (!pool.monitor) {
        return NULL;
    }
    monitor_enter(pool.monitor);
    Source *source = find_source();
    if (source) {
        empty_queue(source);
        source->track = track;
        source->position = 0;
        source->taken = source->hungry = true;
        source->paused = false;
        source_set_volume(source, volume);
        feed(source, FIRST_BUFFERS);
        rouse_feeder(source);
    }
    monitor_leave(pool.monitor);
    return source;
}

void source_set_volume(Source *source, double volume) {
    alSourcef(source->name, AL_GAIN, (float)volume);
}

void source_set_paused(Source *source, bool paused) {
    monitor_enter(pool.monitor);
    source->paused = paused;
    if (paused) {
        alSourcePause(source->name);
    } else if (property(source, AL_SOURCE_STATE) == AL_PAUSED) {
        alSourcePlay(source->name);
    }
    rouse_feeder(source);
    monitor_leave(pool.monitor);
}

void source_cut(Source *source) {
    monitor_enter(pool.monitor);
    empty_queue(source);
    source->taken = source->hungry = false;
    monitor_leave(pool.monitor);
}

void source_let_finish(Source *source) {
    monitor_enter(pool.monitor);
    feed(source, QUEUE_LENGTH);
    source->taken = source->hungry = false;
    monitor_leave(pool.monitor);
}
