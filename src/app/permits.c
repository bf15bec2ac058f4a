#include "app/permits.h"

#include <string.h>
#include <strings.h>

#include "api/love/filesystem/identity.h"
#include "base/memory.h"
#include "base/path.h"
#include "files/files.h"
#include "files/save_folder.h"
#include "files/watch.h"
#include "platform/installation.h"
#include "platform/sandbox/sandbox.h"
#include "runtime/trim.h"
#include "video/framefile.h"

void permits_grant_search(const char *folder) {
    if (watch_is_on() && disk_kind(folder) == PATH_FOLDER) {
        sandbox_grant_like(folder, "", MAY_READ | ENGINE_ONLY);
    }
}

static void grant_bundle(void) {
    char *bundle = installation_bundle();
    if (bundle) {
        sandbox_grant(bundle, MAY_READ);
    }
    free(bundle);
}

// A script that lies loose in the home folder has no business with the keys and settings that hide there.
static void grant_game(const char *location) {
    char *home = disk_home(), *real_home = disk_absolute(home);
    if (real_home && strcmp(location, real_home) == 0) {
        sandbox_grant_like(location, "/[!.]*", MAY_READ);
    } else {
        sandbox_grant(location, MAY_READ);
    }
    free(real_home);
    free(home);
}

static void grant_saves(const Game *game, const Options *options) {
    if (options->data_dir || game->kind != GAME_LOVE) {
        sandbox_grant(options->data_dir ? options->data_dir : save_folder(), MAY_OWN);
    } else {
        char *shelf = save_folder_shelf_for_love();
        sandbox_grant(shelf, MAY_CLAIM);
        free(shelf);
        identity_claim_likely();
    }
}

// A framefile comes with the game, so it can lead only to what is named as a video or its sound, links followed.
static void grant_if_film(const char *path) {
    char *real = disk_absolute(path);
    if (real && framefile_names_video(real)) {
        sandbox_grant_like(real, "", MAY_READ);
    }
    free(real);
}

// Its sound has the same name, and perhaps a suffix for the language.
static void grant_sounds_of(const char *video, const char *folder, const Names *neighbours) {
    char *stem = path_stem(video);
    for (size_t i = 0; i < neighbours->count; i++) {
        const char *name = neighbours->items[i];
        if (strncasecmp(name, stem, strlen(stem)) == 0 && path_has_extension(name, ".ogg")) {
            char *path = path_join(folder, name);
            grant_if_film(path);
            free(path);
        }
    }
    free(stem);
}

static void grant_videos(const Framefile *framefile) {
    char *listed = copy_text("");
    Names neighbours = {0};
    for (int i = 0; i < framefile->count; i++) {
        char *video = files_locate(framefile->entries[i].video);
        if (video && disk_kind(video) == PATH_FILE) {
            char *folder = path_folder(video);
            if (strcmp(folder, listed) != 0) {
                names_free(&neighbours);
                neighbours = disk_list(folder);
            }
            free(listed);
            listed = folder;
            grant_if_film(video);
            grant_sounds_of(video, folder, &neighbours);
        }
        free(video);
    }
    names_free(&neighbours);
    free(listed);
}

static void grant_disc(Game *game) {
    const char *disc = game->disc_name;
    if (disc && disc[0] == '/') {
        char *folder = path_folder(disc);
        permits_grant_search(folder);
        free(folder);
        sandbox_grant_like(disc, "", MAY_READ);
    }
    if (disc && framefile_read(disc, &game->disc)) {
        grant_videos(&game->disc);
    }
}

static void grant_output(const char *path) {
    if (path) {
        Permit permit = disk_kind(path) == PATH_OTHER ? MAY_WRITE : MAY_OWN;
        sandbox_grant_like(path, DISK_DRAFT_ENDING, permit | ENGINE_ONLY);
    }
}

static void grant_named(const Options *options) {
    char *bezel = trim_bezel_path(&options->cabinet);
    const char *inputs[] = {options->input, bezel};
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        if (inputs[i]) {
            sandbox_grant_like(inputs[i], "", MAY_READ);
        }
    }
    free(bezel);
    for (int i = 0; i < options->argument_count; i++) {
        if (options->arguments[i][0] && disk_kind(options->arguments[i]) != PATH_MISSING) {
            sandbox_grant(options->arguments[i], MAY_READ);
        }
    }
    grant_output(options->record);
    grant_output(options->screenshot);
    grant_output(options->audio_out);
}

bool permits_enforce(Game *game, const Options *options) {
    if (options->trust || sandbox_is_on()) {
        return true;
    }
    grant_bundle();
    grant_game(files_root());
    grant_saves(game, options);
    grant_named(options);
    grant_disc(game);
    return sandbox_enter((SandboxSetup){.has_devices = !options->headless, .has_network = options->allow_network});
}
