#include "audio/mixer.h"

#include <math.h>

#include "audio/output.h"
#include "audio/recording.h"
#include "audio/samples.h"
#include "audio/sources.h"
#include "audio/voices.h"
#include "base/failure.h"
#include "base/numbers.h"
#include "platform/speakers.h"

enum {
    // Far less than a source has queued, so that none runs dry within a slice.
    SLICE_FRAMES = 1024,
    LONGEST_STEP_SECONDS = 3600,
};

static struct {
    bool headless;
    Recording *recording;
    bool prepared;
    bool open;
    Speakers *speakers;  // only in a window that is being recorded
    double spare_frames; // game time that has not yet made a whole frame
} mixer;

bool mixer_start(MixerSetup setup) {
    mixer.headless = setup.headless;
    mixer.recording = setup.wav_path ? recording_create(setup.wav_path) : NULL;
    return mixer.recording || !setup.wav_path;
}

static bool open_output(void) {
    OutputKind kind = mixer.recording ? OUTPUT_LOOPBACK : OUTPUT_DEVICE;
    if (!output_open(kind)) {
        return false;
    }
    if (!sources_start(kind)) {
        output_close();
        return false;
    }
    mixer.open = true;
    if (mixer.recording && !mixer.headless) {
        mixer.speakers = speakers_open(OUTPUT_RATE);
        return mixer.speakers != NULL;
    }
    return true;
}

void mixer_prepare(void) {
    bool anyone_listens = mixer.recording || !mixer.headless;
    if (anyone_listens && !mixer.prepared && !open_output()) {
        warn("%s The game will be silent.", failure());
    }
    mixer.prepared = true;
}

static void record(int frames) {
    int16_t samples[SLICE_FRAMES * STEREO] = {0};
    if (mixer.open) {
        float mixed[SLICE_FRAMES * STEREO];
        sources_feed();
        output_render(mixed, frames);
        samples_from_floats(samples, mixed, frames * STEREO);
    }
    recording_append(mixer.recording, samples, frames);
    if (mixer.speakers) {
        speakers_play(mixer.speakers, samples, frames);
    }
}

void mixer_advance(double seconds) {
    mixer.spare_frames += clamp(seconds, 0, LONGEST_STEP_SECONDS) * OUTPUT_RATE;
    int frames = (int)floor(mixer.spare_frames + 0.5);
    mixer.spare_frames -= frames;
    for (int done = 0; mixer.recording && done < frames; done += SLICE_FRAMES) {
        record(smaller_int(frames - done, SLICE_FRAMES));
    }
    voices_advance(frames);
}

bool mixer_stop(void) {
    voices_stop();
    if (mixer.open) {
        sources_stop();
        output_close();
    }
    if (mixer.speakers) {
        speakers_close(mixer.speakers);
    }
    bool written = !mixer.recording || recording_finish(mixer.recording);
    mixer = (__typeof__(mixer)){0};
    return written;
}
