// One run of a game, whichever front end it uses: its frames, its seed, and the files that it leaves.
#pragma once

#include "runtime/options.h"

// Opens all that the options name. `options` must outlive the run.
bool run_start(const Options *options);
// Writes the screenshot, the sound and the end of the recording. Call it while the last frame can still be painted.
// Returns the status to exit with, which is `status` unless one of them could not be written.
int run_finish(int status);

const Options *run_options(void);
int64_t run_seed(void);

// The frame in progress, or else the last one, counted from 1.
int64_t run_frame(void);
// Returns false instead if the run is over, or is to restart, and waits while the inspector has it paused. The frame's
// input is then ready for input_next.
bool run_begin_frame(void);
// Gathers more input for the same frame. False if the run is over.
bool run_gather_again(void);
// Moves game time on, and the sound with it.
void run_pass_time(double seconds);
// No frame will begin after this one.
void run_quit(void);
// Whether that is so, or --frames is reached.
bool run_is_ending(void);

// Until --timeout; infinite without it.
double run_seconds_left(void);
bool run_fail_as_overdue(void);

// Writes an error's report to standard error.
void run_report_error(const char *report);
