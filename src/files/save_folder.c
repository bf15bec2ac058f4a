// Two games may share a name, and one game may move. So each folder under the data home notes which game it belongs to,
// and a game that has none takes over one of its name whose owner is gone.
#include "files/save_folder.h"

#include <limits.h>
#include <stdatomic.h>

#include "base/memory.h"
#include "base/path.h"
#include "platform/disk.h"

static const char OWNER_FILE[] = ".game", PACKED[] = "packed ";

static char *folder;
static char *owner; // NULL if the user chose the folder.
static atomic_bool is_claimed;

void save_folder_set(const char *path) {
    free(folder);
    free(owner);
    folder = copy_text(path);
    owner = NULL;
    is_claimed = false;
}

static char *owner_of(const char *candidate) {
    char *path = path_join(candidate, OWNER_FILE);
    Bytes note;
    disk_read(path, &note);
    free(path);
    return (char *)note.data;
}

// "main" tells a person nothing, so such a script goes by the name of its folder.
static char *name_of(const char *game_path) {
    char *name = path_stem(game_path);
    if (strcmp(name, "main") == 0) {
        char *parent = path_folder(game_path);
        free(name);
        name = copy_text(path_name(parent));
        free(parent);
    }
    return name;
}

static bool claim(void) {
    char *path = path_join(folder, OWNER_FILE);
    bool claimed = disk_write_atomically(path, owner, strlen(owner));
    free(path);
    return claimed;
}

// The path of a game in an archive leads through a file, so it is there for as long as that is.
static bool is_gone(const char *game_path) {
    if (strlen(game_path) >= PATH_MAX || disk_kind(game_path) != PATH_MISSING) {
        return false;
    }
    char *parent = path_folder(game_path);
    bool gone = !parent[0] || disk_kind(parent) == PATH_FOLDER || is_gone(parent);
    free(parent);
    return gone;
}

static bool is_abandoned(const char *holder) {
    return !holder || (strncmp(holder, PACKED, strlen(PACKED)) != 0 && is_gone(holder));
}

static void choose(const char *name, const char *game) {
    char *home = disk_data_home();
    char *chosen = NULL;
    bool searching = true;
    for (int number = 1; searching; number++) {
        char *candidate = format_text(number == 1 ? "%s/scorch/%s" : "%s/scorch/%s-%d", home, name, number);
        char *holder = owner_of(candidate);
        bool ours = holder && strcmp(holder, game) == 0;
        if (ours || (!chosen && is_abandoned(holder))) {
            free(chosen);
            chosen = copy_text(candidate);
        }
        searching = !ours && disk_kind(candidate) == PATH_FOLDER;
        free(holder);
        free(candidate);
    }
    save_folder_set(chosen);
    owner = copy_text(game);
    free(chosen);
    free(home);
}

void save_folder_choose(const char *game_path) {
    char *name = name_of(game_path);
    choose(name, game_path);
    free(name);
}

void save_folder_choose_by_name(const char *name) {
    char *game = format_text("%s%s", PACKED, name);
    choose(name, game);
    free(game);
}

const char *save_folder(void) {
    return folder;
}

char *save_folder_shelf_for_love(void) {
    char *home = disk_data_home(), *shelf = path_join(home, "love");
    free(home);
    return shelf;
}

char *save_folder_for_love(const char *identity) {
    char *shelf = save_folder_shelf_for_love(), *path = format_text("%s/%s", shelf, identity), *tidy = path_tidy(path);
    free(path);
    free(shelf);
    return tidy;
}

bool save_folder_make(void) {
    if (is_claimed && disk_kind(folder) == PATH_FOLDER) {
        return true;
    }
    if (!disk_make_folder(folder)) {
        return false;
    }
    if (!owner) {
        return true;
    }
    char *holder = owner_of(folder);
    is_claimed = (holder && strcmp(holder, owner) == 0) || claim();
    free(holder);
    return is_claimed;
}
