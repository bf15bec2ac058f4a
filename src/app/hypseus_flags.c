#include "app/hypseus_flags.h"

#include <math.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"

typedef enum { TAKES_NOTHING, TAKES_TEXT, TAKES_NUMBER, SETS_BY_TEXT } FlagKind;

typedef struct {
    const char *name;
    FlagKind kind;
    size_t offset;
    double low, high; // A number outside them is brought within.
} Flag;

#define OPTION(field) .offset = offsetof(Options, field)

static const Flag FLAGS[] = {
    {"-script", TAKES_TEXT, OPTION(game)},
    {"-zlua", TAKES_TEXT, OPTION(game)},
    {"-framefile", TAKES_TEXT, OPTION(cabinet.framefile)},
    {"-usealt", TAKES_TEXT, OPTION(cabinet.entry)},
    {"-altscript", TAKES_TEXT, OPTION(cabinet.entry)},
    {"-homedir", TAKES_TEXT, OPTION(cabinet.home_folder)},
    {"-datadir", TAKES_TEXT, OPTION(cabinet.data_folder)},
    {"-ramdir", TAKES_TEXT, OPTION(cabinet.ram_folder)},
    {"-retropath", TAKES_NOTHING, OPTION(cabinet.rewrites_paths)},
    {"-espath", TAKES_NOTHING, OPTION(cabinet.rewrites_paths)},
    {"-singedir", SETS_BY_TEXT, OPTION(cabinet.rewrites_paths)},
    {"-altaudio", TAKES_TEXT, OPTION(cabinet.sound_suffix)},
    {"-blend_sprites", TAKES_NOTHING, OPTION(cabinet.blends_sprites)},
    {"-fullalpha", TAKES_NOTHING, OPTION(cabinet.has_full_alpha)},
    {"-monochrome", TAKES_NOTHING, OPTION(cabinet.is_grey)},
    {"-blank_searches", TAKES_NOTHING, OPTION(cabinet.blanks_searches)},
    {"-blank_skips", TAKES_NOTHING, OPTION(cabinet.blanks_skips)},
    {"-nocrosshair", TAKES_NOTHING, OPTION(cabinet.hides_crosshairs)},
    {"-nojoymouse", TAKES_NOTHING, OPTION(cabinet.no_joystick_mouse)},
    {"-js_range", TAKES_NUMBER, OPTION(cabinet.joystick_range), 1, 20},
    {"-xratio", TAKES_NUMBER, OPTION(cabinet.x_ratio), 0, 100},
    {"-yratio", TAKES_NUMBER, OPTION(cabinet.y_ratio), 0, 100},
    {"-fvalue", TAKES_NUMBER, OPTION(cabinet.f_value), 0, 100000},
    {"-nosound", TAKES_NOTHING, OPTION(cabinet.no_sound)},
    {"-volume_vldp", TAKES_NUMBER, OPTION(cabinet.disc_volume), 0, 64},
    {"-volume_nonvldp", TAKES_NUMBER, OPTION(cabinet.effects_volume), 0, 64},
    {"-fullscreen", TAKES_NOTHING, OPTION(fullscreen)},
    {"-fullscreen_window", TAKES_NOTHING, OPTION(fullscreen)},
    {"-novsync", TAKES_NOTHING, OPTION(no_vsync)},
};

bool hypseus_flags_are_next(char **words) {
    return words[0] && words[1] && strcasecmp(words[0], "singe") == 0 && strcasecmp(words[1], "vldp") == 0;
}

static bool read_number(const char *text, double *number) {
    char *end = NULL;
    *number = strtod(text, &end);
    return end != text && !*end && isfinite(*number);
}

static bool set_flag(const Flag *flag, const char *value, Options *options) {
    void *field = (char *)options + flag->offset;
    double number = 0;
    if (flag->kind != TAKES_NOTHING && !value) {
        return fail("%s needs a value.", flag->name);
    }
    if (flag->kind == TAKES_TEXT) {
        *(const char **)field = value;
    } else if (flag->kind != TAKES_NUMBER) {
        *(bool *)field = true;
    } else if (read_number(value, &number)) {
        *(double *)field = fmin(fmax(number, flag->low), flag->high);
    } else {
        return fail("%s needs a number, got '%s'.", flag->name, value);
    }
    return true;
}

// Its values are the words up to the next flag.
static int pass_over(char **words) {
    int count = 1;
    for (double number = 0; words[count] && (words[count][0] != '-' || read_number(words[count], &number));) {
        count++;
    }
    warn("%s has no meaning in Scorch, and is ignored.", words[0]);
    return count;
}

int hypseus_flag_parse(char **words, Options *options) {
    for (const Flag *flag = FLAGS; flag < FLAGS + COUNT_OF(FLAGS); flag++) {
        if (strcasecmp(words[0], flag->name) == 0) {
            return !set_flag(flag, words[1], options) ? 0 : flag->kind == TAKES_NOTHING ? 1 : 2;
        }
    }
    return pass_over(words);
}
