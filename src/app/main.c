#include <stdio.h>

#include "api/love/love.h"
#include "api/singe/singe.h"
#include "app/command_line.h"
#include "app/game.h"
#include "base/failure.h"
#include "files/files.h"
#include "files/save_folder.h"
#include "platform/process.h"
#include "runtime/run.h"
#include "runtime/screen.h"

static int refuse(void) {
    warn("%s", failure());
    return EXIT_BAD_COMMAND;
}

static int play_singe(const Game *game, const Options *options) {
    if (options->data_dir) {
        save_folder_set(options->data_dir);
    } else {
        save_folder_choose(game->path);
    }
    files_show_copies();
    return singe_play(game->script, game->path);
}

static int play(const Game *game, const Options *options) {
    int status = !run_start(options)       ? refuse()
                 : game->kind == GAME_LOVE ? love_play(game->script, game->path)
                                           : play_singe(game, options);
    screen_stop();
    return status;
}

int main(int count, char **words) {
    process_prepare();
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    Command command;
    if (!command_line_parse(count, words, &command)) {
        return refuse();
    }
    if (command.version) {
        puts("Scorch " SCORCH_VERSION);
        return 0;
    }
    if (command.help || !command.options.game) {
        command_line_print_help(command.help ? stdout : stderr);
        return command.help ? 0 : EXIT_BAD_COMMAND;
    }
    Game game;
    int status = game_open(command.options.game, &game) ? play(&game, &command.options) : refuse();
    game_close(&game);
    return status;
}
