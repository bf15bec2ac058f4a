// MOD, XM, S3M, IT and their relatives, through libopenmpt.
#include <libopenmpt/libopenmpt.h>

#include "audio/codec.h"
#include "base/failure.h"

// libopenmpt measures a module at this rate. A tick is a whole number of frames, so at any other the length is off.
enum { RATE = 48000 };

// Told that the file may be of any size, the probe also recognises one that is cut off.
static bool recognises(Bytes file) {
    return openmpt_probe_file_header_without_filesize(OPENMPT_PROBE_FILE_HEADER_FLAGS_DEFAULT, file.data, file.size,
                                                      openmpt_log_func_silent, NULL, NULL, NULL, NULL,
                                                      NULL) == OPENMPT_PROBE_FILE_HEADER_RESULT_SUCCESS;
}

static void *open_module(Bytes file, CodecFacts *facts) {
    openmpt_module *module = openmpt_module_create_from_memory2(file.data, file.size, openmpt_log_func_silent, NULL,
                                                                NULL, NULL, NULL, NULL, NULL);
    if (!module) {
        fail("The tracker module is truncated or damaged.");
        return NULL;
    }
    double frames = clamp(openmpt_module_get_duration_seconds(module) * RATE, 0, 0x1p62);
    *facts = (CodecFacts){.shape = {RATE, STEREO, llround(frames)}};
    return module;
}

static int read_frames(void *module, float *samples, int frames) {
    return (int)openmpt_module_read_interleaved_float_stereo(module, RATE, frames, samples);
}

// libopenmpt lands on the start of a row, so the rest of the way is played and thrown away.
static bool seek_frame(void *module, int64_t frame) {
    enum { SCRATCH_FRAMES = 1024 };
    float scratch[SCRATCH_FRAMES * STEREO];
    int64_t at = llround(openmpt_module_set_position_seconds(module, (double)frame / RATE) * RATE);
    for (int read = 1; at < frame && read > 0; at += read) {
        read = read_frames(module, scratch, (int)smaller(frame - at, SCRATCH_FRAMES));
    }
    return at >= frame;
}

static void close_module(void *module) {
    openmpt_module_destroy(module);
}

const Codec TRACKER_CODEC = {recognises, open_module, read_frames, seek_frame, close_module};
