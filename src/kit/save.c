// The game reads and writes its own map, and notes each change in a second one. Whoever writes the file takes that
// whole map of changes in one step, so the game never waits for the disk unless it asks to.
#include "kit/save.h"

#include <math.h>

#include "base/memory.h"
#include "kit/packed.h"
#include "kit/save_file.h"
#include "platform/thread.h"

// The first wait lets the changes of one moment go together. The second spares the disk a game that saves every frame.
static const double GATHER_SECONDS = 0.05;
static const double REST_SECONDS = 0.5;

static struct {
    SaveMap *values;
    size_t size;
    Thread *writer;

    Monitor *shared; // Guards the next three, and is never held for long.
    SaveMap *changes;
    bool writer_idle, closing;

    Monitor *writing; // Guards the file and the next.
    char *last_warning;
} save;

static size_t entry_size(Text key, const json_t *value) {
    return value ? item_size(string_item(key)) + json_string_length(value) : 0;
}

static SaveMap *values(void) {
    if (!save.values) {
        save.values = save_file_load();
        save.changes = json_object();
        save.shared = monitor_create();
        save.writing = monitor_create();
        Text key;
        json_t *value;
        json_object_keylen_foreach(save.values, key.chars, key.length, value) {
            save.size += entry_size(key, value);
        }
    }
    return save.values;
}

static SaveMap *take_changes(void) {
    monitor_enter(save.shared);
    SaveMap *taken = save.changes;
    save.changes = json_object();
    monitor_leave(save.shared);
    return taken;
}

static void wake_idle_writer(void) {
    if (save.writer_idle) {
        save.writer_idle = false;
        monitor_wake_all(save.shared);
    }
}

// They go beneath any that were made meanwhile.
static void give_back_changes(SaveMap *taken) {
    monitor_enter(save.shared);
    Text key;
    json_t *value;
    json_object_keylen_foreach(save.changes, key.chars, key.length, value) {
        json_object_setn_nocheck(taken, key.chars, key.length, value);
    }
    json_decref(save.changes);
    save.changes = json_incref(taken);
    wake_idle_writer();
    monitor_leave(save.shared);
}

// A write that keeps failing for one reason is mentioned once.
static void report(bool written) {
    if (!written && (!save.last_warning || strcmp(save.last_warning, failure()) != 0)) {
        warn("The game could not be saved. %s", failure());
    }
    free(save.last_warning);
    save.last_warning = written ? NULL : copy_text(failure());
}

bool save_flush(void) {
    if (!save.values) {
        return true;
    }
    monitor_enter(save.writing);
    SaveMap *taken = take_changes();
    bool written = json_object_size(taken) == 0 || save_file_update(taken);
    if (!written) {
        give_back_changes(taken);
    }
    json_decref(taken);
    report(written);
    monitor_leave(save.writing);
    return written;
}

// Returns false once the save is closing.
static bool pause_writer(double seconds) {
    monitor_enter(save.shared);
    if (!save.closing) {
        monitor_wait(save.shared, seconds);
    }
    bool open = !save.closing;
    monitor_leave(save.shared);
    return open;
}

static void await_changes(void) {
    monitor_enter(save.shared);
    while (!save.closing && json_object_size(save.changes) == 0) {
        save.writer_idle = true;
        monitor_wait(save.shared, INFINITY);
    }
    monitor_leave(save.shared);
}

static void keep_writing(void *unused) {
    (void)unused;
    do {
        await_changes();
        if (pause_writer(GATHER_SECONDS)) {
            save_flush();
        }
    } while (pause_writer(REST_SECONDS));
}

static void note_change(Text key, json_t *value) {
    monitor_enter(save.shared);
    json_object_setn_nocheck(save.changes, key.chars, key.length, value);
    wake_idle_writer();
    monitor_leave(save.shared);
    if (!save.writer) {
        // Should the thread not start, the change still goes with the next flush or at the end.
        save.writer = thread_start("save", keep_writing, NULL);
    }
}

Text save_get(Text key) {
    json_t *value = json_object_getn(values(), key.chars, key.length);
    return (Text){json_string_value(value), json_string_length(value)};
}

bool save_set(Text key, Text value) {
    json_t *held = json_object_getn(values(), key.chars, key.length);
    size_t size = save.size - entry_size(key, held) + item_size(string_item(key)) + value.length;
    if (size > SAVE_SIZE_LIMIT && size > save.size) {
        return fail("The save would be larger than the limit of %d MiB.", SAVE_SIZE_LIMIT >> 20);
    }
    save.size = size;
    if (json_string_length(held) != value.length || memcmp(json_string_value(held), value.chars, value.length) != 0) {
        held = json_stringn_nocheck(value.chars, value.length);
        json_object_setn_new_nocheck(save.values, key.chars, key.length, held);
    }
    // Even the same value counts as a change, since another copy of the game may have written a different one.
    note_change(key, held);
    return true;
}

void save_delete(Text key) {
    json_t *held = json_object_getn(values(), key.chars, key.length);
    if (held) {
        save.size -= entry_size(key, held);
        note_change(key, json_null());
        json_object_deln(save.values, key.chars, key.length);
    }
}

void save_clear(void) {
    for (void *first; (first = json_object_iter(values()));) {
        save_delete((Text){json_object_iter_key(first), json_object_iter_key_len(first)});
    }
}

bool save_close(void) {
    if (!save.values) {
        return true;
    }
    if (save.writer) {
        monitor_enter(save.shared);
        save.closing = true;
        monitor_wake_all(save.shared);
        monitor_leave(save.shared);
        thread_join(save.writer);
    }
    bool written = save_flush();
    save_file_close();
    json_decref(save.values);
    json_decref(save.changes);
    monitor_destroy(save.shared);
    monitor_destroy(save.writing);
    free(save.last_warning);
    save = (__typeof__(save)){0};
    return written;
}
