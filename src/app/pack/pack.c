#include "app/pack/pack.h"

#include <strings.h>

#include "app/arguments.h"
#include "app/classic/singe_tree.h"
#include "app/game.h"
#include "app/pack/archive.h"
#include "app/pack/mentions.h"
#include "app/pack/standalone.h"
#include "app/shell_word.h"
#include "base/memory.h"
#include "base/path.h"
#include "files/files.h"
#include "platform/tree.h"
#include "video/framefile.h"

typedef struct {
    Game game;
    const char *given_output;
    char *root, *name, *output;
    bool is_standalone;
    bool is_lone_script; // Its folder may hold other games too.
    Contents contents;
} Job;

static void name_game(Job *job, const char *given) {
    const Game *game = &job->game;
    job->root = path_folder(game->path);
    char *stem = path_stem(game->archive ? game->archive : game->script);
    bool owns_folder = !game->archive && (disk_kind(given) == PATH_FOLDER || strcasecmp(stem, "main") == 0 ||
                                          strcasecmp(stem, path_name(job->root)) == 0);
    job->is_lone_script = game->kind == GAME_SINGE && !game->archive && !owns_folder;
    job->name = manifest_name_for(game->manifest.name ? game->manifest.name
                                  : owns_folder       ? path_name(job->root)
                                                      : stem);
    free(stem);
}

static bool check_video_is_inside(const Job *job) {
    Framefile framefile;
    if (!job->game.framefile) {
        return true;
    }
    if (!framefile_read(job->game.archive ? job->game.framefile : path_name(job->game.framefile), &framefile)) {
        return false;
    }
    bool is_inside = true;
    for (int i = 0; i < framefile.count && is_inside; i++) {
        const char *video = framefile.entries[i].video;
        is_inside = !path_escapes(video) ||
                    fail("Its video '%s' is outside the game. Put the script, the framefile and the videos in one "
                         "folder, and make the framefile's first line lead to them from there.",
                         video);
    }
    framefile_release(&framefile);
    return is_inside;
}

// The frameworks that laserdisc games share lie near the game, not in it.
static bool add_frameworks(Contents *contents) {
    Names names = files_list("singe");
    bool added = true;
    for (size_t i = 0; i < names.count && added; i++) {
        char *name = path_join("singe", names.items[i]), *holder = files_holder(name);
        char *real = holder && strcmp(holder, files_source()) != 0 ? disk_absolute(holder) : NULL;
        if (real && singe_tree_is_framework(names.items[i])) {
            printf("With the framework %s\n", real);
            added = contents_add(contents, real, "", name);
        }
        free(real);
        free(holder);
        free(name);
    }
    names_free(&names);
    return added;
}

static bool has_script(const Job *job) {
    for (size_t i = 0; i < job->contents.count; i++) {
        if (strcmp(job->contents.items[i].name, job->game.script) == 0) {
            return true;
        }
    }
    return fail("Its script, '%s', had to be left out.", job->game.script);
}

static bool gather(Job *job) {
    const Game *game = &job->game;
    Contents *contents = &job->contents;
    if (game->archive) {
        return (job->is_standalone || fail("It is one file already.")) && check_video_is_inside(job);
    }
    if (game->kind != GAME_LOVE) {
        Dialect dialect = game->kind == GAME_CLASSIC ? DIALECT_CLASSIC : DIALECT_STRICT;
        contents->manifest = manifest_format((Manifest){job->name, game->script, dialect});
    }
    bool gathered = job->is_lone_script ? mentions_gather(contents, job->root, game->script)
                                        : check_video_is_inside(job) && contents_add(contents, job->root, "", "") &&
                                              (game->kind != GAME_CLASSIC || add_frameworks(contents));
    contents_sort(contents);
    return gathered && has_script(job);
}

static bool check_output(const Job *job) {
    char *folder = path_folder(job->output);
    bool has_folder = !folder[0] || disk_kind(folder) == PATH_FOLDER;
    free(folder);
    if (!has_folder) {
        return fail("There is no folder to put '%s' in.", job->output);
    }
    if (!job->is_standalone && game_is_script(job->output)) {
        return fail("'%s' is a name for a script. Name another file.", job->output);
    }
    return !tree_has(job->output) || (job->is_standalone ? standalone_is_ours : archive_is_ours)(job->output) ||
           fail("'%s' is there already, and scorch pack did not make it. Move it, or name another with --output.",
                job->output);
}

static bool write_output(const Job *job) {
    char *draft = disk_draft_for(job->output);
    bool written = job->is_standalone ? standalone_write(&job->contents, job->game.archive, job->name, draft) &&
                                            standalone_publish(draft, job->output)
                                      : archive_write(&job->contents, draft) && tree_move(draft, job->output);
    tree_remove(draft);
    free(draft);
    return written;
}

static void report(const Job *job) {
    enum { MOST_LISTED = 40 };
    const Contents *contents = &job->contents;
    if (job->is_lone_script) {
        puts("The script, and the files that it names:");
        for (size_t i = 0; i < contents->count && i < MOST_LISTED; i++) {
            printf("  %s\n", contents->items[i].name);
        }
        if (contents->count > MOST_LISTED) {
            printf("  and %zu more\n", contents->count - MOST_LISTED);
        }
    }
    char *launcher = path_join(job->output, standalone_launcher(job->name));
    char *word = shell_word(job->is_standalone ? launcher : job->output);
    printf("Made %s. Play it with: %s%s\n", job->output, job->is_standalone ? "" : "scorch ", word);
    free(word);
    free(launcher);
}

static int pack(Job *job, const char *given) {
    // People point at a LÖVE game's main.lua, and mean its folder.
    char *folder = path_join(given, ".."), *tidy = path_tidy(folder);
    bool is_main_lua = strcmp(path_name(given), "main.lua") == 0 && disk_kind(given) == PATH_FILE;
    Options options = {.game = !is_main_lua ? given : tidy[0] ? tidy : ".", .cabinet = DEFAULT_CABINET_OPTIONS};
    bool opened = game_open(&options, &job->game);
    free(tidy);
    free(folder);
    if (!opened) {
        warn("%s", failure());
        return EXIT_BAD_COMMAND;
    }
    name_game(job, given);
    const char *ending = job->is_standalone ? "-linux" : job->game.kind == GAME_LOVE ? ".love" : ".scorch";
    job->output = job->given_output ? path_tidy(job->given_output) : format_text("%s%s", job->name, ending);
    int status = !gather(job) || !check_output(job) ? EXIT_BAD_COMMAND : write_output(job) ? 0 : EXIT_GAME_ERROR;
    if (status == 0) {
        report(job);
    } else {
        warn("Cannot pack '%s'. %s", given, failure());
    }
    return status;
}

static const Flag FLAGS[] = {
    {"--standalone", "", NULL, offsetof(Job, is_standalone), "Make a folder, NAME-linux, that runs without Scorch"},
    {"--follow-links", "", NULL, offsetof(Job, contents.follows_links),
     "Take what links lead to outside the game, too"},
    {"--output", "FILE", flags_read_text, offsetof(Job, given_output), "Give the file or the folder this name"},
    {0},
};

static const Syntax SYNTAX = {"scorch pack", "GAME",
                              "Makes one file of a game, NAME.scorch or NAME.love, in the working folder.", FLAGS};

int pack_run(int count, char **words) {
    Job job = {0};
    int status = 0;
    const char *given = arguments_parse(&SYNTAX, count, words, &job, &status);
    if (!given) {
        return status;
    }
    status = pack(&job, given);
    contents_release(&job.contents);
    game_close(&job.game);
    free(job.output);
    free(job.name);
    free(job.root);
    return status;
}
