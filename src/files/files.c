#include "files/files.h"

#include "base/memory.h"
#include "base/path.h"
#include "files/letter_case.h"
#include "files/missing.h"
#include "files/search_path.h"
#include "files/watch.h"
#include "platform/sandbox/sandbox.h"
#include "platform/thread.h"

static char *root, *base, *source;
static bool love_rules;
static char *(*renamer)(const char *name);
static bool is_packed;
static Monitor *guard; // Of the search path, what is found in it, and the index of letter case.

// Where a name leads: into the mounted game, or past it with ".." or from "/" to somewhere on the disk.
typedef struct {
    char *path; // NULL for an illegal name.
    bool on_disk;
    Finding found; // Set by `find`. On the disk it has only the kind.
} Place;

bool files_is_legal(const char *name) {
    enum { LONGEST_NAME = 4096 };
    for (const char *next = name, *part = name; next - name <= LONGEST_NAME; next++) {
        bool is_up = next - part == 2 && part[0] == '.' && part[1] == '.', is_here = next - part == 1 && part[0] == '.';
        if (*next == '\0') {
            return !is_up;
        }
        if (*next == '\\' || *next == ':' || (*next == '/' && (is_up || is_here))) {
            return false;
        }
        part = *next == '/' ? next + 1 : part;
    }
    return false;
}

static Place place_of(const char *name) {
    if (love_rules && !files_is_legal(name)) {
        return (Place){0};
    }
    char *renamed = renamer ? renamer(name) : NULL;
    char *joined = path_join(base, renamed ? renamed : love_rules ? name + strspn(name, "/") : name);
    free(renamed);
    char *tidy = path_tidy(joined);
    free(joined);
    const char *inner = tidy[0] == '/' && strcmp(root, "/") != 0 ? path_within(tidy, root) : NULL;
    if (inner && inner[0]) {
        memmove(tidy, inner, strlen(inner) + 1);
    }
    if (!path_escapes(tidy)) {
        return (Place){.path = tidy};
    }
    Place place = {path_join(root, tidy), .on_disk = true};
    free(tidy);
    return place;
}

static void forget(Place *place) {
    free(place->path);
    free(place->found.path);
}

// Holds the guard, and frees the place, at the end of the block.
#define FIND(place, name)                                                                                              \
    HOLD(guard);                                                                                                       \
    __attribute__((cleanup(forget))) Place place = find(name) // NOLINT(bugprone-macro-parentheses): a declaration.

// NULL inside an archive. A missing file would be in the game's own folder.
static char *real_path(const Place *place) {
    if (!place->path || place->on_disk) {
        return place->path ? copy_text(place->path) : NULL;
    }
    if (place->found.mount) {
        return finding_is_on_disk(&place->found) ? copy_text(place->found.path) : NULL;
    }
    return is_packed ? NULL : path_join(root, place->path);
}

static bool examine(Place *place) {
    place->found = place->on_disk ? (Finding){.info.kind = disk_kind(place->path)} : search_path_find(place->path);
    if (watch_is_on() && (!place->found.mount || strcmp(finding_location(&place->found), root) == 0)) {
        char *path = real_path(place);
        watch_file(path ? path : root);
        free(path);
    }
    return place->found.mount != NULL;
}

static Place find(const char *name) {
    Place place = place_of(name);
    if (!place.path || examine(&place) || place.on_disk || !(love_rules || renamer)) {
        return place;
    }
    Names spellings = letter_case_spellings(place.path);
    for (size_t i = 0; i < spellings.count; i++) {
        Place other = {.path = spellings.items[i]};
        if (examine(&other)) {
            spellings.items[i] = place.path;
            place = other;
            break;
        }
    }
    names_free(&spellings);
    return place;
}

bool files_open(const char *location) {
    search_path_start();
    if (!search_path_add((Text){0}, location, "", false)) {
        search_path_stop();
        return false;
    }
    guard = monitor_create();
    root = copy_text(location);
    is_packed = disk_kind(root) != PATH_FOLDER;
    files_enter("");
    return true;
}

void files_close(void) {
    if (root) {
        search_path_stop();
        letter_case_forget();
        monitor_destroy(guard);
    }
    free(root);
    free(base);
    free(source);
    root = base = source = NULL;
    love_rules = false;
    renamer = NULL;
}

void files_enter(const char *folder) {
    free(base);
    free(source);
    base = copy_text(folder);
    source = base[0] && !is_packed ? path_join(root, base) : copy_text(root);
}

const char *files_root(void) {
    return root;
}

const char *files_source(void) {
    return source;
}

void files_follow_love_rules(void) {
    HOLD(guard);
    love_rules = true;
    letter_case_forget();
}

void files_rename_by(char *(*rename)(const char *name)) {
    renamer = rename;
}

void files_allow_links(bool allowed) {
    search_path_allow_links(allowed);
}

bool files_are_links_allowed(void) {
    return search_path_allows_links();
}

FileInfo files_info(const char *name) {
    FIND(place, name);
    return place.found.info;
}

PathKind files_kind(const char *name) {
    return files_info(name).kind;
}

char *files_locate_with_kind(const char *name, PathKind *kind) {
    FIND(place, name);
    *kind = place.found.info.kind;
    return real_path(&place);
}

char *files_locate(const char *name) {
    return files_locate_with_kind(name, &(PathKind){0});
}

char *files_holder(const char *name) {
    FIND(place, name);
    const char *holder = place.found.mount ? finding_location(&place.found) : NULL;
    return holder ? copy_text(strcmp(holder, root) == 0 ? source : holder) : NULL;
}

char *files_spelling(const char *name) {
    FIND(place, name);
    const char *spelling = place.path ? path_within(place.path, base) : NULL;
    return copy_text(spelling ? spelling : name);
}

char *files_full_name(const char *name) {
    FIND(place, name);
    return copy_text(place.path);
}

static void drop_drafts(Names *names) {
    for (size_t i = names->count; i-- > 0;) {
        if (disk_is_replacement(names->items[i])) {
            free(names->items[i]);
            names->items[i] = names->items[--names->count];
        }
    }
}

// Most names are right, so the folder is looked for in another letter case only if it cannot be listed.
Names files_list(const char *folder) {
    HOLD(guard);
    Place place = place_of(folder);
    Names names = {0};
    if (place.on_disk) {
        disk_list_into(place.path, &names);
    } else if (place.path && !search_path_list_into(place.path, &names)) {
        forget(&place);
        place = find(folder);
        search_path_list_into(place.path, &names);
    }
    forget(&place);
    drop_drafts(&names);
    names_sort(&names);
    names_drop_repeats(&names);
    return names;
}

static bool check_readable(const char *name, PathKind kind) {
    if (kind == PATH_FILE) {
        return true;
    }
    if (love_rules) {
        return fail("Could not open file %s%s", name, kind == PATH_MISSING ? ". Does not exist." : " (not a file)");
    }
    return kind == PATH_MISSING  ? missing_explain(name)
           : kind == PATH_FOLDER ? fail("'%s' is a folder, not a file.", name)
                                 : fail("'%s' is a device or a pipe, not a file.", name);
}

static FileStream *open_place(const char *name, const Place *place) {
    if (!check_readable(name, place->found.info.kind)) {
        return NULL;
    }
    FileStream *stream = place->on_disk ? file_stream_open_real(place->path, "r") : finding_open(&place->found);
    if (!stream) {
        // A link may have led out of the sandbox.
        char *path = real_path(place);
        if (!path || sandbox_check_path(path, MAY_READ)) {
            fail(love_rules ? "Could not open file %s (%s)" : "Could not read '%s': %s.", name, failure());
        }
        free(path);
    }
    return stream;
}

FileStream *files_open_stream(const char *name) {
    FIND(place, name);
    bool is_there = place.found.info.kind != PATH_MISSING;
    return place.on_disk && is_there && !sandbox_check_path(place.path, MAY_READ) ? NULL : open_place(name, &place);
}

bool files_read(const char *name, Bytes *contents) {
    *contents = (Bytes){0};
    FileStream *stream = files_open_stream(name);
    if (!stream) {
        return false;
    }
    bool done = file_stream_read(stream, name, FILE_STREAM_ALL, contents);
    file_stream_close(stream);
    return done;
}

bool files_mount_memory(Text archive, const char *location, const char *point, bool in_front) {
    HOLD(guard);
    Place place = place_of(point);
    bool mounted = place.path && !place.on_disk && search_path_add(archive, location, place.path, in_front);
    free(place.path);
    letter_case_forget();
    return mounted;
}

bool files_mount(const char *location, const char *point, bool in_front) {
    return files_mount_memory((Text){0}, location, point, in_front);
}

bool files_mount_over_all(const char *location) {
    HOLD(guard);
    return search_path_add((Text){0}, location, "", true);
}

bool files_unmount(const char *location) {
    HOLD(guard);
    return strcmp(location, root) != 0 && search_path_remove(location);
}

void files_note_new(const char *name) {
    HOLD(guard);
    Place place = place_of(name);
    letter_case_note(place.path);
    free(place.path);
}
