#include "app/pack/contents.h"

#include <fnmatch.h>
#include <search.h>

#include "app/manifest.h"
#include "app/pack/archive.h"
#include "app/pack/standalone.h"
#include "base/memory.h"
#include "base/path.h"
#include "platform/disk.h"
#include "platform/tree.h"

enum { MOST_NAMES = 250000 };

// The real folders that a walk is in, innermost first.
typedef struct Trail {
    const char *folder;
    const struct Trail *outer;
} Trail;

typedef struct {
    Contents *contents;
    const char *root, *prefix;
} Walk;

bool contents_is_litter(const char *path) {
    static const char *const PATTERNS[] = {
        ".*",         "*~",       "#*#",       "*.sw[op]", "*.bak",       "*.orig",           "*.rej",
        "CVS",        "__MACOSX", "Thumbs.db", "_darcs",   "desktop.ini", "*.code-workspace", "*.sublime-*",
        MANIFEST_FILE};
    for (size_t i = 0; i < COUNT_OF(PATTERNS); i++) {
        if (fnmatch(PATTERNS[i], path_name(path), 0) == 0) {
            return true;
        }
    }
    return archive_is_ours(path) || standalone_is_ours(path);
}

static int compare_texts(const void *a, const void *b) {
    return strcmp(a, b);
}

static bool is_new(Contents *contents, const char *name) {
    if (tfind(name, &contents->seen, compare_texts)) {
        return false;
    }
    contents->met++;
    return tsearch(copy_text(name), &contents->seen, compare_texts) != NULL;
}

static void take(Contents *contents, const char *name, const char *source) {
    RESERVE(contents->items, contents->capacity, contents->count + 1);
    contents->items[contents->count++] = (Item){copy_text(name), source ? copy_text(source) : NULL};
}

static bool is_within(const char *path, const char *folder) {
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || !path[length] || length == 1);
}

// NULL if there is no reason.
static const char *reason_to_leave_out(const Walk *walk, const char *real, const Trail *trail) {
    if (!real) {
        return "it is a link that leads nowhere";
    }
    if (!is_within(real, walk->root) && !walk->contents->follows_links) {
        return "a link leads out of the game to it. If the game needs it, add --follow-links";
    }
    for (; trail; trail = trail->outer) {
        if (strcmp(trail->folder, real) == 0) {
            return "it is a link to a folder that it is in";
        }
    }
    return disk_kind(real) == PATH_OTHER ? "it is a device or a pipe" : NULL;
}

static bool add(const Walk *walk, const char *name, const Trail *trail);

static bool add_folder(const Walk *walk, const char *name, const char *packed, const Trail *trail) {
    Names names = disk_list(trail->folder);
    bool added = names.count > 0 || tree_check_readable(trail->folder);
    for (size_t i = 0; i < names.count && added; i++) {
        char *inner = path_join(name, names.items[i]), *path = path_join(trail->folder, names.items[i]);
        added = contents_is_litter(path) || add(walk, inner, trail);
        free(path);
        free(inner);
    }
    if (names.count == 0 && name[0]) {
        take(walk->contents, packed, NULL);
    }
    names_free(&names);
    return added;
}

static bool add(const Walk *walk, const char *name, const Trail *trail) {
    if (walk->contents->met == MOST_NAMES) {
        return fail("It has more than the limit of %d files and folders.", MOST_NAMES);
    }
    char *packed = path_join(walk->prefix, name), *path = path_join(walk->root, name), *real = disk_absolute(path);
    const char *reason = reason_to_leave_out(walk, real, trail);
    bool added = true;
    if (is_new(walk->contents, packed)) {
        if (!reason && !is_within(real, walk->root) && !(trail && is_within(real, trail->folder))) {
            warn("'%s' is taken from outside the game: '%s'.", packed, real);
        }
        if (reason) {
            warn("'%s' is left out: %s.", packed, reason);
        } else if (disk_kind(real) == PATH_FOLDER) {
            added = add_folder(walk, name, packed, &(Trail){real, trail});
        } else {
            take(walk->contents, packed, real);
        }
    }
    free(real);
    free(path);
    free(packed);
    return added;
}

bool contents_add(Contents *contents, const char *root, const char *name, const char *prefix) {
    return add(&(Walk){contents, root, prefix}, name, NULL);
}

static int compare_items(const void *a, const void *b) {
    return strcmp(((const Item *)a)->name, ((const Item *)b)->name);
}

void contents_sort(Contents *contents) {
    if (contents->count > 0) {
        qsort(contents->items, contents->count, sizeof(Item), compare_items);
    }
}

void contents_release(Contents *contents) {
    for (size_t i = 0; i < contents->count; i++) {
        free(contents->items[i].name);
        free(contents->items[i].source);
    }
    free(contents->items);
    free(contents->manifest);
    tdestroy(contents->seen, free);
    *contents = (Contents){0};
}
