// Words over the picture, in the engine's own font: subtitles that follow the disc, and a banner that passes.
#pragma once

#include <stdbool.h>

// Heights are in hundredths of the picture, from its top.
extern struct SubtitleSettings {
    bool shown;
    int height;
} subtitle_settings;

void subtitles_start(void);
void subtitles_stop(void);

// Reads a SubRip file in place of the last. False if it holds no subtitle.
bool subtitles_load(const char *name);
void subtitles_show_banner(const char *words, int height);
// Takes down what is showing now.
void subtitles_clear(void);
