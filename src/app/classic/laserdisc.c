#include "app/classic/laserdisc.h"

#include <strings.h>

#include "app/classic/singe_tree.h"
#include "base/memory.h"
#include "base/path.h"
#include "files/files.h"
#include "video/framefile.h"

char *laserdisc_locate(const char *given, const CabinetOptions *cabinet) {
    const char *folders[] = {cabinet->data_folder, "", cabinet->home_folder};
    char *found = NULL;
    for (size_t i = 0; i < COUNT_OF(folders) && !found; i++) {
        char *path = folders[i] ? path_join(folders[i], given) : NULL;
        found = path ? disk_absolute(path) : NULL;
        free(path);
    }
    return found ? found : disk_absolute(given);
}

// The folder's files with that extension: the one with that stem, or else all.
static Names files_like(const char *folder, const char *stem, const char *extension, bool (*fits)(const char *path)) {
    Names names = files_list(folder), found = {0};
    bool is_named = false;
    for (size_t i = 0; i < names.count && !is_named; i++) {
        char *path = path_join(folder, names.items[i]), *own_stem = path_stem(path);
        if (names.items[i][0] != '.' && path_has_extension(path, extension) && (!fits || fits(path))) {
            is_named = strcasecmp(own_stem, stem) == 0;
            if (is_named) {
                names_free(&found);
            }
            names_add(&found, path);
        }
        free(own_stem);
        free(path);
    }
    names_free(&names);
    return found;
}

// The file of that stem. Unless `exactly`, the only one with the extension will do.
static char *find_file(const char *folder, const char *stem, const char *extension, bool (*fits)(const char *path),
                       bool exactly) {
    Names found = files_like(folder, stem, extension, fits);
    char *own_stem = found.count == 1 ? path_stem(found.items[0]) : NULL;
    char *path = own_stem && (!exactly || strcasecmp(own_stem, stem) == 0) ? copy_text(found.items[0]) : NULL;
    free(own_stem);
    names_free(&found);
    return path;
}

static char *framefile_beside(const char *file, bool exactly) {
    char *folder = path_folder(file), *stem = path_stem(file);
    char *framefile = find_file(folder, stem, ".txt", framefile_is_likely, exactly);
    free(stem);
    free(folder);
    return framefile;
}

bool laserdisc_has_framefile(const char *script) {
    char *framefile = framefile_beside(script, true);
    free(framefile);
    return framefile != NULL;
}

char *laserdisc_find_rom_entry(const char *name, bool exactly) {
    Names folders = files_list("singe"), games = {0};
    char *entry = NULL;
    for (size_t i = 0; i < folders.count && !entry; i++) {
        char *folder = path_join("singe", folders.items[i]);
        entry = find_file(folder, name, ".singe", NULL, true);
        if (!singe_tree_is_framework(folders.items[i])) {
            names_add(&games, folder);
        }
        free(folder);
    }
    if (!entry && !exactly && games.count == 1) {
        entry = find_file(games.items[0], path_name(games.items[0]), ".singe", NULL, false);
    }
    names_free(&folders);
    names_free(&games);
    return entry;
}

// A link to a folder would make that the game's own, in the sandbox too.
static bool is_file(const char *path) {
    return files_kind(path) == PATH_FILE;
}

char *laserdisc_find_rom(const char *name) {
    return find_file("", name, ".zip", is_file, false);
}

// Front ends keep it beside the zip, and Hypseus's own layout in a folder of the game's name.
static char *framefile_of_rom(const char *archive, const char *script) {
    static const char *const places[] = {"%s", "%s/%s", "%s/../singe/%s", "%s/../vldp/%s"};
    char *home = path_folder(archive), *name = path_stem(archive), *stem = path_stem(script);
    char *framefile = NULL;
    for (size_t i = 0; i < COUNT_OF(places) && !framefile; i++) {
        char *folder = format_text(places[i], home, name);
        framefile = find_file(folder, stem, ".txt", framefile_is_likely, true);
        framefile = framefile ? framefile : find_file(folder, name, ".txt", framefile_is_likely, true);
        free(folder);
    }
    free(stem);
    free(name);
    free(home);
    return framefile;
}

// By its whole path where it has one, so that a missing video is reported by that too.
static char *find_framefile(const Game *game, const char *given, bool is_rom) {
    char *link = disk_absolute_as_named(given);
    char *framefile = game->archive && disk_kind(link) == PATH_FILE ? framefile_of_rom(link, game->script) : NULL;
    free(link);
    framefile = framefile ? framefile : game->archive ? framefile_of_rom(game->archive, game->script) : NULL;
    framefile = framefile ? framefile : is_rom ? framefile_beside(game->archive, false) : NULL;
    if (framefile || is_rom) {
        return framefile;
    }
    char *name = framefile_beside(game->script, false);
    framefile = name && !game->archive ? path_join(files_source(), name) : name;
    free(framefile == name ? NULL : name);
    return framefile;
}

static bool is_rom(const Game *game) {
    return game->archive && strncasecmp(game->path + strlen(game->archive), "/singe/", strlen("/singe/")) == 0;
}

static void warn_of_no_framefile(const Game *game) {
    char *folder = path_folder(game->archive ? game->archive : game->path), *stem = path_stem(game->script);
    warn("There is no video, because there is no framefile '%s/%s.txt'.", folder, stem);
    free(stem);
    free(folder);
}

// Hypseus has no discLoad, so a framefile beside such a script is there for that call.
static bool loads_its_own_disc(const char *script) {
    Bytes source;
    bool loads = files_read(script, &source) && strstr((const char *)source.data, "discLoad");
    free(source.data);
    return loads;
}

bool laserdisc_set_up(Game *game, const Options *options) {
    const CabinetOptions *cabinet = &options->cabinet;
    if (cabinet->framefile && !(game->framefile = laserdisc_locate(cabinet->framefile, cabinet))) {
        return fail("There is no framefile '%s'.", cabinet->framefile);
    }
    Dialect dialect = options->dialect ? options->dialect : game->manifest.dialect;
    if (dialect == DIALECT_STRICT || (dialect == DIALECT_UNSAID && loads_its_own_disc(game->script))) {
        return true;
    }
    game->framefile = game->framefile ? game->framefile : find_framefile(game, options->game, is_rom(game));
    if (!game->framefile && !is_rom(game) && dialect != DIALECT_CLASSIC) {
        return true;
    }
    if (!game->framefile && !options->video && is_rom(game)) {
        warn_of_no_framefile(game);
    }
    game->kind = GAME_CLASSIC;
    singe_tree_open(game, is_rom(game), options);
    return true;
}
