#include "app/game.h"

#include <strings.h>

#include "app/classic/laserdisc.h"
#include "app/classic/singe_tree.h"
#include "base/memory.h"
#include "base/path.h"
#include "files/files.h"

bool game_is_script(const char *name) {
    return path_has_extension_in(name, ".singe .lua");
}

char *game_main_script(const char *folder) {
    static const char *const MAINS[] = {"main.singe", "main.lua"};
    for (size_t i = 0; i < COUNT_OF(MAINS); i++) {
        char *script = path_join(folder, MAINS[i]);
        if (disk_kind(script) == PATH_FILE) {
            return script;
        }
        free(script);
    }
    return NULL;
}

// Editors and archivers leave these about.
static bool is_litter(const char *name) {
    return name[0] == '.' || strcmp(name, "__MACOSX") == 0;
}

static bool has_stem(const char *name, const char *stem) {
    char *own = path_stem(name);
    bool has = strcasecmp(own, stem) == 0;
    free(own);
    return has;
}

static char *choose_among(const Names *scripts, const char *game_name) {
    const char *preferred[] = {"main", game_name};
    for (size_t p = 0; p < COUNT_OF(preferred); p++) {
        for (size_t i = 0; i < scripts->count; i++) {
            if (scripts->count == 1 || has_stem(scripts->items[i], preferred[p])) {
                return copy_text(scripts->items[i]);
            }
        }
    }
    fail("it holds several scripts, and none is main.singe. Name the one to run:");
    for (size_t i = 0; i < scripts->count; i++) {
        fail("%s\n  %s", failure(), scripts->items[i]);
    }
    return NULL;
}

// A laserdisc game has many scripts, and those to run have a framefile.
static char *choose_script(const Names *scripts, const char *game_name) {
    Names entries = {0};
    for (size_t i = 0; i < scripts->count && scripts->count > 1; i++) {
        if (laserdisc_has_framefile(scripts->items[i])) {
            names_add(&entries, scripts->items[i]);
        }
    }
    char *entry = choose_among(entries.count > 0 ? &entries : scripts, game_name);
    names_free(&entries);
    return entry;
}

// The entry script's path within the game. A zip often wraps the game in one more folder.
static char *find_entry(const char *folder, const char *game_name, int depth) {
    Names names = files_list(folder), scripts = {0}, others = {0};
    for (size_t i = 0; i < names.count; i++) {
        if (!is_litter(names.items[i])) {
            char *path = path_join(folder, names.items[i]);
            names_add(path_has_extension(path, ".singe") && files_kind(path) == PATH_FILE ? &scripts : &others, path);
            free(path);
        }
    }
    const char *main_lua = NULL;
    for (size_t i = 0; i < others.count; i++) {
        main_lua = strcasecmp(path_name(others.items[i]), "main.lua") == 0 ? others.items[i] : main_lua;
    }
    char *entry = NULL;
    if (scripts.count > 0) {
        entry = choose_script(&scripts, game_name);
    } else if (main_lua) {
        entry = copy_text(main_lua);
    } else if (others.count == 1 && depth > 0 && files_kind(others.items[0]) == PATH_FOLDER) {
        entry = find_entry(others.items[0], path_name(others.items[0]), depth - 1);
    } else {
        fail("it holds neither a .singe script nor a main.lua.");
    }
    names_free(&names);
    names_free(&scripts);
    names_free(&others);
    return entry;
}

static bool open_container(const char *given, const char *path, const char *wanted, Game *game) {
    enum { DEEPEST_WRAPPING = 3 };
    if (!files_open(path)) {
        return fail("Cannot run '%s': it is not a .singe script, and as a zip it is %s", given, failure());
    }
    bool is_folder = disk_kind(path) == PATH_FOLDER;
    if (!manifest_read(&game->manifest)) {
        return fail("Cannot run '%s': %s", given, failure());
    }
    if (game->manifest.script) {
        const char *script = game->manifest.script;
        *game = (Game){GAME_SINGE, copy_text(script), path_join(path, script), is_folder ? NULL : copy_text(path),
                       .manifest = game->manifest};
        return true;
    }
    char *name = wanted ? copy_text(wanted) : path_stem(path);
    char *entry = laserdisc_find_rom_entry(name, wanted != NULL);
    if (!entry && !is_folder && files_kind("singe") == PATH_FOLDER) {
        fail("it holds no %s.singe.\nName the game in it to run: scorch singe vldp -zlua %s -usealt NAME", name, given);
    } else if (!entry) {
        entry = find_entry("", name, DEEPEST_WRAPPING);
    }
    char *rom = entry ? NULL : laserdisc_find_rom(name);
    free(name);
    if (rom) {
        char *rom_path = path_join(path, rom);
        files_close();
        bool opened = is_folder ? open_container(rom_path, rom_path, wanted, game)
                                : fail("Cannot run '%s': it holds another zip, %s. Unpack it first.", given, rom);
        free(rom_path);
        free(rom);
        return opened;
    }
    if (!entry) {
        return fail("Cannot run '%s': %s", given, failure());
    }
    char *folder = path_folder(entry);
    files_enter(folder);
    *game = (Game){path_has_extension(entry, ".lua") ? GAME_LOVE : GAME_SINGE, copy_text(path_name(entry)),
                   path_join(path, entry), .archive = is_folder ? NULL : copy_text(path)};
    free(folder);
    free(entry);
    return true;
}

static bool open_script(const char *path, Game *game) {
    *game = (Game){GAME_SINGE, copy_text(path_name(path)), .path = copy_text(path)};
    char *folder = path_folder(path);
    bool opened = files_open(folder) || fail("Cannot open the folder '%s': it is %s", folder, failure());
    free(folder);
    return opened;
}

static bool check_not_empty(const char *script) {
    Bytes contents;
    bool filled =
        files_read(script, &contents) && (text_of_file(contents).length > 0 || fail("'%s' is empty.", script));
    free(contents.data);
    return filled;
}

bool game_open(const Options *options, Game *game) {
    *game = (Game){0};
    const char *given = options->game;
    char *path = laserdisc_locate(given, &options->cabinet);
    if (!path) {
        return false;
    }
    bool is_lone_script = disk_kind(path) != PATH_FOLDER && (game_is_script(given) || game_is_script(path));
    bool opened = is_lone_script ? open_script(path, game) : open_container(given, path, options->cabinet.entry, game);
    free(path);
    if (!opened || !(game->kind == GAME_LOVE || (check_not_empty(game->script) && laserdisc_set_up(game, options)))) {
        return false;
    }
    game->disc_name = options->video    ? disk_absolute_as_named(options->video)
                      : game->framefile ? copy_text(game->framefile)
                                        : NULL;
    return true;
}

void game_close(Game *game) {
    files_close();
    free(game->script);
    singe_tree_close();
    free(game->path);
    free(game->archive);
    free(game->framefile);
    free(game->disc_name);
    framefile_release(&game->disc);
    manifest_release(&game->manifest);
}
