#include "app/command_line.h"

#include <math.h>
#include <stddef.h>
#include <string.h>

#include "app/classic/hypseus_flags.h"
#include "app/classic/keymap_file.h"
#include "app/flags.h"
#include "app/subcommands.h"
#include "base/memory.h"
#include "base/path.h"
#include "platform/disk.h"

static const int64_t LARGEST_NUMBER = (int64_t)1 << 53;

static bool parse_whole_number(const char *text, int64_t least, Count *count) {
    char *end = NULL;
    *count = (Count){true, strtoll(text, &end, 10)};
    return !*end && count->value >= least && count->value <= LARGEST_NUMBER;
}

static bool read_count(const Flag *flag, const char *text, void *count) {
    return parse_whole_number(text, 0, count) || fail("%s needs a whole number from 0 up, got '%s'.", flag->name, text);
}

static bool read_integer(const Flag *flag, const char *text, void *count) {
    return parse_whole_number(text, -LARGEST_NUMBER, count) ||
           fail("%s needs a whole number, got '%s'.", flag->name, text);
}

static bool read_seconds(const Flag *flag, const char *text, void *field) {
    char *end = NULL;
    double seconds = *(double *)field = strtod(text, &end);
    return (!*end && seconds > 0 && isfinite(seconds)) ||
           fail("%s needs a number of seconds, got '%s'.", flag->name, text);
}

static bool read_dialect(const Flag *flag, const char *text, void *field) {
    bool is_strict = strcmp(text, "strict") == 0;
    *(Dialect *)field = is_strict ? DIALECT_STRICT : DIALECT_CLASSIC;
    return is_strict || strcmp(text, "classic") == 0 || fail("%s needs strict or classic, got '%s'.", flag->name, text);
}

// Better to hear of it now than after the game has been played.
static bool read_output(const Flag *flag, const char *path, void *field) {
    char *folder = path_folder(path);
    bool usable = disk_kind(path) == PATH_FOLDER
                      ? fail("Cannot write '%s': it is a folder.", path)
                      : !folder[0] || disk_kind(folder) == PATH_FOLDER ||
                            fail("Cannot write '%s': there is no folder '%s'.", path, folder);
    free(folder);
    return usable && flags_read_text(flag, path, field);
}

#define OPTION(field) offsetof(Command, options.field)

static const Flag FLAGS[] = {
    {"--headless", "", NULL, OPTION(headless), "No window, no sound device and no waiting"},
    {"--frames", "N", read_count, OPTION(frames), "Quit after N frames"},
    {"--seed", "N", read_integer, OPTION(seed), "Fix the random numbers and the date"},
    {"--input", "FILE", flags_read_text, OPTION(input), "Play input back"},
    {"--record", "FILE", read_output, OPTION(record), "Write input down, for an exact replay"},
    {"--screenshot", "FILE.png", read_output, OPTION(screenshot), "Save the last frame"},
    {"--audio-out", "FILE.wav", read_output, OPTION(audio_out), "Save what was heard"},
    {"--data-dir", "DIR", flags_read_text, OPTION(data_dir), "Keep the game's saves here"},
    {"--video", "FILE", flags_read_text, OPTION(video), "Load a video or a framefile as a Singe game's disc"},
    {"--dialect", "NAME", read_dialect, OPTION(dialect), "Run a Singe game as strict (the book) or classic (Hypseus)"},
    {"--timeout", "SECONDS", read_seconds, OPTION(timeout), "End a game that is still running then, as an error"},
    {"--trust", "", NULL, OPTION(trust), "Lift the sandbox: the game may do all that you may"},
    {"--allow-network", "", NULL, OPTION(allow_network), "Let the game use the network"},
    {"--boxes", "", NULL, OPTION(boxes), "Outline every shape that is tested; F7 switches"},
    {"--stats", "", NULL, OPTION(stats), "Show what each frame costs; F8 switches"},
    {"--watch", "", NULL, OPTION(watch), "Restart whenever one of the game's files is saved"},
    {"--fullscreen", "", NULL, OPTION(fullscreen), "Fill the screen; Alt+Enter switches"},
    {"--no-vsync", "", NULL, OPTION(no_vsync), "Do not wait for the display"},
    {"--help", "", NULL, offsetof(Command, help), "Show this"},
    {"--version", "", NULL, offsetof(Command, version), "Show the version"},
    {0},
};

void command_line_print_help(FILE *file) {
    fputs("Usage: scorch [options] GAME\n", file);
    subcommands_print_usage(file);
    fputs("\nGAME is a .singe script, or a folder or zip that holds a game. With none, Scorch offers the lessons.\n\n",
          file);
    flags_print(FLAGS, file);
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
        } else if (words[i][0] == '-' && (flags_may_follow || (is_for_hypseus && words[i][1] != '-'))) {
            int taken = is_for_hypseus && words[i][1] != '-' ? hypseus_flag_parse(words + i, &command->options)
                                                             : flags_parse_one(FLAGS, "scorch", words + i, command);
            if (taken == 0) {
                return false;
            }
            i += taken - 1;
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
