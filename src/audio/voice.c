#include "audio/voice.h"

#include "audio/mixer.h"
#include "audio/voices.h"

static Voice *active;

void voice_play(Voice *voice, Track track, double volume) {
    mixer_prepare();
    voice_stop(voice);
    *voice = (Voice){.state = VOICE_PLAYING, .track = track, .source = source_play(track, volume), .next = active};
    active = voice;
}

void voice_set_volume(Voice *voice, double volume) {
    if (voice->source) {
        source_set_volume(voice->source, volume);
    }
}

void voice_set_paused(Voice *voice, bool paused) {
    if (voice->state != VOICE_STOPPED) {
        voice->state = paused ? VOICE_PAUSED : VOICE_PLAYING;
    }
    if (voice->source) {
        source_set_paused(voice->source, paused);
    }
}

// Takes the voice that `link` points at out of the active list.
static void retire(Voice **link, void (*give_back)(Source *)) {
    Voice *voice = *link;
    if (voice->source) {
        give_back(voice->source);
    }
    *link = voice->next;
    *voice = (Voice){0};
}

void voice_stop(Voice *voice) {
    for (Voice **link = &active; *link; link = &(*link)->next) {
        if (*link == voice) {
            retire(link, source_cut);
            return;
        }
    }
}

// Returns whether the voice has more to play.
static bool advance(Voice *voice, int frames) {
    SoundShape shape = track_shape(&voice->track);
    int64_t length = shape.frames * OUTPUT_RATE;
    voice->position += (int64_t)frames * shape.rate;
    int64_t laps = voice->position / length;
    voice->position %= length;
    if (voice->track.loops == LOOP_FOR_EVER) {
        return true;
    }
    if (laps > voice->track.loops) {
        return false;
    }
    voice->track.loops -= (int)laps;
    return true;
}

void voices_advance(int frames) {
    for (Voice **link = &active; *link;) {
        if ((*link)->state == VOICE_PAUSED || advance(*link, frames)) {
            link = &(*link)->next;
        } else {
            retire(link, source_let_finish);
        }
    }
}

void voices_stop(void) {
    while (active) {
        retire(&active, source_cut);
    }
}
