// Pending timers wait in a binary heap, so a frame in which none is due looks at one of them. Time is a whole number
// of ticks, and a repeating timer's due times are multiples of its period, so no rounding adds up.
#include "kit/timer.h"

#include <math.h>

#include "base/memory.h"
#include "base/numbers.h"

enum { TICKS_PER_MILLISECOND = 705600, SLOT_BITS = 22, GENERATION_BITS = 31 };

_Static_assert(TIMER_LIMIT < 1 << SLOT_BITS, "An id holds a slot.");

// The clock stops after a century, and longer delays are cut to two, which keeps every sum within 63 bits.
#define CENTURY (100 * 365.25 * 24 * 3600 * 1000 * TICKS_PER_MILLISECOND)

typedef struct {
    TimerId id;
    TimerKind kind;
    int place; // In the heap while pending, and otherwise NO_TIMER.
    Ticks start;
    double period; // In ticks.
    int64_t firings;
} Timer;

typedef struct {
    Ticks due;
    uint64_t order;
    int slot;
} Entry;

static struct {
    Timer *slots;
    // The first `pending` entries are the heap. The rest, up to `slot_count`, name the free slots.
    Entry *heap;
    size_t slot_capacity, heap_capacity;
    int pending, slot_count;
    uint64_t started;
    Ticks frame, now;
    double remainder; // The part of a tick that has passed beyond `frame`.
} timers;

static bool before(Entry a, Entry b) {
    return a.due != b.due ? a.due < b.due : a.order < b.order;
}

static void put(Entry entry, int place) {
    timers.heap[place] = entry;
    timers.slots[entry.slot].place = place;
}

// Fills a hole in the heap, moving it up or down to where the entry belongs.
static void settle(Entry entry, int hole) {
    while (hole > 0 && before(entry, timers.heap[(hole - 1) / 2])) {
        put(timers.heap[(hole - 1) / 2], hole);
        hole = (hole - 1) / 2;
    }
    for (int child = 2 * hole + 1; child < timers.pending; child = 2 * hole + 1) {
        if (child + 1 < timers.pending && before(timers.heap[child + 1], timers.heap[child])) {
            child++;
        }
        if (!before(timers.heap[child], entry)) {
            break;
        }
        put(timers.heap[child], hole);
        hole = child;
    }
    put(entry, hole);
}

static Ticks next_due(const Timer *timer) {
    if (timer->period < TICKS_PER_MILLISECOND) {
        return timers.frame + llround(larger(timer->period, 1));
    }
    return timer->start + llround(timer->period * (double)(timer->firings + 1));
}

static void add_free_slot(void) {
    int slot = timers.slot_count++;
    RESERVE(timers.slots, timers.slot_capacity, timers.slot_count);
    RESERVE(timers.heap, timers.heap_capacity, timers.slot_count);
    timers.slots[slot].id = slot + 1;
    timers.heap[slot].slot = slot;
}

int timer_start(TimerKind kind, double milliseconds) {
    if (!(milliseconds >= 0)) {
        fail("The time must be 0 milliseconds or more, not %.14g.", milliseconds);
        return NO_TIMER;
    }
    if (timers.pending == TIMER_LIMIT) {
        fail("There are %d timers and tweens already, which is the limit.", TIMER_LIMIT);
        return NO_TIMER;
    }
    if (timers.pending == timers.slot_count) {
        add_free_slot();
    }
    int hole = timers.pending++;
    int slot = timers.heap[hole].slot;
    Timer *timer = &timers.slots[slot];
    *timer = (Timer){
        .id = timer->id,
        .kind = kind,
        .start = timers.now,
        .period = smaller(milliseconds * TICKS_PER_MILLISECOND, 2 * CENTURY),
    };
    settle((Entry){next_due(timer), timers.started++, slot}, hole);
    return slot;
}

void timer_cancel(int slot) {
    Timer *timer = &timers.slots[slot];
    settle(timers.heap[--timers.pending], timer->place);
    timers.heap[timers.pending].slot = slot;
    timer->place = NO_TIMER;
    timer->id = (timer->id + (1 << SLOT_BITS)) % ((TimerId)1 << (SLOT_BITS + GENERATION_BITS));
}

int timer_find(TimerId id) {
    int slot = (int)(id & ((1 << SLOT_BITS) - 1)) - 1;
    bool exists = slot >= 0 && slot < timers.slot_count;
    return exists && timers.slots[slot].id == id && timers.slots[slot].place != NO_TIMER ? slot : NO_TIMER;
}

TimerId timer_id(int slot) {
    return timers.slots[slot].id;
}

TimerKind timer_kind(int slot) {
    return timers.slots[slot].kind;
}

Ticks timer_due(int slot) {
    return timers.heap[timers.slots[slot].place].due;
}

void timers_advance(double seconds) {
    double passed = clamp(seconds * 1000 * TICKS_PER_MILLISECOND, 0, CENTURY - (double)timers.frame) + timers.remainder;
    timers.remainder = passed - rint(passed);
    timers.frame += llrint(passed);
    timers.now = timers.frame;
}

int timers_first_due(void) {
    bool due = timers.pending > 0 && timers.heap[0].due <= timers.frame;
    timers.now = due ? timers.heap[0].due : timers.frame;
    return due ? timers.heap[0].slot : NO_TIMER;
}

void timer_fire(int slot) {
    Timer *timer = &timers.slots[slot];
    if (timer->kind != TIMER_REPEATING) {
        timer_cancel(slot);
        return;
    }
    timer->firings++;
    Entry entry = timers.heap[timer->place];
    entry.due = next_due(timer);
    settle(entry, timer->place);
}

Ticks timers_now(void) {
    return timers.now;
}

void timers_reset(void) {
    free(timers.slots);
    free(timers.heap);
    timers = (__typeof__(timers)){0};
}
