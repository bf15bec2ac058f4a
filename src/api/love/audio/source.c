#include "api/love/audio/source.h"

#include "api/love/audio/routing.h"
#include "audio/lock.h"
#include "audio/mixer.h"
#include "base/memory.h"

// What LÖVE decodes of a stream at a time, in bytes. Scripts can count these buffers.
enum { STREAM_BUFFER_SIZE = 16384 };

// The buffers that a script has queued and that have not been played to their end, as places in the queue.
struct Backlog {
    int room, count;
    int64_t first;
    int64_t ends[MOST_SOURCE_BUFFERS];
    bool begun; // so that a stopped voice means that all of them are over
};

// Each holds a reference. Those that have stopped are dropped only when the list is next needed.
static struct {
    Source *sources[MOST_ACTIVE_SOURCES];
    int count;
} active;

static void finish_source(void *object) {
    Source *source = object;
    track_release(&source->track);
    routing_free(source->routing);
    free(source->backlog);
}

const ObjectType source_type = {.name = "Source", .parent = &object_type, .finish = finish_source};
const Enum source_kind_enum = ENUM("source type", "static", "stream", "queue");

static Source *create(SourceKind kind, Track track, int bits, int channels) {
    mixer_prepare();
    Source *source = NEW_OBJECT(Source, &source_type);
    source->kind = kind;
    source->rate = track_shape(&track).rate;
    source->bits = bits;
    source->channels = channels;
    source->track = track;
    source->track.in_step = true;
    source->track.voicing = &source->voicing;
    source->volume = source->pitch = 1;
    source->voicing = PLAIN_VOICING;
    return source;
}

Source *source_of_clip(SourceKind kind, Clip *clip, int bits) {
    return create(kind, (Track){.clip = clip}, bits, clip->shape.channels);
}

Source *source_of_stream(Decoder *decoder) {
    return create(SOURCE_STREAM, (Track){.stream = decoder}, decoder_bits(decoder), decoder_shape(decoder).channels);
}

Source *source_of_queue(int rate, int bits, int channels, int buffers) {
    Source *source =
        create(SOURCE_QUEUE, (Track){.queue = queue_create(rate, smaller_int(channels, STEREO))}, bits, channels);
    source->backlog = NEW(Backlog);
    source->backlog->room = buffers;
    return source;
}

static Source *copy_of_sound(const Source *source) {
    if (source->backlog) {
        return source_of_queue(source->rate, source->bits, source->channels, source->backlog->room);
    }
    Track track = {.clip = clip_retain(source->track.clip)};
    track.stream = track.clip ? NULL : decoder_copy(source->track.stream);
    return track.clip || track.stream ? create(source->kind, track, source->bits, source->channels) : NULL;
}

Source *source_copy(const Source *source) {
    HOLD_AUDIO_LOCK;
    Source *copy = copy_of_sound(source);
    if (copy) {
        copy->track.loops = source->track.loops;
        copy->volume = source->volume;
        copy->pitch = source->pitch;
        copy->voicing = source->voicing;
        copy->voicing.air_absorption = PLAIN_VOICING.air_absorption; // as in LÖVE
        copy->routing = routing_copy(source->routing);
    }
    return copy;
}

static bool is_stopped(const Source *source) {
    return source->voice.state == VOICE_STOPPED;
}

int sources_active(Source *const **sources) {
    mixer_catch_up();
    int kept = 0;
    for (int i = 0; i < active.count; i++) {
        Source *source = active.sources[i];
        if (is_stopped(source)) {
            source->listed = false;
            object_release(source);
        } else {
            active.sources[kept++] = source;
        }
    }
    active.count = kept;
    *sources = active.sources;
    return kept;
}

static bool enlist(Source *source) {
    Source *const *sources = NULL;
    if (!source->listed && sources_active(&sources) < MOST_ACTIVE_SOURCES) {
        active.sources[active.count++] = object_retain(source);
        source->listed = true;
    }
    return source->listed;
}

// Frees the buffers that have been played. Returns the place from which the script counts frames.
static int64_t settle(Source *source) {
    Backlog *backlog = source->backlog;
    if (!backlog) {
        return 0;
    }
    if (backlog->begun) {
        backlog->begun = !is_stopped(source);
        int64_t place = backlog->begun ? voice_tell(&source->voice) : INT64_MAX;
        int played = 0;
        while (played < backlog->count && backlog->ends[played] <= place) {
            backlog->first = backlog->ends[played++];
        }
        backlog->count -= played;
        memmove(backlog->ends, backlog->ends + played, backlog->count * sizeof *backlog->ends);
    }
    return backlog->first;
}

static int64_t length_of(Source *source) {
    return track_shape(&source->track).frames - settle(source);
}

static bool start(Source *source) {
    Track track = source->track;
    int64_t length = length_of(source);
    source->track.start = 0;
    if (source->kind == SOURCE_STREAM && track.start >= length) {
        return false;
    }
    if (length > 0) {
        track.start = settle(source) + (track.start < length ? track.start : 0);
        voice_play(&source->voice, track, source->volume);
        voice_set_pitch(&source->voice, source->pitch);
        if (source->backlog) {
            source->backlog->begun = true;
        }
    }
    return true;
}

bool source_play(Source *source) {
    HOLD_AUDIO_LOCK;
    mixer_catch_up();
    if (source->voice.state == VOICE_PAUSED) {
        voice_set_paused(&source->voice, false);
    }
    return !is_stopped(source) || (enlist(source) && start(source));
}

void source_pause(Source *source) {
    voice_set_paused(&source->voice, true);
}

void source_stop(Source *source) {
    if (!is_stopped(source)) {
        voice_stop(&source->voice);
    }
}

bool source_is_playing(Source *source) {
    if (source->voice.state == VOICE_PLAYING) {
        mixer_glance();
    }
    return source->voice.state == VOICE_PLAYING;
}

bool source_is_active(Source *source) {
    return !is_stopped(source);
}

void source_seek(Source *source, double frame) {
    HOLD_AUDIO_LOCK;
    mixer_catch_up();
    int64_t target = (int64_t)clamp(frame, 0, ENDLESS_FRAMES);
    if (source->kind == SOURCE_STREAM && source->voice.state == VOICE_PAUSED) {
        source_stop(source);
    }
    if (is_stopped(source)) {
        source->track.start = target;
    } else if (target < length_of(source)) {
        voice_seek(&source->voice, settle(source) + target);
    } else if (source->voice.state == VOICE_PLAYING) {
        source_stop(source);
        if (source->track.loops) {
            start(source);
        }
    }
}

int64_t source_tell(Source *source) {
    HOLD_AUDIO_LOCK;
    mixer_poll();
    return is_stopped(source) ? source->track.start : voice_tell(&source->voice) - settle(source);
}

int64_t source_length(Source *source) {
    HOLD_AUDIO_LOCK;
    if (source->kind == SOURCE_QUEUE) {
        mixer_catch_up();
    }
    return length_of(source);
}

int16_t *source_extend(Source *source, int frames) {
    mixer_poll();
    if (source_free_buffers(source) == 0) {
        return NULL;
    }
    Backlog *backlog = source->backlog;
    int16_t *samples = queue_extend(source->track.queue, frames, backlog->first);
    backlog->ends[backlog->count++] = queue_shape(source->track.queue).frames;
    return samples;
}

static int free_stream_buffers(Source *source) {
    mixer_glance();
    HOLD_AUDIO_LOCK;
    double left = source->track.loops ? INFINITY : (double)(length_of(source) - voice_tell(&source->voice));
    double filled = is_stopped(source) ? 0 : ceil(left * source->channels * source->bits / 8 / STREAM_BUFFER_SIZE);
    return (int)larger(USUAL_SOURCE_BUFFERS - filled, 0);
}

int source_free_buffers(Source *source) {
    const Backlog *backlog = source->backlog;
    if (!backlog) {
        return source->kind == SOURCE_STREAM ? free_stream_buffers(source) : 0;
    }
    if (backlog->begun) {
        mixer_glance();
        HOLD_AUDIO_LOCK;
        settle(source);
    }
    return backlog->room - backlog->count;
}
