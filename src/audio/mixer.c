#include "audio/mixer.h"

#include <math.h>

#include "audio/cue.h"
#include "audio/lock.h"
#include "audio/output.h"
#include "audio/recording.h"
#include "audio/voice.h"
#include "audio/voices.h"
#include "base/failure.h"
#include "base/numbers.h"
#include "platform/clock.h"
#include "platform/speakers.h"
#include "platform/thread.h"

enum {
    // Far less than an emitter has queued, so that none runs dry within a slice.
    SLICE_FRAMES = 1024,
    LONGEST_STEP_SECONDS = 3600,
    // A script that asks this often in one frame is waiting for time to move, and would wait for ever.
    PATIENT_POLLS = 1 << 20,
    POLLS_A_CREEP = 1024,
};

// In seconds: the least between two feedings of a device, the least that the clock moves voices by, and what a waiting
// script is given.
static const double FEEDING_INTERVAL = 0.005, CLOCK_GRAIN = 0.0005, CREEP = 0.01;

// How long a feeder that has been woken waits, so that sounds which a game starts one after another begin together.
static const double GATHERING_TIME = 0.001;

// How often a device is looked for, once the first has gone.
static const double BETWEEN_TRIES = 1;

static struct {
    bool wants_output; // someone listens, and the output has not been tried yet
    bool headless, open, stopping;
    Recording *recording;
    Speakers *speakers;  // only in a window that is being recorded
    Thread *feeder;      // only for a device
    double spare_frames; // time that has not yet made a whole frame
    _Atomic bool follows_clock, is_feeding;
    double caught_up; // on that clock
    int64_t polls;
} mixer;

static _Thread_local bool is_game_thread;

bool mixer_start(MixerSetup setup) {
    audio_lock_create();
    is_game_thread = true;
    mixer.headless = setup.headless;
    mixer.recording = setup.wav_path ? recording_create(setup.wav_path) : NULL;
    mixer.wants_output = mixer.recording || !setup.headless;
    return mixer.recording || !setup.wav_path;
}

static void rest(double seconds) {
    audio_unlock();
    clock_sleep(seconds);
    audio_lock();
}

// The system's choice is then another device, or the same one once it is back.
static void replace_device(void) {
    cues_leave_device();
    audio_unlock();
    output_close();
    output_open(OUTPUT_DEVICE);
    audio_lock();
    cues_join_device();
}

static void keep_feeding(void *unused) {
    (void)unused;
    double next_try = 0, fed_at = 0;
    HOLD_AUDIO_LOCK;
    while (!mixer.stopping) {
        mixer.is_feeding = cues_patience() < INFINITY;
        if (cues_have_news() || audio_wait(cues_patience())) {
            mixer.is_feeding = true;
            rest(larger(GATHERING_TIME, fed_at + FEEDING_INTERVAL - clock_now()));
        }
        mixer_catch_up();
        if (!output_is_connected() && clock_now() >= next_try) {
            replace_device();
            next_try = clock_now() + BETWEEN_TRIES;
        }
        cues_copy();
        audio_unlock();
        cues_perform();
        fed_at = clock_now();
        audio_lock();
    }
}

static bool open_output(void) {
    OutputKind kind = mixer.recording ? OUTPUT_LOOPBACK : OUTPUT_DEVICE;
    if (!output_open(kind)) {
        return false;
    }
    cues_start(kind);
    mixer.open = true;
    if (kind == OUTPUT_DEVICE) {
        mixer.feeder = thread_start("sound feeder", keep_feeding, NULL);
        return mixer.feeder != NULL;
    }
    mixer.speakers = mixer.headless ? NULL : speakers_open(OUTPUT_RATE);
    return mixer.headless || mixer.speakers;
}

void mixer_prepare(void) {
    HOLD_AUDIO_LOCK;
    if (mixer.wants_output && !open_output()) {
        warn("%s The game will be silent.", failure());
    }
    mixer.wants_output = false;
}

static void record(int frames) {
    int16_t samples[SLICE_FRAMES * STEREO] = {0};
    if (mixer.open) {
        float mixed[SLICE_FRAMES * STEREO];
        cues_copy();
        cues_perform();
        output_render(mixed, frames);
        samples_from_floats(samples, mixed, frames * STEREO);
    }
    recording_append(mixer.recording, samples, frames);
    if (mixer.speakers) {
        speakers_play(mixer.speakers, samples, frames);
    }
}

static void pass_time(double seconds) {
    mixer.spare_frames += clamp(seconds, 0, LONGEST_STEP_SECONDS) * OUTPUT_RATE;
    int frames = (int)floor(mixer.spare_frames + 0.5);
    mixer.spare_frames -= frames;
    for (int step = 0; frames > 0; frames -= step) {
        step = mixer.recording ? smaller_int(frames, SLICE_FRAMES) : frames;
        if (mixer.recording) {
            record(step);
        }
        voices_advance(step);
    }
}

void mixer_advance(double seconds) {
    if (mixer.follows_clock && voices_count() == 0) {
        return;
    }
    HOLD_AUDIO_LOCK;
    mixer.polls = 0;
    if (mixer.follows_clock) {
        mixer_catch_up();
    } else {
        pass_time(seconds);
    }
}

void mixer_follow_clock(void) {
    HOLD_AUDIO_LOCK;
    if (!mixer.follows_clock && !mixer.recording) {
        mixer.follows_clock = true;
        mixer.caught_up = clock_now();
    }
}

bool mixer_follows_clock(void) {
    return mixer.follows_clock;
}

static void follow_clock(void) {
    double passed = clock_now() - mixer.caught_up;
    if (passed >= CLOCK_GRAIN) {
        mixer.caught_up += passed;
        pass_time(passed);
    }
}

void mixer_catch_up(void) {
    if (audio_lock_is_fresh() && mixer.follows_clock) {
        follow_clock();
    }
}

void mixer_poll(void) {
    if (mixer.follows_clock) {
        mixer_catch_up();
    } else if (audio_lock_is_fresh() && is_game_thread && ++mixer.polls > PATIENT_POLLS &&
               mixer.polls % POLLS_A_CREEP == 0) {
        pass_time(CREEP);
    }
}

void mixer_glance(void) {
    if (voices_count() > 0 && !(mixer.follows_clock && mixer.is_feeding)) {
        HOLD_AUDIO_LOCK;
        mixer_poll();
    }
}

static void stop_feeder(void) {
    audio_lock();
    mixer.wants_output = false;
    mixer.stopping = true;
    audio_wake();
    audio_unlock();
    if (mixer.feeder) {
        thread_join(mixer.feeder);
    }
}

bool mixer_stop(void) {
    stop_feeder();
    HOLD_AUDIO_LOCK;
    voices_stop();
    room_reset();
    if (mixer.open) {
        cues_stop();
        output_close();
    }
    if (mixer.speakers) {
        speakers_close(mixer.speakers);
    }
    bool written = !mixer.recording || recording_finish(mixer.recording);
    mixer = (__typeof__(mixer)){0};
    return written;
}
