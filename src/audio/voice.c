#include "audio/voice.h"

#include <stdatomic.h>

#include "audio/lock.h"
#include "audio/mixer.h"
#include "audio/voices.h"

// OpenAL takes no infinite gain.
static const double LOUDEST = 1e30;

static Voice *active;
static atomic_int active_count; // Changed only under the lock.

static void count_voices(int more) {
    atomic_store_explicit(&active_count, active_count + more, memory_order_release);
}

int voices_count(void) {
    return active_count;
}

static int64_t place_of(const Voice *voice) {
    return (int64_t)(voice->progress / OUTPUT_RATE);
}

static int64_t start_of_lap(const Voice *voice) {
    return place_of(voice) - voice_tell(voice);
}

static void write_cue(const Voice *voice) {
    Cue *cue = voice->cue;
    if (cue) {
        cue->paused = voice->state == VOICE_PAUSED;
        cue->end = voice->end;
        cue->volume = clamp(voice->volume, 0, LOUDEST);
        cue->pitch = voice->pitch;
        cue_announce();
    }
}

void voice_play(Voice *voice, Track track, double volume) {
    HOLD_AUDIO_LOCK;
    mixer_prepare();
    mixer_catch_up();
    voice_stop(voice);
    voice->track = track;
    voice->progress = (double)track.start * OUTPUT_RATE;
    voice->volume = volume;
    voice->pitch = 1;
    voice->cue = cue_take(&track);
    voice->state = VOICE_PLAYING;
    voice->next = active;
    active = voice;
    count_voices(1);
    voice_set_loops(voice, track.loops);
}

int64_t voice_tell(const Voice *voice) {
    HOLD_AUDIO_LOCK;
    if (voice->state == VOICE_STOPPED) {
        return 0;
    }
    return voice->track.queue ? place_of(voice) : place_of(voice) % track_shape(&voice->track).frames;
}

void voice_set_volume(Voice *voice, double volume) {
    HOLD_AUDIO_LOCK;
    voice->volume = volume;
    write_cue(voice);
}

void voice_set_pitch(Voice *voice, double pitch) {
    HOLD_AUDIO_LOCK;
    voice->pitch = pitch;
    write_cue(voice);
}

void voice_set_paused(Voice *voice, bool paused) {
    HOLD_AUDIO_LOCK;
    mixer_catch_up();
    if (voice->state != VOICE_STOPPED) {
        voice->state = paused ? VOICE_PAUSED : VOICE_PLAYING;
        write_cue(voice);
    }
}

void voice_set_loops(Voice *voice, int loops) {
    HOLD_AUDIO_LOCK;
    mixer_catch_up();
    if (voice->state != VOICE_STOPPED) {
        double length = (double)track_shape(&voice->track).frames;
        double end = (double)start_of_lap(voice) + (loops + 1.0) * length;
        voice->end = loops == LOOP_FOR_EVER || voice->track.queue || end > 0x1p62 ? INT64_MAX : (int64_t)end;
        write_cue(voice);
    }
}

void voice_seek(Voice *voice, int64_t frame) {
    HOLD_AUDIO_LOCK;
    mixer_catch_up();
    if (voice->state == VOICE_STOPPED) {
        return;
    }
    int64_t place = start_of_lap(voice) + frame;
    voice->progress = (double)place * OUTPUT_RATE;
    if (voice->cue) {
        voice->cue->track.start = voice->cue->due = place;
        voice->cue->restarted = true;
        voice->cue->advanced = false;
        cue_announce();
    }
}

void voice_revoice(Voice *voice) {
    if (voice->cue) {
        voice->cue->voicing = *voice->track.voicing;
        voice->cue->revoiced = true;
        cue_announce();
    }
}

// Takes the voice that `link` points at out of the active list.
static void retire(Voice **link) {
    Voice *voice = *link;
    *link = voice->next;
    count_voices(-1);
    voice->track = (Track){0};
    voice->cue = NULL;
    voice->state = VOICE_STOPPED;
}

void voice_stop(Voice *voice) {
    HOLD_AUDIO_LOCK;
    if (voice->state == VOICE_STOPPED) {
        return;
    }
    if (voice->cue) {
        cue_cut(voice->cue);
    }
    Voice **link = &active;
    while (*link != voice) {
        link = &(*link)->next;
    }
    retire(link);
}

// Returns whether the voice has more to play.
static bool advance(Voice *voice, int frames) {
    SoundShape shape = track_shape(&voice->track);
    double speed = cue_speed(shape, voice->pitch, voice->track.voicing, &room_now()->listener);
    voice->progress += (double)frames * shape.rate * speed;
    int64_t end = voice->track.queue ? shape.frames : voice->end;
    bool more = place_of(voice) < end;
    if (voice->cue && more) {
        voice->cue->due = place_of(voice);
        voice->cue->advanced = true;
    } else if (voice->cue) {
        voice->cue->end = end;
        voice->cue->state = CUE_FINISHING;
    }
    return more;
}

void voices_advance(int frames) {
    for (Voice **link = &active; *link;) {
        if ((*link)->state == VOICE_PAUSED || advance(*link, frames)) {
            link = &(*link)->next;
        } else {
            retire(link);
        }
    }
}

void voices_stop(void) {
    while (active) {
        voice_stop(active);
    }
}
