// What a Hypseus command line asked for. A flag that was not given leaves its field zero, unless a default is noted.
#pragma once

#include <stdbool.h>

#include "gfx/color.h"

enum { LEAST_PERCENT = 25 };

// Where the picture goes in the window.
typedef struct {
    double width, height; // Its shape and its largest size.
    bool is_four_by_three, has_square_pixels, is_smooth;
    double percent;          // Of that size; by default 100.
    double shift_x, shift_y; // From -100 to 100, which are against the edges.
    double degrees;          // Clockwise.
} Framing;

// What goes over and around it.
typedef struct {
    const char *bezel, *bezel_folder;
    bool bezel_covers_panel, has_scanlines;
    double scanline_spacing, scanline_alpha;
    double border_steps;
    Color border_color;
    double panel_x, panel_y, panel_scale, panel_clearness;
} TrimOptions;

typedef struct {
    const char *framefile;
    const char *entry; // Which of a zip's several games to run.
    const char *home_folder, *data_folder, *ram_folder;
    const char *sound_suffix;
    bool rewrites_paths;

    bool blends_sprites, has_full_alpha, is_grey, blanks_searches, blanks_skips;
    bool hides_crosshairs, no_joystick_mouse, no_sound;
    double x_ratio, y_ratio, f_value;
    double disc_volume, effects_volume; // From 0 to 64, and by default 64.
    double joystick_range;              // How far a held direction moves the pointer each turn; by default 5.

    const char *keymap;
    bool uses_gamepads, tips_hat, takes_any_hat;
    bool has_many_mice, only_absolute_mice, grabs_mouse;
    Framing framing;
    TrimOptions trim;
} CabinetOptions;

#define DEFAULT_CABINET_OPTIONS                                                                                        \
    ((CabinetOptions){                                                                                                 \
        .disc_volume = 64,                                                                                             \
        .effects_volume = 64,                                                                                          \
        .joystick_range = 5,                                                                                           \
        .framing.percent = 100,                                                                                        \
        .trim = {.bezel_folder = "bezels", .scanline_spacing = 2, .scanline_alpha = 128, .panel_scale = 14}})

// The path of one of the cabinet's own files, in the home folder or else the data folder, for the caller to free.
char *cabinet_find_file(const CabinetOptions *options, const char *name);
