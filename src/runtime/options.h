// What the command line asked for. docs/command-line.md says what each means.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "runtime/cabinet_options.h"

enum { EXIT_GAME_ERROR = 1, EXIT_BAD_COMMAND = 2 };

// A whole number that may not have been given.
typedef struct {
    bool given;
    int64_t value;
} Count;

typedef enum { DIALECT_UNSAID, DIALECT_STRICT, DIALECT_CLASSIC } Dialect;

typedef struct {
    const char *game;
    char **arguments; // The game's own.
    int argument_count;
    bool headless, fullscreen, no_vsync;
    bool boxes, stats, watch;
    bool trust, allow_network;
    Count frames, seed;
    double timeout; // 0 for none.
    const char *input, *record, *screenshot, *audio_out, *data_dir, *video;
    Dialect dialect;
    CabinetOptions cabinet;
} Options;
