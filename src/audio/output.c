#include "audio/output.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/alc.h>
#include <AL/alext.h>
#include <stddef.h>

#include "audio/room.h"
#include "base/failure.h"
#include "platform/libraries.h"

// OpenAL Soft reads this after the user's alsoft.conf, so that a recording is the same for everyone. It also keeps
// OpenAL from calling on a sound server that a loopback has no use for.
static const char LOOPBACK_SETTINGS[] = "drivers = null\n"
                                        "sources = 256\n"
                                        "slots = 64\n"
                                        "sends =\n"
                                        "excludefx =\n"
                                        "hrtf = false\n"
                                        "stereo-mode = speakers\n"
                                        "cf_level = 0\n"
                                        "front-stablizer = false\n"
                                        "dither = false\n"
                                        "output-limiter = false\n"
                                        "volume-adjust = 0\n"
                                        "stereo-encoding = panpot\n"
                                        "default-reverb =\n"
                                        "disable-cpu-exts =\n"
                                        "[reverb]\n"
                                        "boost = 0\n";

static ALCdevice *device;
static ALCcontext *context;

static void open_loopback(void) {
    static const ALCint format[][2] = {
        {ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT},
        {ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT},
        {ALC_FREQUENCY, OUTPUT_RATE},
        {ALC_MAX_AUXILIARY_SENDS, MOST_SENDS},
        {0},
    };
    LentSettings settings = libraries_lend_settings("ALSOFT_CONF", LOOPBACK_SETTINGS);
    device = alcLoopbackOpenDeviceSOFT(NULL);
    libraries_withdraw_settings(settings);
    context = device ? alcCreateContext(device, (const ALCint *)format) : NULL;
}

static void open_device(void) {
    Hush hush = libraries_hush();
    device = alcOpenDevice(NULL);
    context = device ? alcCreateContext(device, (ALCint[]){ALC_MAX_AUXILIARY_SENDS, MOST_SENDS, 0}) : NULL;
    libraries_unhush(hush);
}

bool output_open(OutputKind kind) {
    if (kind == OUTPUT_LOOPBACK) {
        open_loopback();
    } else {
        open_device();
    }
    if (!context) {
        output_close();
        return fail("No sound device could be opened.");
    }
    alcMakeContextCurrent(context);
    return true;
}

bool output_is_connected(void) {
    ALCint connected = false;
    if (device) {
        alcGetIntegerv(device, ALC_CONNECTED, 1, &connected);
    }
    return connected;
}

void output_render(float *samples, int frames) {
    alcRenderSamplesSOFT(device, samples, frames);
}

void output_close(void) {
    if (context) {
        alcMakeContextCurrent(NULL);
        alcDestroyContext(context);
    }
    if (device) {
        alcCloseDevice(device);
    }
    context = NULL;
    device = NULL;
}
