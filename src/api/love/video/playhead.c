#include "api/love/video/playhead.h"

#include "audio/lock.h"
#include "runtime/game_time.h"

static void finish_playhead(void *playhead) {
    object_release(((Playhead *)playhead)->source);
}

static const ObjectType playhead_type = {"Playhead", &object_type, .finish = finish_playhead};

Playhead *playhead_create(Source *source) {
    Playhead *playhead = NEW_OBJECT(Playhead, &playhead_type);
    playhead->source = object_retain(source);
    if (source) {
        HOLD_AUDIO_LOCK;
        source->track.in_step = true;
    }
    return playhead;
}

static void run_clock(Playhead *playhead, bool is_playing) {
    if (is_playing != playhead->is_playing) {
        double now = game_clock();
        playhead->position += is_playing ? 0 : now - playhead->since;
        playhead->since = now;
        playhead->is_playing = is_playing;
    }
}

void playhead_play(Playhead *playhead) {
    if (playhead->source) {
        source_play(playhead->source);
    } else {
        run_clock(playhead, true);
    }
}

void playhead_pause(Playhead *playhead) {
    if (playhead->source) {
        source_pause(playhead->source);
    } else {
        run_clock(playhead, false);
    }
}

void playhead_seek(Playhead *playhead, double seconds) {
    if (playhead->source) {
        source_seek(playhead->source, seconds * playhead->source->rate);
    } else {
        playhead->position = seconds;
        playhead->since = game_clock();
    }
}

double playhead_tell(const Playhead *playhead) {
    if (playhead->source) {
        return (double)source_tell(playhead->source) / playhead->source->rate;
    }
    return playhead->position + (playhead->is_playing ? game_clock() - playhead->since : 0);
}

bool playhead_is_playing(const Playhead *playhead) {
    return playhead->source ? source_is_playing(playhead->source) : playhead->is_playing;
}
