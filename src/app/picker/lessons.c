#include "app/picker/lessons.h"

#include <ctype.h>

#include "app/game.h"
#include "base/lines.h"
#include "base/memory.h"
#include "base/path.h"
#include "platform/disk.h"
#include "platform/installation.h"

// Takes the next line if it is a comment, and gives what it says; else NULL.
static char *take_comment(char **rest) {
    if (!*rest || strncmp(*rest, "--", 2) != 0) {
        return NULL;
    }
    char *line = lines_take(rest);
    return line + strspn(line, "- ");
}

static char *take_paragraph(char **rest) {
    char *paragraph = copy_text("");
    for (char *line; (line = take_comment(rest)) && (line[0] || !paragraph[0]);) {
        char *longer = format_text("%s%s%s", paragraph, paragraph[0] ? " " : "", line);
        free(paragraph);
        paragraph = longer;
    }
    return paragraph;
}

// A Singe game is headed "Lesson 11: Hitting things", and a LÖVE game "Firefly: movement and collisions".
static void describe(Lesson *lesson) {
    Bytes file;
    char *rest = disk_read(lesson->script, &file) ? (char *)text_of_file(file).chars : NULL;
    const char *heading = take_comment(&rest), *name = path_name(lesson->path);
    const char *colon = heading ? strstr(heading, ": ") : NULL;
    bool is_numbered = isdigit((unsigned char)name[0]);
    bool is_love = path_has_extension(lesson->script, ".lua");
    lesson->label = is_numbered ? format_text("%ld", strtol(name, NULL, 10)) : copy_text(is_love ? "LÖVE" : "Lab");
    lesson->title = !heading || !heading[0] ? path_stem(name)
                    : colon && !is_love     ? copy_text(colon + strlen(": "))
                                            : format_text("%.*s", (int)strcspn(heading, ":."), heading);
    lesson->about = take_paragraph(&rest);
    free(file.data);
}

// NULL unless it is a game.
static char *script_of(const char *path) {
    return path_has_extension(path, ".singe") && disk_kind(path) == PATH_FILE ? copy_text(path)
                                                                              : game_main_script(path);
}

static void add_games(Lessons *lessons, const char *folder, int depth) {
    Names names = disk_list(folder);
    for (size_t i = 0; i < names.count; i++) {
        char *path = path_join(folder, names.items[i]), *script = names.items[i][0] != '.' ? script_of(path) : NULL;
        if (script) {
            lessons->items = reallocate(lessons->items, (size_t)(lessons->count + 1) * sizeof(Lesson));
            lessons->items[lessons->count] = (Lesson){.path = copy_text(path), .script = script};
            describe(&lessons->items[lessons->count++]);
        } else if (depth > 0) {
            add_games(lessons, path, depth - 1);
        }
        free(path);
    }
    names_free(&names);
}

bool lessons_find(Lessons *lessons) {
    *lessons = (Lessons){0};
    char *folder = installation_data("learn");
    if (folder) {
        add_games(lessons, folder, 1);
    }
    bool found = folder && (lessons->count > 0 || fail("There are no lessons in '%s'.", folder));
    free(folder);
    return found;
}

void lessons_release(Lessons *lessons) {
    for (Lesson *lesson = lessons->items; lessons->count > 0; lessons->count--, lesson++) {
        free(lesson->path);
        free(lesson->script);
        free(lesson->label);
        free(lesson->title);
        free(lesson->about);
    }
    free(lessons->items);
    lessons->items = NULL;
}
