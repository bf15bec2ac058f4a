#include "audio/microphone.h"

#include <AL/al.h>
#include <AL/alc.h>
#include <string.h>

#include "audio/mixer.h"
#include "audio/samples.h"
#include "platform/libraries.h"

static bool has_looked;

static const char *find_names(void) {
    return alcGetString(NULL, ALC_CAPTURE_DEVICE_SPECIFIER);
}

// The sound systems that are absent grumble as they are first tried.
static const char *find_first_names(void) {
    Hush hush = libraries_hush();
    const char *names = find_names();
    libraries_unhush(hush);
    has_looked = true;
    return names;
}

void microphones_list(void (*visit)(const char *name)) {
    if (!mixer_follows_clock()) {
        return;
    }
    const char *names = has_looked ? find_names() : find_first_names();
    for (const char *name = names; name && *name; name += strlen(name) + 1) {
        visit(name);
    }
}

Microphone *microphone_open(const char *name, int frames, int rate, int bits, int channels) {
    static const ALenum formats[2][2] = {{AL_FORMAT_MONO8, AL_FORMAT_STEREO8}, {AL_FORMAT_MONO16, AL_FORMAT_STEREO16}};
    Hush hush = libraries_hush();
    ALCdevice *device = alcCaptureOpenDevice(name, rate, formats[bits == 16][channels == STEREO], frames);
    if (device) {
        alcCaptureStart(device);
    }
    libraries_unhush(hush);
    return (Microphone *)device;
}

void microphone_close(Microphone *microphone) {
    alcCaptureStop((ALCdevice *)microphone);
    alcCaptureCloseDevice((ALCdevice *)microphone);
}

int microphone_waiting(Microphone *microphone) {
    ALCint frames = 0;
    alcGetIntegerv((ALCdevice *)microphone, ALC_CAPTURE_SAMPLES, 1, &frames);
    return frames;
}

void microphone_take(Microphone *microphone, void *samples, int frames) {
    alcCaptureSamples((ALCdevice *)microphone, samples, frames);
}
