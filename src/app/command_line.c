#include "app/command_line.h"

#include <errno.h>
#include <math.h>
#include <stddef.h>
#include <string.h>

#include "app/hypseus_flags.h"
#include "app/keymap_file.h"
#include "app/subcommands.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/spelling.h"
#include "platform/disk.h"

typedef enum {
    VALUE_NONE,
    VALUE_COUNT,
    VALUE_INTEGER,
    VALUE_SECONDS,
    VALUE_PATH,
    VALUE_OUTPUT,
    VALUE_DIALECT
} ValueKind;

typedef struct {
    const char *name, *value_name;
    ValueKind kind;
    size_t offset;
    const char *meaning;
} Flag;

#define OPTION(field) offsetof(Command, options.field)

static const Flag FLAGS[] = {
    {"--headless", "", VALUE_NONE, OPTION(headless), "No window, no sound device and no waiting"},
    {"--frames", "N", VALUE_COUNT, OPTION(frames), "Quit after N frames"},
    {"--seed", "N", VALUE_INTEGER, OPTION(seed), "Fix the random numbers and the date"},
    {"--input", "FILE", VALUE_PATH, OPTION(input), "Play input back"},
    {"--record", "FILE", VALUE_OUTPUT, OPTION(record), "Write input down, for an exact replay"},
    {"--screenshot", "FILE.png", VALUE_OUTPUT, OPTION(screenshot), "Save the last frame"},
    {"--audio-out", "FILE.wav", VALUE_OUTPUT, OPTION(audio_out), "Save what was heard"},
    {"--data-dir", "DIR", VALUE_PATH, OPTION(data_dir), "Keep the game's saves here"},
    {"--video", "FILE", VALUE_PATH, OPTION(video), "Load a video or a framefile as a Singe game's disc"},
    {"--dialect", "NAME", VALUE_DIALECT, OPTION(dialect), "Run a Singe game as strict (the book) or classic (Hypseus)"},
    {"--timeout", "SECONDS", VALUE_SECONDS, OPTION(timeout), "End a game that is still running then, as an error"},
    {"--trust", "", VALUE_NONE, OPTION(trust), "Lift the sandbox: the game may do all that you may"},
    {"--allow-network", "", VALUE_NONE, OPTION(allow_network), "Let the game use the network"},
    {"--boxes", "", VALUE_NONE, OPTION(boxes), "Outline every shape that is tested; F7 switches"},
    {"--stats", "", VALUE_NONE, OPTION(stats), "Show what each frame costs; F8 switches"},
    {"--watch", "", VALUE_NONE, OPTION(watch), "Restart whenever one of the game's files is saved"},
    {"--fullscreen", "", VALUE_NONE, OPTION(fullscreen), "Fill the screen; Alt+Enter switches"},
    {"--no-vsync", "", VALUE_NONE, OPTION(no_vsync), "Do not wait for the display"},
    {"--help", "", VALUE_NONE, offsetof(Command, help), "Show this"},
    {"--version", "", VALUE_NONE, offsetof(Command, version), "Show the version"},
};

void command_line_print_help(FILE *file) {
    fputs("Usage: scorch [options] GAME\n", file);
    subcommands_print_usage(file);
    fputs("\nGAME is a .singe script, or a folder or zip that holds a game. With none, Scorch offers the lessons.\n\n",
          file);
    for (const Flag *flag = FLAGS; flag < FLAGS + COUNT_OF(FLAGS); flag++) {
        fprintf(file, "  %s %-*s %s\n", flag->name, 22 - (int)strlen(flag->name), flag->value_name, flag->meaning);
    }
}

static const Flag *find_flag(const char *word) {
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word, "="), strcmp(word, "-h") == 0 ? "--help" : word);
    const char *names[COUNT_OF(FLAGS)];
    for (size_t i = 0; i < COUNT_OF(FLAGS); i++) {
        names[i] = FLAGS[i].name;
        if (strcmp(name, names[i]) == 0) {
            return &FLAGS[i];
        }
    }
    const char *meant = spelling_nearest(name, names, COUNT_OF(names));
    fail(meant ? "There is no option %s. Did you mean %s?" : "There is no option %s. See scorch --help.", name, meant);
    return NULL;
}

static bool parse_count(const Flag *flag, const char *text, Count *count) {
    char *end = NULL;
    errno = 0;
    *count = (Count){true, strtoll(text, &end, 10)};
    const int64_t most = (int64_t)1 << 53;
    if (*end || errno || count->value > most || count->value < (flag->kind == VALUE_COUNT ? 0 : -most)) {
        return fail("%s needs a whole number%s, got '%s'.", flag->name, flag->kind == VALUE_COUNT ? " from 0 up" : "",
                    text);
    }
    return true;
}

static bool parse_seconds(const Flag *flag, const char *text, double *seconds) {
    char *end = NULL;
    *seconds = strtod(text, &end);
    return (!*end && *seconds > 0 && isfinite(*seconds)) ||
           fail("%s needs a number of seconds, got '%s'.", flag->name, text);
}

static bool parse_dialect(const char *text, Dialect *dialect) {
    *dialect = strcmp(text, "strict") == 0 ? DIALECT_STRICT : DIALECT_CLASSIC;
    return *dialect == DIALECT_STRICT || strcmp(text, "classic") == 0 ||
           fail("--dialect needs strict or classic, got '%s'.", text);
}

// Better to hear of it now than after the game has been played.
static bool check_output(const char *path) {
    char *folder = path_folder(path);
    bool usable = disk_kind(path) == PATH_FOLDER
                      ? fail("Cannot write '%s': it is a folder.", path)
                      : !folder[0] || disk_kind(folder) == PATH_FOLDER ||
                            fail("Cannot write '%s': there is no folder '%s'.", path, folder);
    free(folder);
    return usable;
}

static bool set_flag(const Flag *flag, const char *value, Command *command) {
    void *field = (char *)command + flag->offset;
    if (flag->kind == VALUE_NONE) {
        *(bool *)field = true;
        return !value || fail("%s takes no value.", flag->name);
    }
    if (!value || !value[0] || strncmp(value, "--", 2) == 0) {
        return fail("%s needs a value: %s %s.", flag->name, flag->name, flag->value_name);
    }
    switch (flag->kind) {
    case VALUE_COUNT:
    case VALUE_INTEGER:
        return parse_count(flag, value, field);
    case VALUE_DIALECT:
        return parse_dialect(value, field);
    case VALUE_SECONDS:
        return parse_seconds(flag, value, field);
    default:
        *(const char **)field = value;
        return flag->kind != VALUE_OUTPUT || check_output(value);
    }
}

static bool same_file(const char *first, const char *second) {
    char *a = first && disk_kind(first) == PATH_FILE ? disk_absolute(first) : NULL;
    char *b = a && second ? disk_absolute(second) : NULL;
    bool same = b && strcmp(a, b) == 0;
    free(a);
    free(b);
    return same;
}

static bool check_nothing_is_overwritten(const Options *options) {
    const char *outputs[] = {options->record, options->screenshot, options->audio_out};
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        if (same_file(outputs[i], options->game) || same_file(outputs[i], options->input) ||
            same_file(outputs[i], options->video) || (outputs[i] && path_has_extension(outputs[i], ".singe"))) {
            return fail("Writing '%s' could destroy a game or its input. Name another file.", outputs[i]);
        }
    }
    return true;
}

bool command_line_parse(int count, char **words, Command *command) {
    *command = (Command){.options.cabinet = DEFAULT_CABINET_OPTIONS};
    bool flags_may_follow = true, is_for_hypseus = false;
    for (int i = 1; i < count; i++) {
        if (flags_may_follow && strcmp(words[i], "--") == 0) {
            flags_may_follow = false;
        } else if (flags_may_follow && hypseus_flags_are_next(words + i)) {
            is_for_hypseus = true;
            command->options.dialect = command->options.dialect ? command->options.dialect : DIALECT_CLASSIC;
            i++;
        } else if (is_for_hypseus && words[i][0] == '-' && words[i][1] != '-') {
            int taken = hypseus_flag_parse(words + i, &command->options);
            if (taken == 0) {
                return false;
            }
            i += taken - 1;
        } else if (flags_may_follow && words[i][0] == '-') {
            const Flag *flag = find_flag(words[i]);
            const char *equals = strchr(words[i], '=');
            if (!flag || !set_flag(flag, equals ? equals + 1 : flag->kind != VALUE_NONE ? words[++i] : NULL, command)) {
                return false;
            }
        } else if (command->options.game && !flags_may_follow) {
            command->options.arguments = words + i;
            command->options.argument_count = count - i;
            break;
        } else if (command->options.game) {
            return fail("Expected one game, got '%s' and '%s'. A name with spaces needs quotes.", command->options.game,
                        words[i]);
        } else {
            command->options.game = words[i];
        }
    }
    if (is_for_hypseus) {
        keymap_file_apply(&command->options);
    }
    return check_nothing_is_overwritten(&command->options);
}
