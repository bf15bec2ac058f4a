#include "app/classic/singe_tree.h"

#include <strings.h>

#include "app/permits.h"
#include "base/memory.h"
#include "base/path.h"
#include "files/files.h"
#include "platform/sandbox/sandbox.h"

static const char TOP[] = "singe/", FRAMEWORK[] = "Framework";

static struct {
    Names packed;       // The folders that a zip ROM has under singe/.
    char *given_folder; // The script's, as the command line has it. Games make names from that too.
} tree;

bool singe_tree_is_framework(const char *folder_name) {
    return strncasecmp(folder_name, FRAMEWORK, strlen(FRAMEWORK)) == 0;
}

static bool is_packed(const char *folder, size_t length) {
    for (size_t i = 0; i < tree.packed.count; i++) {
        if (strlen(tree.packed.items[i]) == length && strncasecmp(tree.packed.items[i], folder, length) == 0) {
            return true;
        }
    }
    return false;
}

static char *rename_tidy(const char *name) {
    if (strncasecmp(name, TOP, strlen(TOP)) == 0) {
        const char *folder = name + strlen(TOP), *end = folder + strcspn(folder, "/");
        if (is_packed(folder, (size_t)(end - folder))) {
            return path_join("..", folder);
        }
        return copy_text(singe_tree_is_framework(folder) ? name : end + strspn(end, "/"));
    }
    size_t length = strlen(tree.given_folder);
    bool is_as_given =
        length > 0 && name[0] != '/' && strncmp(name, tree.given_folder, length) == 0 && name[length] == '/';
    return copy_text(is_as_given ? name + length + 1 : name);
}

static char *rename_file(const char *name) {
    char *tidy = path_tidy(name), *renamed = rename_tidy(tidy);
    free(tidy);
    return renamed;
}

// A link that came with the game could lead anywhere, so it is the real folder that must have the right name.
static bool mount_framework(const char *path, const char *point) {
    char *real = disk_absolute(path);
    if (real && singe_tree_is_framework(path_name(real))) {
        sandbox_grant(real, MAY_READ);
    }
    free(real);
    return files_mount(path, point, false);
}

// Of two with one name, that which is mounted first is used.
static void mount_frameworks_in(const char *folder, Names *mounted) {
    permits_grant_search(folder);
    Names names = disk_list(folder);
    for (size_t i = 0; i < names.count; i++) {
        char *path = path_join(folder, names.items[i]), *stem = path_stem(path), *point = path_join(TOP, stem);
        bool is_wanted = singe_tree_is_framework(stem) && disk_kind(path) == PATH_FOLDER;
        for (size_t m = 0; m < mounted->count; m++) {
            is_wanted &= strcasecmp(mounted->items[m], stem) != 0;
        }
        if (is_wanted && !is_packed(stem, strlen(stem)) && mount_framework(path, point)) {
            names_add(mounted, stem);
        }
        free(point);
        free(stem);
        free(path);
    }
    names_free(&names);
}

static void add_folder(Names *folders, const char *path) {
    char *absolute = path && disk_kind(path) == PATH_FOLDER ? disk_absolute(path) : NULL;
    if (absolute) {
        names_add(folders, absolute);
    }
    free(absolute);
}

// Where Hypseus's own folder may be: near the game, nearest first, and where the command line says.
static Names likely_homes(const Game *game, const Options *options) {
    enum { LEVELS = 3 };
    // The game may have been named by a link, with the rest beside that.
    char *starts[] = {path_folder(game->archive ? game->archive : game->path), disk_absolute_as_named(options->game)};
    Names homes = {0};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        char *folder = starts[i];
        for (int level = disk_kind(folder) == PATH_FOLDER ? 0 : -1; level < LEVELS; level++) {
            char *parent = path_folder(folder);
            add_folder(&homes, folder);
            free(folder);
            folder = parent;
        }
        free(folder);
    }
    add_folder(&homes, options->cabinet.home_folder);
    add_folder(&homes, options->cabinet.data_folder);
    add_folder(&homes, ".");
    return homes;
}

static void mount_frameworks(const Names *homes) {
    Names mounted = {0};
    for (size_t i = 0; i < homes->count; i++) {
        char *shelf = path_join(homes->items[i], "singe");
        mount_frameworks_in(homes->items[i], &mounted);
        mount_frameworks_in(shelf, &mounted);
        free(shelf);
    }
    names_free(&mounted);
}

// Hypseus keeps what a zip ROM writes under ram/, by the same names.
static bool mount_scores(const char *parent, const char *ram, const char *folder) {
    char *path = format_text("%s/%s/%s%s", parent, ram, TOP, folder), *point = path_join("..", folder);
    char *absolute = disk_absolute(path);
    if (absolute && strcmp(path_name(absolute), folder) == 0 && strstr(absolute, "/singe/")) {
        sandbox_grant(absolute, MAY_READ);
    }
    bool mounted = absolute && files_mount(absolute, point, true);
    free(absolute);
    free(point);
    free(path);
    return mounted;
}

static void find_scores(const Names *homes, const CabinetOptions *cabinet, const char *folder) {
    bool found = (cabinet->ram_folder && mount_scores(cabinet->ram_folder, ".", folder)) ||
                 (cabinet->home_folder && mount_scores(cabinet->home_folder, "ram", folder));
    for (size_t i = 0; i < homes->count && !found; i++) {
        found = mount_scores(homes->items[i], "ram", folder);
    }
    if (!found) {
        char *home = disk_home();
        mount_scores(home, ".hypseus/ram", folder);
        free(home);
    }
}

void singe_tree_open(const Game *game, bool is_rom, const Options *options) {
    char *given = path_tidy(options->game);
    tree.given_folder = path_folder(given);
    free(given);
    tree.packed = is_rom ? files_list("..") : (Names){0};
    Names homes = likely_homes(game, options);
    mount_frameworks(&homes);
    for (size_t i = 0; i < tree.packed.count; i++) {
        find_scores(&homes, &options->cabinet, tree.packed.items[i]);
    }
    names_free(&homes);
    files_rename_by(rename_file);
}

void singe_tree_close(void) {
    names_free(&tree.packed);
    free(tree.given_folder);
    tree.given_folder = NULL;
}
