#include "audio/recording.h"

#include <errno.h>
#include <sndfile.h>
#include <string.h>

#include "audio/output.h"
#include "audio/samples.h"
#include "base/memory.h"

// A WAV's 32-bit lengths run out a little after this.
enum { LONGEST_HOURS = 6, MOST_FRAMES = LONGEST_HOURS * 3600 * OUTPUT_RATE };

struct Recording {
    SNDFILE *file;
    char *path;
    int frames;
    char *trouble;
};

static const char *cause(SNDFILE *file) {
    return sf_error(file) == SF_ERR_SYSTEM ? strerror(errno) : "it is not an ordinary file";
}

static bool cannot_write(const char *path, const char *reason) {
    return fail("Could not write the sound to '%s': %s.", path, reason);
}

Recording *recording_create(const char *path) {
    SF_INFO info = {.samplerate = OUTPUT_RATE, .channels = STEREO, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    if (!file) {
        cannot_write(path, cause(NULL));
        return NULL;
    }
    Recording *recording = NEW(Recording);
    *recording = (Recording){.file = file, .path = copy_text(path)};
    return recording;
}

void recording_append(Recording *recording, const int16_t *samples, int frames) {
    if (recording->trouble) {
        return;
    }
    recording->frames += frames;
    if (recording->frames > MOST_FRAMES) {
        recording->trouble = format_text("it holds only the first %d hours", LONGEST_HOURS);
    } else if (sf_writef_short(recording->file, samples, frames) != frames) {
        recording->trouble = copy_text(cause(recording->file));
    }
}

bool recording_finish(Recording *recording) {
    if (sf_close(recording->file) != SF_ERR_NO_ERROR && !recording->trouble) {
        recording->trouble = copy_text(strerror(errno));
    }
    bool written = !recording->trouble || cannot_write(recording->path, recording->trouble);
    free(recording->trouble);
    free(recording->path);
    free(recording);
    return written;
}
