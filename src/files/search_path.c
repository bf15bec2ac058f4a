#include "files/search_path.h"

#include <stdatomic.h>

#include "base/memory.h"
#include "base/path.h"
#include "files/archive.h"

struct Mount {
    Mount *next;
    char *location, *point;
    char *archive; // Its folder among the archives; NULL for a real folder.
    atomic_int open_files;
};

static Mount *first_mount;
static atomic_bool allows_links;

static void remove_mount(Mount **link) {
    Mount *mount = *link;
    *link = mount->next;
    if (mount->archive) {
        archive_close(mount->location);
    }
    free(mount->archive);
    free(mount->point);
    free(mount->location);
    free(mount);
}

void search_path_start(void) {
    archive_start();
    search_path_allow_links(true);
}

void search_path_stop(void) {
    while (first_mount) {
        remove_mount(&first_mount);
    }
    archive_stop();
}

void search_path_allow_links(bool allowed) {
    allows_links = allowed;
    archive_allow_links(allowed);
}

bool search_path_allows_links(void) {
    return allows_links;
}

// The end of the list, if that is not mounted.
static Mount **link_to(const char *location) {
    Mount **link = &first_mount;
    while (*link && strcmp((*link)->location, location) != 0) {
        link = &(*link)->next;
    }
    return link;
}

bool search_path_add(Text archive, const char *location, const char *point, bool in_front) {
    Mount **link = link_to(location);
    if (*link) {
        return true;
    }
    PathKind kind = archive.chars ? PATH_FILE : disk_kind(location);
    if (kind == PATH_MISSING || kind == PATH_OTHER) {
        return fail("unreadable (%s).", kind == PATH_MISSING ? "not found" : "not a file");
    }
    char *folder = kind == PATH_FILE ? archive_open(location, archive) : NULL;
    if (kind == PATH_FILE && !folder) {
        return false;
    }
    link = in_front ? &first_mount : link;
    Mount *mount = NEW(Mount);
    *mount = (Mount){*link, copy_text(location), copy_text(point), .archive = folder};
    *link = mount;
    return true;
}

bool search_path_remove(const char *location) {
    Mount **link = link_to(location);
    bool is_removable = *link && (*link)->open_files == 0;
    if (is_removable) {
        remove_mount(link);
    }
    return is_removable;
}

static bool is_link(const char *path) {
    FileInfo info;
    return disk_examine(path, &info) && info.is_link;
}

// Whether any name in the path, after those of the mount's own location, is a link.
static bool passes_link(const Mount *mount, char *path) {
    bool passes = false;
    for (char *end = path + strlen(mount->location); *end && !passes;) {
        end = strchrnul(end + 1, '/');
        char following = *end;
        *end = '\0';
        passes = is_link(path);
        *end = following;
    }
    return passes;
}

// Where a mount would have a path of the tree, for the caller to free; NULL if it would not.
static char *path_in(const Mount *mount, const char *path) {
    const char *name = path_within(path, mount->point);
    char *inner = name ? path_join(mount->archive ? mount->archive : mount->location, name) : NULL;
    if (inner && !allows_links && !mount->archive && passes_link(mount, inner)) {
        free(inner);
        return NULL;
    }
    return inner;
}

// The rest of the way from a folder to the mount's point, if the folder is above that.
static const char *way_to(const Mount *mount, const char *folder) {
    const char *way = path_within(mount->point, folder);
    return way && way[0] ? way : NULL;
}

Finding search_path_find(const char *path) {
    static const FileInfo IMAGINED_FOLDER = {PATH_FOLDER, .size = -1, .modified = -1};
    for (Mount *mount = first_mount; mount; mount = mount->next) {
        Finding finding = {IMAGINED_FOLDER, mount, path_in(mount, path)};
        if (path[0] == '\0' || way_to(mount, path) ||
            (finding.path && (mount->archive ? archive_examine : disk_examine)(finding.path, &finding.info))) {
            return finding;
        }
        free(finding.path);
    }
    return (Finding){0};
}

static bool list_without_links(const char *folder, Names *names) {
    Names all = {0};
    bool is_listed = disk_list_into(folder, &all);
    for (size_t i = 0; i < all.count; i++) {
        char *path = path_join(folder, all.items[i]);
        if (!is_link(path)) {
            names_add(names, all.items[i]);
        }
        free(path);
    }
    names_free(&all);
    return is_listed;
}

bool search_path_list_into(const char *path, Names *names) {
    bool is_listed = false;
    for (const Mount *mount = first_mount; mount; mount = mount->next) {
        char *folder = path_in(mount, path);
        const char *way = way_to(mount, path);
        if (folder) {
            is_listed |= mount->archive ? archive_list_into(folder, names)
                         : allows_links ? disk_list_into(folder, names)
                                        : list_without_links(folder, names);
        } else if (way) {
            names_add(names, way);
            *strchrnul(names->items[names->count - 1], '/') = '\0';
            is_listed = true;
        }
        free(folder);
    }
    return is_listed;
}

const char *finding_location(const Finding *finding) {
    return finding->mount->location;
}

bool finding_is_on_disk(const Finding *finding) {
    return finding->path && !finding->mount->archive;
}

FileStream *finding_open(const Finding *finding) {
    FileStream *stream =
        finding->mount->archive ? file_stream_open_packed(finding->path) : file_stream_open_real(finding->path, "r");
    if (stream) {
        file_stream_count_in(stream, &finding->mount->open_files);
    }
    return stream;
}
