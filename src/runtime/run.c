#include "runtime/run.h"

#include <math.h>
#include <stdio.h>
#include <time.h>

#include "audio/mixer.h"
#include "base/failure.h"
#include "files/watch.h"
#include "platform/clock.h"
#include "platform/process.h"
#include "runtime/game_time.h"
#include "runtime/input.h"
#include "runtime/input_file.h"
#include "runtime/inspector.h"
#include "runtime/screen.h"
#include "runtime/stats.h"

static struct {
    const Options *options;
    int64_t seed, frame;
    double started;
    bool quitting;
} run;

// Different seeds give different dates, so that they still differ in a game that seeds itself from os.time.
static int64_t date_for(int64_t seed) {
    const int64_t first_of_2025 = 1735732800, span = 1 << 28;
    return first_of_2025 + (int64_t)((uint64_t)seed % span);
}

bool run_start(const Options *options) {
    // --timeout counts from the first start, however many restarts follow.
    run = (__typeof__(run)){.options = options, .started = run.options ? run.started : clock_now()};
    stats_start(!options->headless);
    stats_show(options->stats);
    inspector_switch(options->boxes);
    InputFile playback = {0};
    if (options->input && !input_file_read(options->input, &playback)) {
        return false;
    }
    input_start(playback);

    Count seed = options->seed.given ? options->seed : playback.seed;
    run.seed = seed.given ? seed.value : (int64_t)(process_random_bits() % 1000000000);
    bool as_recorded = playback.date.given && playback.seed.value == run.seed;
    int64_t date = as_recorded ? playback.date.value : seed.given ? date_for(run.seed) : time(NULL);
    game_time_start(date, options->headless || options->input || options->record);

    return screen_start(options) && mixer_start((MixerSetup){options->headless, options->audio_out}) &&
           (!options->record || input_file_start_writing(options->record, run.seed, date));
}

static int checked(bool done, int status) {
    if (!done) {
        warn("%s", failure());
    }
    return done || status != 0 ? status : EXIT_GAME_ERROR;
}

int run_finish(int status) {
    process_clear_deadline();
    status = checked(input_file_finish(run.frame + 1), status);
    status = checked(mixer_stop(), status);
    if (run.options->screenshot && screen_has_picture()) {
        status = checked(screen_capture(run.options->screenshot), status);
    }
    input_stop();
    inspector_stop();
    return status;
}

const Options *run_options(void) {
    return run.options;
}

int64_t run_seed(void) {
    return run.seed;
}

int64_t run_frame(void) {
    return run.frame;
}

static bool may_go_on(int64_t frame) {
    return !process_is_interrupted() && !watch_sees_change() && input_gather(frame);
}

bool run_begin_frame(void) {
    if (run_is_ending() || !may_go_on(run.frame + 1)) {
        return false;
    }
    while (inspector_holds() && run_seconds_left() > 0) {
        screen_present_again();
        clock_sleep(1.0 / 60);
        if (!may_go_on(run.frame + 1)) {
            return false;
        }
    }
    run.frame++;
    inspector_begin_frame();
    stats_begin_frame();
    return true;
}

bool run_gather_again(void) {
    return may_go_on(run.frame);
}

void run_pass_time(double seconds) {
    game_time_advance(seconds);
    mixer_advance(seconds);
}

void run_quit(void) {
    run.quitting = true;
}

bool run_is_ending(void) {
    return run.quitting || (run.options->frames.given && run.frame >= run.options->frames.value);
}

double run_seconds_left(void) {
    return run.options->timeout > 0 ? run.started + run.options->timeout - clock_now() : INFINITY;
}

bool run_fail_as_overdue(void) {
    return fail("The game was still running after %g second(s).", run.options->timeout);
}

void run_report_error(const char *report) {
    fflush(stdout);
    fprintf(stderr, "%s\n", report);
}
