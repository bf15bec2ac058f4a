// A queue of values between threads. Its fields and these functions are for the holder of workers_lock.
#pragma once

#include "api/love/thread/variant.h"

typedef struct Channel {
    Object object;
    struct Channel *next, *previous; // Among all that there are.
    Variant *ring;
    size_t capacity; // A power of two.
    uint64_t sent, received;
    const void *holder; // The thread that is inside performAtomic, if any.
} Channel;

extern const ObjectType channel_type;

Channel *channel_create(void);
// Borrowed. It lasts until channels_forget.
Channel *channel_named(const char *name);
// Forgets the names, and empties every channel, since one that holds itself would never be freed.
void channels_forget(void);

static inline size_t channel_count(const Channel *channel) {
    return channel->sent - channel->received;
}

// Takes over the value, unless it fails.
bool channel_push(Channel *channel, Variant value);
// These two are for a channel that is not empty, and the caller must free what they give.
Variant channel_peek(const Channel *channel);
Variant channel_pop(Channel *channel);
void channel_clear(Channel *channel);
