#include "api/love/event/queue.h"

#include <lauxlib.h>

#include "base/memory.h"
#include "platform/thread.h"

enum { MOST_VALUES = 1 << 22 };

// Messages lie end to end: the number of values, and then those. A literal name is a pointer, which costs nothing.
static struct {
    Monitor *monitor;
    Variant *values;
    size_t first, end, capacity;
} queue;

void queue_start(void) {
    queue.monitor = monitor_create();
}

void queue_stop(void) {
    queue_clear();
    free(queue.values);
    monitor_destroy(queue.monitor);
    queue = (__typeof__(queue)){0};
}

static void free_values(const Variant *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        variant_free(values[i]);
    }
}

static void close_the_gap(void) {
    if (queue.first > 0 && queue.first >= queue.end - queue.first) {
        memmove(queue.values, queue.values + queue.first, (queue.end - queue.first) * sizeof(Variant));
        queue.end -= queue.first;
        queue.first = 0;
    }
}

static bool post(Variant name, const Variant *arguments, size_t count) {
    monitor_enter(queue.monitor);
    bool fits = queue.end - queue.first + count < MOST_VALUES;
    if (fits) {
        close_the_gap();
        RESERVE(queue.values, queue.capacity, queue.end + 2 + count);
        queue.values[queue.end++] = variant_of_number((double)count + 1);
        queue.values[queue.end++] = name;
        for (size_t i = 0; i < count; i++) {
            queue.values[queue.end++] = arguments[i];
        }
    }
    monitor_leave(queue.monitor);
    if (!fits) {
        variant_free(name);
        free_values(arguments, count);
    }
    return fits || fail("The event queue is full: it holds %d values that nothing has polled.", MOST_VALUES);
}

bool queue_post(const char *name, const Variant *arguments, size_t count) {
    return post((Variant){VARIANT_POINTER, .pointer = (void *)name}, arguments, count);
}

bool queue_post_values(const Variant *values, size_t count) {
    return post(values[0], values + 1, count - 1);
}

// Pushing may run a finalizer that posts, so the message leaves the queue first.
int queue_take(lua_State *L) {
    Variant few[8], *message = few;
    monitor_enter(queue.monitor);
    size_t count = queue.first < queue.end ? (size_t)queue.values[queue.first++].number : 0;
    if (count > 0) {
        message = count > COUNT_OF(few) ? allocate(count * sizeof *message) : few;
        memcpy(message, queue.values + queue.first, count * sizeof *message);
        queue.first += count;
    }
    monitor_leave(queue.monitor);
    luaL_checkstack(L, (int)count, "too many values in an event");
    for (size_t i = 0; i < count; i++) {
        if (i == 0 && message[0].kind == VARIANT_POINTER) {
            lua_pushstring(L, message[0].pointer);
        } else {
            variant_push(L, message[i]);
        }
    }
    free_values(message, count);
    if (message != few) {
        free(message);
    }
    return (int)count;
}

void queue_clear(void) {
    monitor_enter(queue.monitor);
    for (; queue.first < queue.end; queue.first++) {
        variant_free(queue.values[queue.first]);
    }
    monitor_leave(queue.monitor);
}
