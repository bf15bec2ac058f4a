// MOD, XM, S3M, IT and their relatives, through libopenmpt.
#include <libopenmpt/libopenmpt.h>

#include "audio/codec.h"
#include "audio/module_size.h"
#include "base/failure.h"

// libopenmpt measures a module at this rate. A tick is a whole number of frames, so at any other the length is off.
enum { RATE = 48000 };

// Told that the file may be of any size, the probe also recognises one that is cut off.
static bool recognises(Bytes file) {
    return openmpt_probe_file_header_without_filesize(OPENMPT_PROBE_FILE_HEADER_FLAGS_DEFAULT, file.data, file.size,
                                                      openmpt_log_func_silent, NULL, NULL, NULL, NULL,
                                                      NULL) == OPENMPT_PROBE_FILE_HEADER_RESULT_SUCCESS;
}

static bool is_whole(openmpt_module *module, Bytes file) {
    // Old trackers and rippers often lose a few bytes of the last sample.
    enum { MOD_ROWS = 64, FORGIVEN_BYTES = 16 };
    size_t cells = (size_t)openmpt_module_get_num_patterns(module) * openmpt_module_get_num_channels(module) * MOD_ROWS;
    return module_promised_size(file, cells) <= file.size + FORGIVEN_BYTES;
}

static void *open_module(Bytes file, Leniency leniency, CodecFacts *facts) {
    openmpt_module *module = openmpt_module_create_from_memory2(file.data, file.size, openmpt_log_func_silent, NULL,
                                                                NULL, NULL, NULL, NULL, NULL);
    if (!module || (leniency == WHOLE_FILES_ONLY && !is_whole(module, file))) {
        if (module) {
            openmpt_module_destroy(module);
        }
        fail("The tracker module is truncated or damaged.");
        return NULL;
    }
    // Notes that began before a seek's target are then heard after it.
    openmpt_module_ctl_set_boolean(module, "seek.sync_samples", true);
    double frames = clamp(openmpt_module_get_duration_seconds(module) * RATE, 0, ENDLESS_FRAMES);
    *facts = (CodecFacts){.shape = {RATE, STEREO, llround(frames)}};
    return module;
}

static int read_frames(void *module, float *samples, int frames) {
    return (int)openmpt_module_read_interleaved_float_stereo(module, RATE, frames, samples);
}

// libopenmpt lands on the first row at or after a time, so this aims ever earlier. Returns the frame that it is at.
static int64_t seek_row_before(openmpt_module *module, int64_t frame) {
    for (int64_t margin = RATE / 8;; margin *= 2) {
        double aim = larger(frame - margin, 0) / RATE;
        int64_t at = llround(openmpt_module_set_position_seconds(module, aim) * RATE);
        if (at <= frame || aim == 0) {
            return at;
        }
    }
}

static bool seek_frame(void *module, int64_t frame) {
    enum { SCRATCH_FRAMES = 1024 };
    float scratch[SCRATCH_FRAMES * STEREO];
    int64_t at = seek_row_before(module, frame);
    for (int read = 1; at < frame && read > 0; at += read) {
        read = read_frames(module, scratch, (int)smaller(frame - at, SCRATCH_FRAMES));
    }
    return at >= frame;
}

static void close_module(void *module) {
    openmpt_module_destroy(module);
}

const Codec TRACKER_CODEC = {
    .recognises = recognises,
    .open = open_module,
    .read = read_frames,
    .seek = seek_frame,
    .close = close_module,
};
