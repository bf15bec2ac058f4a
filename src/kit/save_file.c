// Every write locks the folder, reads the file afresh and changes only the keys that this game changed, so two copies
// of a game keep each other's work. A file is replaced only if it was understood, or a copy of it has been set aside.
#include "kit/save_file.h"

#include "base/memory.h"
#include "base/path.h"
#include "files/save_folder.h"
#include "platform/disk.h"
#include "platform/folder_lock.h"

enum { LOCK_SECONDS = 10 };

typedef struct {
    const char *path;
    SaveState state;
    Bytes text;
    SaveMap *values;
    char *trouble; // What is wrong with it, unless it is good or absent.
} Reading;

static struct {
    char *path, *backup_path;
    SaveMap *values; // As last read or written.
    Bytes written;   // Their text, if the last write put it in both files. Finding it there saves parsing it.
    // The game began without values that may exist. What it saves would replace progress that it has never seen.
    bool blind;
} file;

static bool same_bytes(Bytes a, Bytes b) {
    return a.data && b.data && a.size == b.size && memcmp(a.data, b.data, a.size) == 0;
}

static Reading read_save(const char *path) {
    Reading reading = {path, .state = SAVE_OUT_OF_REACH};
    PathKind kind = disk_kind(path);
    if (kind == PATH_MISSING && disk_surely_missing(path)) {
        reading.state = SAVE_ABSENT;
    } else if (kind == PATH_FOLDER || kind == PATH_OTHER) {
        reading.trouble = format_text("'%s' is not a file.", path);
    } else if (!disk_read(path, &reading.text)) {
        reading.trouble = copy_text(failure());
    } else if (same_bytes(reading.text, file.written)) {
        reading.state = SAVE_GOOD;
        reading.values = json_incref(file.values);
    } else if ((reading.state = save_format_read(text_of_file(reading.text), &reading.values)) != SAVE_GOOD) {
        const char *verdict = reading.state == SAVE_DAMAGED ? "is damaged" : "cannot be used";
        reading.trouble = format_text("'%s' %s. %s", path, verdict, failure());
    }
    return reading;
}

static void release(Reading *reading) {
    free(reading->text.data);
    free(reading->trouble);
    json_decref(reading->values);
}

static void adopt(const Reading *reading) {
    if (reading->values && reading->values != file.values) {
        json_decref(file.values);
        file.values = json_incref(reading->values);
    }
}

// It is copied, not renamed, since a kill just after a rename would look like a save deleted on purpose.
static bool set_aside(const Reading *damaged) {
    for (int number = 1;; number++) {
        char *path = format_text("%s/save.damaged-%d.json", save_folder(), number);
        Bytes earlier = {0};
        bool vacant = disk_kind(path) == PATH_MISSING;
        bool kept =
            vacant ? disk_write_atomically(path, damaged->text.data, damaged->text.size)
                   : disk_kind(path) == PATH_FILE && disk_read(path, &earlier) && same_bytes(earlier, damaged->text);
        if (kept && vacant) {
            warn("The damaged %s has been set aside as '%s'.", path_name(damaged->path), path);
        }
        free(earlier.data);
        free(path);
        if (kept || vacant) {
            return kept;
        }
    }
}

// Makes `file.values` what the changes are to be applied to, or fails if the files must be left as they are.
static bool choose_base(const Reading *primary, const Reading *backup) {
    if (primary->state == SAVE_OUT_OF_REACH || backup->state == SAVE_OUT_OF_REACH) {
        return fail("%s", primary->state == SAVE_OUT_OF_REACH ? primary->trouble : backup->trouble);
    }
    const Reading *best = primary->values ? primary : backup;
    if (best->values && file.blind) {
        return fail("'%s' could not be read when the game began, so it is left as it is.", best->path);
    }
    file.blind = false;
    adopt(best);
    return (primary->state != SAVE_DAMAGED || set_aside(primary)) &&
           (backup->state != SAVE_DAMAGED || set_aside(backup));
}

// Returns whether they made any difference.
static bool apply(SaveMap *changes, SaveMap *values) {
    bool altered = false;
    const char *key;
    size_t key_length;
    json_t *value;
    json_object_keylen_foreach(changes, key, key_length, value) {
        if (json_is_null(value)) {
            altered |= json_object_deln(values, key, key_length) == 0;
        } else {
            altered |= !json_equal(value, json_object_getn(values, key, key_length));
            json_object_setn_nocheck(values, key, key_length, value);
        }
    }
    return altered;
}

static void forget_written(void) {
    free(file.written.data);
    file.written = (Bytes){0};
}

static bool write_both(void) {
    forget_written();
    disk_remove_drafts(file.path);
    disk_remove_drafts(file.backup_path);
    Bytes text = save_format_write(file.values);
    if (!disk_write_atomically(file.path, text.data, text.size) ||
        !disk_write_atomically(file.backup_path, text.data, text.size)) {
        free(text.data);
        return false;
    }
    file.written = text;
    return true;
}

static bool merge(SaveMap *changes) {
    Reading primary = read_save(file.path);
    Reading backup = primary.state == SAVE_DAMAGED ? read_save(file.backup_path) : (Reading){.state = SAVE_ABSENT};
    bool as_written = same_bytes(primary.text, file.written);
    if (!as_written) {
        forget_written();
    }
    bool merged = choose_base(&primary, &backup);
    release(&primary);
    release(&backup);
    if (!merged) {
        return false;
    }
    bool altered = apply(changes, file.values);
    return (as_written && !altered) || write_both();
}

bool save_file_update(SaveMap *changes) {
    FolderLock lock;
    if (!save_folder_make() || !folder_lock(save_folder(), LOCK_SECONDS, &lock)) {
        return false;
    }
    bool merged = merge(changes);
    folder_unlock(lock);
    return merged;
}

static void fall_back(const Reading *primary) {
    Reading backup = read_save(file.backup_path);
    warn("%s %s", primary->trouble,
         backup.values ? "The last good save is used instead." : "The game begins with nothing saved.");
    adopt(&backup);
    file.blind = !backup.values && (primary->state == SAVE_OUT_OF_REACH || backup.state == SAVE_OUT_OF_REACH);
    release(&backup);
    SaveMap *no_changes = json_object();
    if (primary->state == SAVE_DAMAGED && !save_file_update(no_changes)) {
        warn("The save could not be repaired. %s", failure());
    }
    json_decref(no_changes);
}

SaveMap *save_file_load(void) {
    // Jansson would report a lack of memory as a damaged file, or drop a value in silence.
    json_set_alloc_funcs(allocate, free);
    file.path = path_join(save_folder(), "save.json");
    file.backup_path = path_join(save_folder(), "save.backup.json");
    file.values = json_object();
    Reading primary = read_save(file.path);
    adopt(&primary);
    if (primary.trouble) {
        fall_back(&primary);
    }
    release(&primary);
    SaveMap *copy = json_object();
    apply(file.values, copy);
    return copy;
}

void save_file_close(void) {
    forget_written();
    json_decref(file.values);
    free(file.path);
    free(file.backup_path);
    file = (__typeof__(file)){0};
}
