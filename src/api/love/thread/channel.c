#include "api/love/thread/channel.h"

#include <search.h>

#include "api/love/thread/workers.h"
#include "base/memory.h"

enum { FIRST_CAPACITY = 8, MOST_VALUES = 1 << 26 };

typedef struct {
    char *name;
    Channel *channel;
} Named;

static void *named_channels;                           // A tsearch tree.
static Channel all = {.next = &all, .previous = &all}; // The head of a ring of them.

static Variant *slot(const Channel *channel, uint64_t number) {
    return &channel->ring[number & (channel->capacity - 1)];
}

static void empty(Channel *channel) {
    while (channel_count(channel) > 0) {
        variant_free(*slot(channel, channel->received++));
    }
    free(channel->ring);
    channel->ring = NULL;
    channel->capacity = 0;
}

static void finish(void *object) {
    Channel *channel = object;
    HOLD(workers_lock);
    channel->previous->next = channel->next;
    channel->next->previous = channel->previous;
    empty(channel);
}

const ObjectType channel_type = {.name = "Channel", .parent = &object_type, .finish = finish};

Channel *channel_create(void) {
    Channel *channel = NEW_OBJECT(Channel, &channel_type);
    channel->next = &all;
    channel->previous = all.previous;
    all.previous->next = channel;
    all.previous = channel;
    return channel;
}

static int compare(const void *a, const void *b) {
    return strcmp(((const Named *)a)->name, ((const Named *)b)->name);
}

Channel *channel_named(const char *name) {
    Named **found = tfind(&(Named){.name = (char *)name}, &named_channels, compare);
    if (!found) {
        Named *named = NEW(Named);
        *named = (Named){copy_text(name), channel_create()};
        found = tsearch(named, &named_channels, compare);
    }
    return (*found)->channel;
}

static void forget(void *entry) {
    Named *named = entry;
    object_release(named->channel);
    free(named->name);
    free(named);
}

void channels_forget(void) {
    for (Channel *channel = all.next, *next; channel != &all; channel = next) {
        empty(object_retain(channel));
        next = channel->next;
        object_release(channel);
    }
    tdestroy(named_channels, forget);
    named_channels = NULL;
}

static void widen(Channel *channel) {
    Channel wider = {.capacity = channel->capacity ? 2 * channel->capacity : FIRST_CAPACITY};
    wider.ring = reallocate(NULL, wider.capacity * sizeof *wider.ring);
    for (uint64_t number = channel->received; number < channel->sent; number++) {
        *slot(&wider, number) = *slot(channel, number);
    }
    free(channel->ring);
    channel->ring = wider.ring;
    channel->capacity = wider.capacity;
}

bool channel_push(Channel *channel, Variant value) {
    if (channel_count(channel) == MOST_VALUES) {
        return fail("The channel holds the limit of %d values. Is nothing taking them out?", MOST_VALUES);
    }
    if (channel_count(channel) == channel->capacity) {
        widen(channel);
    }
    *slot(channel, channel->sent++) = value;
    workers_notify(channel);
    return true;
}

Variant channel_peek(const Channel *channel) {
    return variant_copy(*slot(channel, channel->received));
}

Variant channel_pop(Channel *channel) {
    workers_notify(&channel->received);
    return *slot(channel, channel->received++);
}

void channel_clear(Channel *channel) {
    empty(channel);
    workers_notify(&channel->received);
}
