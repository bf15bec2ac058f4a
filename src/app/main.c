#include <stdio.h>

#include "api/love/love.h"
#include "api/singe/singe.h"
#include "app/command_line.h"
#include "app/game.h"
#include "app/permits.h"
#include "app/picker/picker.h"
#include "app/subcommands.h"
#include "base/memory.h"
#include "files/private_copy.h"
#include "files/save_folder.h"
#include "files/watch.h"
#include "platform/disk.h"
#include "platform/installation.h"
#include "platform/process.h"
#include "runtime/error_screen.h"
#include "runtime/run.h"
#include "runtime/screen.h"

static void choose_save_folder(const Game *game, const Options *options) {
    if (options->data_dir) {
        save_folder_set(options->data_dir);
    } else if (game->manifest.name) {
        save_folder_choose_by_name(game->manifest.name);
    } else {
        save_folder_choose(game->kind == GAME_CLASSIC && game->archive ? game->archive : game->path);
    }
}

// A restart keeps the folder, since from inside the sandbox those of other games cannot be seen.
static bool settle_in(Game *game, const Options *options) {
    if (game->kind != GAME_LOVE && !save_folder()) {
        choose_save_folder(game, options);
    }
    return permits_enforce(game, options);
}

static int play_singe(Game *game, const Options *options) {
    bool is_classic = game->kind == GAME_CLASSIC;
    private_copy_show_all();
    const char *path = is_classic && disk_kind(options->game) == PATH_FILE ? options->game : game->path;
    // The sandbox went by the original, since a game must not choose what it is granted.
    if (game->disc_name && private_copy_exists(game->disc_name)) {
        framefile_release(&game->disc);
    }
    SingeGame singe = {is_classic ? &classic_dialect : &strict_dialect, game->script, path, game->disc_name,
                       game->disc};
    game->disc = (Framefile){0};
    return singe_play(singe);
}

static int play(const Options *options) {
    Game game;
    int status = EXIT_BAD_COMMAND;
    if (!game_open(options, &game) || !settle_in(&game, options) || !run_start(options)) {
        warn("%s", failure());
    } else {
        status = game.kind == GAME_LOVE ? love_play() : play_singe(&game, options);
    }
    game_close(&game);
    return status;
}

static int play_until_done(const Options *options) {
    if (options->watch) {
        watch_start();
    }
    int status = play(options);
    while (watch_take_change()) {
        warn("A file has changed, so the game starts again.");
        status = play(options);
        if (status == EXIT_BAD_COMMAND) {
            char *problem = copy_text(failure());
            error_screen_show(problem);
            free(problem);
        }
    }
    watch_stop();
    screen_stop();
    return status;
}

int main(int count, char **words) {
    process_prepare();
    installation_use_bundle();
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    const Subcommand *subcommand = subcommands_find(count, words);
    if (subcommand) {
        return subcommand->run(count - 2, words + 2);
    }
    Command command;
    if (!command_line_parse(count, words, &command)) {
        warn("%s", failure());
        return EXIT_BAD_COMMAND;
    }
    if (command.version) {
        puts("Scorch " SCORCH_VERSION);
        return 0;
    }
    if (count == 1 || (count == 2 && command.options.fullscreen)) {
        return picker_run(command.options.fullscreen);
    }
    if (command.help || !command.options.game) {
        command_line_print_help(command.help ? stdout : stderr);
        return command.help ? 0 : EXIT_BAD_COMMAND;
    }
    return play_until_done(&command.options);
}
