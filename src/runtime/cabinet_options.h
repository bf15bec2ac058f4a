// What a Hypseus command line asked for. A flag that was not given leaves its field zero, unless a default is noted.
#pragma once

#include <stdbool.h>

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
} CabinetOptions;

#define DEFAULT_CABINET_OPTIONS ((CabinetOptions){.disc_volume = 64, .effects_volume = 64, .joystick_range = 5})
