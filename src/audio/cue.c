#include "audio/cue.h"

#include "audio/acoustics.h"
#include "audio/emitter.h"
#include "audio/lock.h"
#include "base/memory.h"

// The most frames that OpenAL will step over for one of its own.
enum { LONGEST_STRIDE = 255 };

// In seconds. An emitter holds far more than this of a clip or a stream, but a game may keep its queue very short.
static const double TRACK_PATIENCE = 0.025, QUEUE_PATIENCE = 0.005;

// Under the audio lock.
static struct {
    Cue *cues; // NULL while there is no output
    int count; // of those that have ever been taken
    bool changed;
} board;

// The feeding thread's own. Each emitter follows the cue at its own index.
static struct {
    OutputKind kind;
    Emitter *emitters;
    int count;
    Room room;
} stage;

double cue_speed(SoundShape shape, double pitch, const Voicing *voicing, const Listener *listener) {
    double shift = voicing && shape.channels == MONO ? room_doppler_shift(listener, voicing) : 1;
    return clamp(pitch * shift, 0, (double)LONGEST_STRIDE * OUTPUT_RATE / shape.rate);
}

void cues_start(OutputKind kind) {
    board.cues = allocate(MOST_CUES * sizeof *board.cues);
    stage.emitters = allocate(MOST_CUES * sizeof *stage.emitters);
    stage.kind = kind;
    acoustics_start();
}

void cues_leave_device(void) {
    for (int i = 0; i < board.count; i++) {
        emitter_destroy(&stage.emitters[i]);
        stage.emitters[i] = (Emitter){0};
    }
    acoustics_stop();
}

void cues_join_device(void) {
    acoustics_start();
    room_mark_changed();
    for (Cue *cue = board.cues; cue < board.cues + board.count; cue++) {
        if (cue->state == CUE_TAKEN) {
            cue->track.start = cue->due;
            cue->restarted = cue->revoiced = true;
        } else {
            cue_cut(cue);
        }
    }
}

void cues_stop(void) {
    cues_leave_device();
    for (int i = 0; i < board.count; i++) {
        track_release(&board.cues[i].track);
    }
    free(board.cues);
    free(stage.emitters);
    board = (__typeof__(board)){0};
    stage = (__typeof__(stage)){0};
}

// Prefers a free cue, then a new one, and only then one that is finishing.
static Cue *find_cue(void) {
    Cue *finishing = NULL;
    for (Cue *cue = board.cues; cue < board.cues + board.count; cue++) {
        if (cue->state == CUE_FREE) {
            return cue;
        }
        finishing = cue->state == CUE_FINISHING ? cue : finishing;
    }
    return board.count < MOST_CUES ? &board.cues[board.count++] : finishing;
}

Cue *cue_take(const Track *track) {
    Cue *cue = board.cues ? find_cue() : NULL;
    if (cue) {
        track_retain(track);
        track_release(&cue->track);
        cue->state = CUE_TAKEN;
        cue->track = *track;
        cue->due = track->start;
        cue->shape = track_shape(track);
        cue->voicing = track->voicing ? *track->voicing : PLAIN_VOICING;
        cue->restarted = cue->revoiced = true;
        cue->advanced = false;
    }
    return cue;
}

void cue_announce(void) {
    if (!board.changed) {
        board.changed = true;
        audio_wake();
    }
}

void cue_cut(Cue *cue) {
    track_release(&cue->track);
    cue->state = CUE_FREE;
    cue->restarted = true;
    cue_announce();
}

bool cues_have_news(void) {
    return board.changed || room_now()->listener_changed || room_now()->changed_effects;
}

double cues_patience(void) {
    double patience = INFINITY;
    for (const Cue *cue = board.cues; cue < board.cues + board.count; cue++) {
        if (cue->state != CUE_FREE && !cue->paused) {
            patience = smaller(patience, cue->track.queue ? QUEUE_PATIENCE : TRACK_PATIENCE);
        }
    }
    return patience;
}

void cues_copy(void) {
    for (int i = 0; i < board.count; i++) {
        Cue *cue = &board.cues[i];
        Emitter *emitter = &stage.emitters[i];
        if (cue->state == CUE_FINISHING && !cue->restarted && emitter->heard >= cue->end) {
            cue_cut(cue);
        }
        emitter_take_cue(emitter, cue);
        cue->restarted = cue->revoiced = cue->advanced = false;
    }
    stage.count = board.count;
    board.changed = false;
    room_take_changes(&stage.room);
}

void cues_perform(void) {
    acoustics_set_room(&stage.room);
    emitters_perform(stage.emitters, stage.count, &stage.room.listener, stage.kind);
}
