#include "app/subcommands.h"

#include "app/command_line.h"
#include "app/game.h"
#include "app/help.h"
#include "app/new/new.h"
#include "app/pack/pack.h"
#include "platform/disk.h"

static const Subcommand SUBCOMMANDS[] = {
    {"new", "[--love | --lessons] NAME", "Make a starter game, or the book's workshop", new_run},
    {"pack", "[--standalone] GAME", "Make one file of a game, or a folder that needs no Scorch", pack_run},
    {"help", "[NAME]", "Explain a function, a constant or a section of the reference", help_run},
    {0},
};

static bool asks_for_a_game(int count, char **words) {
    Command command;
    Game game = {0};
    bool asks = disk_kind(words[1]) != PATH_MISSING && command_line_parse(count, words, &command) && !command.help &&
                game_open(&command.options, &game);
    game_close(&game);
    return asks;
}

const Subcommand *subcommands_find(int count, char **words) {
    for (const Subcommand *subcommand = SUBCOMMANDS; subcommand->name && count > 1; subcommand++) {
        if (strcmp(words[1], subcommand->name) == 0) {
            return asks_for_a_game(count, words) ? NULL : subcommand;
        }
    }
    return NULL;
}

void subcommands_print_usage(FILE *file) {
    for (const Subcommand *subcommand = SUBCOMMANDS; subcommand->name; subcommand++) {
        fprintf(file, "       scorch %s %-*s %s\n", subcommand->name, 37 - (int)strlen(subcommand->name),
                subcommand->arguments, subcommand->meaning);
    }
}
