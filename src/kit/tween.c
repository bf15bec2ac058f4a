// All tracks are in one list, oldest first, in which those of a tween are neighbours. A hash table finds them by field.
#include "kit/tween.h"

#include "base/memory.h"

enum { FIRST_BUCKET_BITS = 6 };

typedef struct {
    Easing easing;
    Ticks start;
    double duration; // In ticks.
    int first_track;
} Tween;

typedef struct {
    double from, to;
    TweenField field;
    int tween;
    int previous, next; // A free track's `next` is another free one.
    int next_in_bucket;
} Track;

typedef struct {
    Tween *tweens; // By timer slot.
    Track *tracks;
    int *buckets;
    size_t tween_capacity, track_capacity;
    int bucket_bits;
    int live_count, slot_count;
    int first, last, first_free;
    // The pass: what is left of it, and the progress of the tween that it is in.
    int pass_next, pass_last, pass_tween;
    double progress;
} Pool;

#define EMPTY_POOL                                                                                                     \
    { .first = NO_TRACK, .last = NO_TRACK, .first_free = NO_TRACK, .pass_next = NO_TRACK, .pass_last = NO_TRACK }

static Pool pool = EMPTY_POOL;

static int *bucket_of(TweenField field) {
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    uint64_t mixed = (uintptr_t)field.object * golden_ratio + field.key;
    return &pool.buckets[(mixed ^ mixed >> 32) * golden_ratio >> (64 - pool.bucket_bits)];
}

static void index_track(int track) {
    if (pool.tracks[track].field.object) {
        int *bucket = bucket_of(pool.tracks[track].field);
        pool.tracks[track].next_in_bucket = *bucket;
        *bucket = track;
    }
}

static void unindex_track(int track) {
    if (pool.tracks[track].field.object) {
        int *link = bucket_of(pool.tracks[track].field);
        while (*link != track) {
            link = &pool.tracks[*link].next_in_bucket;
        }
        *link = pool.tracks[track].next_in_bucket;
    }
}

static void grow_index(void) {
    pool.bucket_bits = pool.buckets ? pool.bucket_bits + 1 : FIRST_BUCKET_BITS;
    pool.buckets = reallocate(pool.buckets, sizeof *pool.buckets << pool.bucket_bits);
    for (int i = 0; i < 1 << pool.bucket_bits; i++) {
        pool.buckets[i] = NO_TRACK;
    }
    for (int track = pool.first; track != NO_TRACK; track = pool.tracks[track].next) {
        index_track(track);
    }
}

static int *link_after(int track) {
    return track == NO_TRACK ? &pool.first : &pool.tracks[track].next;
}

static int *link_before(int track) {
    return track == NO_TRACK ? &pool.last : &pool.tracks[track].previous;
}

static int take_track_slot(void) {
    int track = pool.first_free;
    if (track != NO_TRACK) {
        pool.first_free = pool.tracks[track].next;
        return track;
    }
    RESERVE(pool.tracks, pool.track_capacity, pool.slot_count + 1);
    if (!pool.buckets || pool.slot_count == 1 << pool.bucket_bits) {
        grow_index();
    }
    return pool.slot_count++;
}

int tween_start(double milliseconds, Easing easing, int track_count) {
    if (track_count > TRACK_LIMIT - pool.live_count) {
        fail("Tweens can move at most %d numbers at once.", TRACK_LIMIT);
        return NO_TIMER;
    }
    int tween = timer_start(TIMER_TWEEN, milliseconds);
    if (tween != NO_TIMER) {
        RESERVE(pool.tweens, pool.tween_capacity, tween + 1);
        pool.tweens[tween] = (Tween){easing, timers_now(), (double)(timer_due(tween) - timers_now()), NO_TRACK};
    }
    return tween;
}

int tween_add_track(int tween, TweenField field, double from, double to) {
    int track = take_track_slot();
    pool.tracks[track] = (Track){from, to, field, tween, .previous = pool.last, .next = NO_TRACK};
    *link_after(pool.last) = track;
    pool.last = track;
    pool.live_count++;
    index_track(track);
    if (pool.tweens[tween].first_track == NO_TRACK) {
        pool.tweens[tween].first_track = track;
    }
    return track;
}

int tween_first_track(int tween) {
    return pool.tweens[tween].first_track;
}

int track_find(TweenField field) {
    for (int track = pool.buckets ? *bucket_of(field) : NO_TRACK; track != NO_TRACK;
         track = pool.tracks[track].next_in_bucket) {
        if (pool.tracks[track].field.object == field.object && pool.tracks[track].field.key == field.key) {
            return track;
        }
    }
    return NO_TRACK;
}

int track_tween(int track) {
    return pool.tracks[track].tween;
}

double track_target(int track) {
    return pool.tracks[track].to;
}

static void pass_over(int track) {
    pool.pass_next = track == pool.pass_last ? NO_TRACK : pool.tracks[track].next;
}

void track_remove(int track) {
    Track *removed = &pool.tracks[track];
    Tween *tween = &pool.tweens[removed->tween];
    if (tween->first_track == track) {
        bool has_more = removed->next != NO_TRACK && pool.tracks[removed->next].tween == removed->tween;
        tween->first_track = has_more ? removed->next : NO_TRACK;
    }
    if (pool.pass_next == track) {
        pass_over(track);
    }
    if (pool.pass_last == track) {
        pool.pass_last = removed->previous;
    }
    unindex_track(track);
    *link_after(removed->previous) = removed->next;
    *link_before(removed->next) = removed->previous;
    removed->next = pool.first_free;
    pool.first_free = track;
    pool.live_count--;
}

void tracks_rewind(void) {
    pool.pass_next = pool.first;
    pool.pass_last = pool.last;
    pool.pass_tween = NO_TIMER;
}

int tracks_next(double *value) {
    int slot = pool.pass_next;
    if (slot == NO_TRACK) {
        return NO_TRACK;
    }
    pass_over(slot);
    const Track *track = &pool.tracks[slot];
    if (track->tween != pool.pass_tween) {
        const Tween *tween = &pool.tweens[track->tween];
        pool.pass_tween = track->tween;
        pool.progress = ease(tween->easing, (double)(timers_now() - tween->start) / tween->duration);
    }
    *value = track->from + (track->to - track->from) * pool.progress;
    return slot;
}

void tweens_reset(void) {
    free(pool.tweens);
    free(pool.tracks);
    free(pool.buckets);
    pool = (Pool)EMPTY_POOL;
}
