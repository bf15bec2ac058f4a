#include "app/classic/hypseus_flags.h"

#include <ctype.h>
#include <math.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"

typedef enum { TAKES_NOTHING, TAKES_TEXT, TAKES_NUMBER, SETS_BY_TEXT, CLEARS } FlagKind;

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
    {"-keymapfile", TAKES_TEXT, OPTION(cabinet.keymap)},
    {"-config", TAKES_TEXT, OPTION(cabinet.keymap)},
    {"-gamepad", TAKES_NOTHING, OPTION(cabinet.uses_gamepads)},
    {"-tiphat", TAKES_NOTHING, OPTION(cabinet.tips_hat)},
    {"-openhat", TAKES_NOTHING, OPTION(cabinet.takes_any_hat)},
    {"-manymouse", TAKES_NOTHING, OPTION(cabinet.has_many_mice)},
    {"-nomanymouse", CLEARS, OPTION(cabinet.has_many_mice)},
    {"-absolutes-only", TAKES_NOTHING, OPTION(cabinet.only_absolute_mice)},
    {"-grabmouse", TAKES_NOTHING, OPTION(cabinet.grabs_mouse)},
    {"-x", TAKES_NUMBER, OPTION(cabinet.framing.width), 64, 16384},
    {"-y", TAKES_NUMBER, OPTION(cabinet.framing.height), 64, 16384},
    {"-force_aspect_ratio", TAKES_NOTHING, OPTION(cabinet.framing.is_four_by_three)},
    {"-ignore_aspect_ratio", TAKES_NOTHING, OPTION(cabinet.framing.has_square_pixels)},
    {"-linear_scale", TAKES_NOTHING, OPTION(cabinet.framing.is_smooth)},
    {"-nolinear_scale", CLEARS, OPTION(cabinet.framing.is_smooth)},
    {"-scalefactor", TAKES_NUMBER, OPTION(cabinet.framing.percent), LEAST_PERCENT, 100},
    {"-shiftx", TAKES_NUMBER, OPTION(cabinet.framing.shift_x), -100, 100},
    {"-shifty", TAKES_NUMBER, OPTION(cabinet.framing.shift_y), -100, 100},
    {"-rotate", TAKES_NUMBER, OPTION(cabinet.framing.degrees), -360, 360},
    {"-bezel", TAKES_TEXT, OPTION(cabinet.trim.bezel)},
    {"-bezeldir", TAKES_TEXT, OPTION(cabinet.trim.bezel_folder)},
    {"-bezelflip", TAKES_NOTHING, OPTION(cabinet.trim.bezel_covers_panel)},
    {"-scanlines", TAKES_NOTHING, OPTION(cabinet.trim.has_scanlines)},
    {"-scanline_shunt", TAKES_NUMBER, OPTION(cabinet.trim.scanline_spacing), 2, 10},
    {"-scanline_alpha", TAKES_NUMBER, OPTION(cabinet.trim.scanline_alpha), 1, 255},
    {"-scorebezel_scale", TAKES_NUMBER, OPTION(cabinet.trim.panel_scale), 1, 25},
    {"-scorebezel_alpha", TAKES_NUMBER, OPTION(cabinet.trim.panel_clearness), 0, 2},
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

static bool takes_value(const Flag *flag) {
    return flag->kind != TAKES_NOTHING && flag->kind != CLEARS;
}

static bool set_flag(const Flag *flag, const char *value, Options *options) {
    void *field = (char *)options + flag->offset;
    double number = 0;
    if (takes_value(flag) && !value) {
        return fail("%s needs a value.", flag->name);
    }
    if (flag->kind == TAKES_TEXT) {
        *(const char **)field = value;
    } else if (flag->kind != TAKES_NUMBER) {
        *(bool *)field = flag->kind != CLEARS;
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

static bool set_border(char **values, Options *options) {
    static const Flag WIDTH = {"-sinden", TAKES_NUMBER, OPTION(cabinet.trim.border_steps), 1, 10};
    static const char LETTERS[] = "wrgbx";
    static const Color COLORS[] = {
        COLOR_WHITE, COLOR(255, 26, 26, 255), COLOR(102, 255, 64, 255), COLOR(0, 102, 255, 255), COLOR_BLACK,
    };
    if (!set_flag(&WIDTH, values[0], options)) {
        return false;
    }
    const char *letter = values[1] && strlen(values[1]) == 1 ? strchr(LETTERS, tolower((uint8_t)values[1][0])) : NULL;
    if (!letter) {
        return fail("-sinden needs a width and then a colour: w, r, g, b, or x for black.");
    }
    options->cabinet.trim.border_color = COLORS[letter - LETTERS];
    options->cabinet.has_many_mice = true;
    return true;
}

static bool set_panel_place(char **values, Options *options) {
    static const Flag X = {"-scorebezel_position", TAKES_NUMBER, OPTION(cabinet.trim.panel_x), -16384, 16384};
    static const Flag Y = {"-scorebezel_position", TAKES_NUMBER, OPTION(cabinet.trim.panel_y), -16384, 16384};
    return set_flag(&X, values[0], options) && set_flag(&Y, values[1], options);
}

int hypseus_flag_parse(char **words, Options *options) {
    if (strcasecmp(words[0], "-sinden") == 0) {
        return set_border(words + 1, options) ? 3 : 0;
    }
    if (strcasecmp(words[0], "-scorebezel_position") == 0) {
        return set_panel_place(words + 1, options) ? 3 : 0;
    }
    for (const Flag *flag = FLAGS; flag < FLAGS + COUNT_OF(FLAGS); flag++) {
        if (strcasecmp(words[0], flag->name) == 0) {
            return !set_flag(flag, words[1], options) ? 0 : 1 + takes_value(flag);
        }
    }
    return pass_over(words);
}
