#include "files/files.h"

#include <physfs.h>

#include "base/memory.h"
#include "base/path.h"
#include "files/archive_size.h"
#include "files/letter_case.h"
#include "files/missing.h"
#include "files/save_folder.h"
#include "files/watch.h"
#include "platform/sandbox/sandbox.h"
#include "platform/thread.h"

static char *root, *base, *source;
static bool love_rules;
static char *(*renamer)(const char *name);
static Monitor *mounts; // Held to unmount, and to use PhysicsFS's name for a mount.

// Where a name leads: into the mounted game, or past it with ".." or from "/" to somewhere on the disk.
typedef struct {
    char *path; // NULL for an illegal name.
    bool on_disk;
    FileInfo info; // Set by `find`.
} Place;

bool files_is_legal(const char *name) {
    enum { LONGEST_NAME = 4096 };
    if (strlen(name) > LONGEST_NAME || strpbrk(name, "\\:")) {
        return false;
    }
    for (const char *part = name; *part; part += strcspn(part, "/"), part += strspn(part, "/")) {
        if (strncmp(part, "./", 2) == 0 || strncmp(part, "../", 3) == 0 || strcmp(part, "..") == 0) {
            return false;
        }
    }
    return true;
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
    size_t root_length = strlen(root);
    if (strncmp(tidy, root, root_length) == 0 && tidy[root_length] == '/') {
        memmove(tidy, tidy + root_length + 1, strlen(tidy + root_length));
    }
    if (!path_escapes(tidy)) {
        return (Place){.path = tidy};
    }
    Place place = {path_join(root, tidy), .on_disk = true};
    free(tidy);
    return place;
}

// A path in the tree as seen from a folder that it is in.
static const char *within(const char *path, const char *folder) {
    size_t length = strlen(folder);
    length -= length > 0 && folder[length - 1] == '/';
    path += strncmp(path, folder, length) == 0 ? length : 0;
    return path + (path[0] == '/');
}

// NULL inside an archive.
static char *real_path(Place place) {
    if (place.on_disk) {
        watch_file(place.path);
        return copy_text(place.path);
    }
    HOLD(mounts);
    const char *holder = PHYSFS_getRealDir(place.path);
    holder = holder ? holder : root;
    bool is_folder = holder[0] == '/' && disk_kind(holder) == PATH_FOLDER;
    char *path = is_folder ? path_join(holder, within(place.path, PHYSFS_getMountPoint(holder))) : NULL;
    if (strcmp(holder, root) == 0) {
        watch_file(path ? path : root);
    }
    return path;
}

static bool examine(Place *place) {
    static const PathKind kinds[] = {
        [PHYSFS_FILETYPE_REGULAR] = PATH_FILE,
        [PHYSFS_FILETYPE_DIRECTORY] = PATH_FOLDER,
        [PHYSFS_FILETYPE_SYMLINK] = PATH_FILE,
        [PHYSFS_FILETYPE_OTHER] = PATH_OTHER,
    };
    PHYSFS_Stat status;
    bool found = !place->on_disk && PHYSFS_stat(place->path, &status);
    if (found) {
        place->info = (FileInfo){kinds[status.filetype], status.filetype == PHYSFS_FILETYPE_SYMLINK, status.filesize,
                                 status.modtime};
    }
    char *path = place->on_disk || place->info.is_link || watch_is_on() ? real_path(*place) : NULL;
    if (path && (found || place->on_disk)) {
        place->info.kind = disk_kind(path);
    }
    free(path);
    return found;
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

static const char *physfs_problem(void) {
    return PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode());
}

bool files_open(const char *location) {
    // PhysicsFS asks where the program is only to offer that folder to us; any path will do.
    bool is_mounted = PHYSFS_init("/scorch") && PHYSFS_mount(location, NULL, true);
    bool is_usable = is_mounted ? archive_size_check_mounted(location) : fail("unreadable (%s).", physfs_problem());
    if (!is_usable) {
        PHYSFS_deinit();
        return false;
    }
    files_allow_links(true);
    letter_case_start();
    mounts = monitor_create();
    root = copy_text(location);
    files_enter("");
    return true;
}

void files_close(void) {
    if (root) {
        PHYSFS_deinit();
        letter_case_stop();
        monitor_destroy(mounts);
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
    source = base[0] && disk_kind(root) == PATH_FOLDER ? path_join(root, base) : copy_text(root);
}

const char *files_root(void) {
    return root;
}

const char *files_source(void) {
    return source;
}

void files_follow_love_rules(void) {
    love_rules = true;
    letter_case_forget();
}

void files_rename_by(char *(*rename)(const char *name)) {
    renamer = rename;
}

void files_allow_links(bool allowed) {
    PHYSFS_permitSymbolicLinks(allowed);
}

bool files_are_links_allowed(void) {
    return PHYSFS_symbolicLinksPermitted();
}

FileInfo files_info(const char *name) {
    Place place = find(name);
    free(place.path);
    return place.info;
}

PathKind files_kind(const char *name) {
    return files_info(name).kind;
}

char *files_locate_with_kind(const char *name, PathKind *kind) {
    Place place = find(name);
    char *path = place.path ? real_path(place) : NULL;
    *kind = place.info.kind;
    free(place.path);
    return path;
}

char *files_locate(const char *name) {
    return files_locate_with_kind(name, &(PathKind){0});
}

char *files_holder(const char *name) {
    Place place = find(name);
    HOLD(mounts);
    const char *holder = PHYSFS_getRealDir(place.path);
    free(place.path);
    return holder ? copy_text(strcmp(holder, root) == 0 ? source : holder) : NULL;
}

char *files_spelling(const char *name) {
    Place place = find(name);
    char *spelling = copy_text(place.path ? within(place.path, base) : name);
    free(place.path);
    return spelling;
}

static PHYSFS_EnumerateCallbackResult add_name(void *names, const char *folder, const char *name) {
    (void)folder;
    if (!disk_is_replacement(name)) {
        names_add(names, name);
    }
    return PHYSFS_ENUM_OK;
}

Names files_list(const char *folder) {
    Place place = find(folder);
    Names names = place.on_disk ? disk_list(place.path) : (Names){0};
    if (!place.on_disk) {
        PHYSFS_enumerate(place.path, add_name, &names);
        names_sort(&names);
        names_drop_repeats(&names);
    }
    free(place.path);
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

static FileStream *open_place(const char *name, Place place) {
    if (!check_readable(name, place.info.kind)) {
        return NULL;
    }
    FileStream *stream = place.on_disk ? file_stream_open_real(place.path, "r") : file_stream_open_mounted(place.path);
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
    Place place = find(name);
    bool is_refused = place.on_disk && place.info.kind != PATH_MISSING && !sandbox_check_path(place.path, MAY_READ);
    FileStream *stream = is_refused ? NULL : open_place(name, place);
    free(place.path);
    return stream;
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
    Place place = place_of(point);
    bool mounted =
        place.path && archive_size_check(location, archive) &&
        (archive.chars ? PHYSFS_mountMemory(archive.chars, archive.length, NULL, location, place.path, !in_front)
                       : disk_kind(location) != PATH_OTHER && PHYSFS_mount(location, place.path, !in_front));
    free(place.path);
    letter_case_forget();
    return mounted;
}

bool files_mount(const char *location, const char *point, bool in_front) {
    return files_mount_memory((Text){0}, location, point, in_front);
}

bool files_unmount(const char *location) {
    HOLD(mounts);
    return strcmp(location, root) != 0 && PHYSFS_unmount(location);
}

void files_note_new(const char *name) {
    Place place = place_of(name);
    letter_case_note(place.path);
    free(place.path);
}

static char *copies_folder(void) {
    return path_join(save_folder(), "files");
}

void files_show_copies(void) {
    char *folder = copies_folder();
    PHYSFS_mount(folder, NULL, false); // Fails, rightly, until the game has written something.
    free(folder);
}

static bool copy_original(const char *name, const char *copy) {
    if (disk_kind(copy) != PATH_MISSING || files_kind(name) != PATH_FILE) {
        return true;
    }
    Bytes original;
    bool copied = files_read(name, &original) && disk_write_atomically(copy, original.data, original.size);
    free(original.data);
    return copied;
}

char *files_locate_for_writing(const char *name, bool keep) {
    Place place = find(name);
    if (place.on_disk) {
        watch_ignore(place.path);
        return place.path;
    }
    char *copies = copies_folder();
    char *copy = path_join(copies, place.path);
    char *folder = path_folder(copy);
    bool ready = save_folder_make() && disk_make_folder(folder) && (!keep || copy_original(name, copy));
    free(folder);
    free(copies);
    letter_case_note(place.path);
    free(place.path);
    if (!ready) {
        free(copy);
        return NULL;
    }
    files_show_copies();
    return copy;
}
