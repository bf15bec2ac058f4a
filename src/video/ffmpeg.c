#include "video/ffmpeg.h"

#include <threads.h>

#include "base/memory.h"
#include "platform/libraries.h"

enum { AVUTIL, AVCODEC, AVFORMAT, SWRESAMPLE, SWSCALE, LIBRARY_COUNT };

// The versions whose headers this was built with.
static const char *const FILES[LIBRARY_COUNT] = {
    "libavutil.so." AV_STRINGIFY(LIBAVUTIL_VERSION_MAJOR),
    "libavcodec.so." AV_STRINGIFY(LIBAVCODEC_VERSION_MAJOR),
    "libavformat.so." AV_STRINGIFY(LIBAVFORMAT_VERSION_MAJOR),
    "libswresample.so." AV_STRINGIFY(LIBSWRESAMPLE_VERSION_MAJOR),
    "libswscale.so." AV_STRINGIFY(LIBSWSCALE_VERSION_MAJOR),
};

struct Ffmpeg ffmpeg;

#define IMPORT(library, name) {library, #name, &ffmpeg.name},

static const struct {
    int library;
    const char *name;
    void *field;
} IMPORTS[] = {FFMPEG_FUNCTIONS(IMPORT)};

static char *trouble;

static bool import_all(void) {
    void *libraries[LIBRARY_COUNT];
    for (int i = 0; i < LIBRARY_COUNT; i++) {
        libraries[i] = libraries_load(FILES[i]);
        if (!libraries[i]) {
            return false;
        }
    }
    for (size_t i = 0; i < COUNT_OF(IMPORTS); i++) {
        void *function = libraries_find(libraries[IMPORTS[i].library], IMPORTS[i].name);
        if (!function) {
            return false;
        }
        memcpy(IMPORTS[i].field, &function, sizeof function);
    }
    return true;
}

static void load(void) {
    if (import_all()) {
        ffmpeg.av_log_set_level(AV_LOG_QUIET);
    } else {
        trouble = copy_text(failure());
    }
}

bool ffmpeg_load(void) {
    static once_flag once = ONCE_FLAG_INIT;
    call_once(&once, load);
    return !trouble || fail("Video needs FFmpeg, which could not be loaded: %s", trouble);
}
