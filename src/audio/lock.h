// The lock over voices, cues, queues and the room. Their functions take it themselves, unless they say otherwise; take
// it around several calls to have them heard as one. It may be taken again by the thread that holds it.
#pragma once

#include <stdbool.h>

// Before any of the others. The lock then lasts as long as the process, since objects outlive the mixer.
void audio_lock_create(void);

void audio_lock(void);
void audio_unlock(void);

// True only the first time that it is asked while the lock stays held.
bool audio_lock_is_fresh(void);

// Lets go of the lock until audio_wake, which gives true, or for that many seconds.
bool audio_wait(double seconds);
void audio_wake(void);

// Holds the lock to the end of the enclosing block, in which nothing may raise a Lua error.
#define HOLD_AUDIO_LOCK __attribute__((cleanup(audio_unlock_at_exit), unused)) const int holding = (audio_lock(), 0)

static inline void audio_unlock_at_exit(const int *holding) {
    (void)holding;
    audio_unlock();
}
