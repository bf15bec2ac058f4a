#include "api/singe/classic/subtitles.h"
#include "script/api.h"

/// overlayBanner(text: text, height: 1..95 = 47)
static void overlay_banner(Text text, int height) {
    subtitles_show_banner(text.chars, height);
}

/// srtClear()
static void srt_clear(void) {
    subtitles_clear();
}

/// srtEnable(on: boolean)
static void srt_enable(bool on) {
    subtitle_settings.shown = on;
}

/// srtLoad(path: path) -> loaded: boolean
static bool srt_load(const char *path) {
    return subtitles_load(path);
}

/// srtPosition(height: 1..95)
static void srt_position(int height) {
    subtitle_settings.height = height;
}

#include "api/singe/classic/subtitles_api.bindings.h"
