#include "app/new/new.h"

#include <ctype.h>

#include "app/arguments.h"
#include "app/new/editors.h"
#include "app/shell_word.h"
#include "base/embed.h"
#include "base/memory.h"
#include "base/path.h"
#include "platform/disk.h"
#include "platform/installation.h"
#include "platform/tree.h"
#include "runtime/options.h"

EMBED(singe_main, "app/new/starter/main.singe")
EMBED(love_main, "app/new/starter/main.lua")
EMBED(love_conf, "app/new/starter/conf.lua")

// The script has the game's name once, in a string.
static bool create_named(const char *folder, const char *name, Text script, const char *game) {
    static const char PLACE[] = "GAME_NAME";
    char *quoted = allocate(2 * strlen(game) + 1), *end = quoted;
    for (const char *at = game; *at; at++) {
        end = stpcpy(end, *at == '"' || *at == '\\' ? "\\" : "");
        *end++ = iscntrl((unsigned char)*at) ? (char)' ' : *at;
    }
    const char *place = strstr(script.chars, PLACE);
    char *filled = format_text("%.*s%s%s", (int)(place - script.chars), script.chars, quoted, place + strlen(PLACE));
    bool created = tree_create(folder, name, text_of(filled), false);
    free(filled);
    free(quoted);
    return created;
}

static bool copy_into(const char *source, const char *name, const char *target) {
    char *from = path_join(source, name), *to = path_join(target, name);
    bool copied = tree_copy(from, to);
    free(to);
    free(from);
    return copied;
}

// A game reads nothing outside its own folder, so the finished games have their own copy of the art.
static bool create_workshop(const char *folder) {
    static const char *const SUPPLIES[] = {"art", "sound", "video"};
    char *lessons = installation_data("learn"), *finished = path_join(folder, NEW_FINISHED_GAMES);
    bool created = lessons && tree_copy(lessons, finished);
    for (size_t i = 0; i < COUNT_OF(SUPPLIES) && created; i++) {
        char *supply = path_join(lessons, SUPPLIES[i]);
        created = disk_kind(supply) != PATH_FOLDER || copy_into(lessons, SUPPLIES[i], folder);
        free(supply);
    }
    free(finished);
    free(lessons);
    return created;
}

static bool check_is_free(const char *folder) {
    Names names = disk_list(folder);
    bool is_free = !tree_has(folder) || (disk_kind(folder) == PATH_FOLDER && names.count == 0);
    names_free(&names);
    return is_free || fail("'%s' is there already, and nothing was changed. Choose another name.", folder);
}

static bool move(const char *from, const char *to, void *unused) {
    (void)unused;
    return tree_move(from, to);
}

// The folder is filled under another name, so that a failure leaves nothing. One that is there, empty, stays itself,
// since it may be somebody's working folder.
static bool publish(const char *draft, const char *folder) {
    return tree_has(folder) ? tree_for_each(draft, folder, move, NULL) : tree_move(draft, folder);
}

static bool make(const char *folder, bool love, bool lessons) {
    char *absolute = disk_absolute_as_named(folder);
    const char *name = path_name(absolute);
    char *place = tree_has(folder) ? path_join(folder, "new") : copy_text(absolute), *draft = disk_draft_for(place);
    bool made = (disk_make_folder(draft) || fail("Could not make '%s'%s", folder, strrchr(failure(), ':'))) &&
                editors_set_up(draft, love) &&
                (lessons ? create_workshop(draft)
                 : love  ? tree_create(draft, "main.lua", love_main(), false) &&
                              create_named(draft, "conf.lua", love_conf(), name)
                        : create_named(draft, "main.singe", singe_main(), name)) &&
                publish(draft, folder);
    tree_remove(draft);
    free(draft);
    free(place);
    free(absolute);
    return made;
}

typedef struct {
    bool love, lessons;
} Choice;

static const Flag FLAGS[] = {
    {"--love", "", NULL, offsetof(Choice, love), "Make a LÖVE game instead"},
    {"--lessons", "", NULL, offsetof(Choice, lessons), "Make the book's workshop, with art and the finished games"},
    {0},
};

static const Syntax SYNTAX = {
    "scorch new", "NAME", "Makes the folder NAME, with a small Singe game to change and settings for editors.", FLAGS};

int new_run(int count, char **words) {
    Choice choice = {0};
    int status = 0;
    const char *given = arguments_parse(&SYNTAX, count, words, &choice, &status);
    if (!given) {
        return status;
    }
    char *word = shell_word(given);
    if (!(choice.love && choice.lessons ? fail("Choose either --love or --lessons.") : check_is_free(given))) {
        status = EXIT_BAD_COMMAND;
    } else if (!make(given, choice.love, choice.lessons)) {
        status = EXIT_GAME_ERROR;
    } else if (choice.lessons) {
        printf("Made the workshop. Go into it with: cd %s\n", word);
    } else {
        printf("Made a game. Play it with: scorch %s\n", word);
    }
    if (status != 0) {
        warn("%s", failure());
    }
    free(word);
    return status;
}
