// What one pass over a video finds: a note on each packet, in the order of decoding. It is what the cache keeps.
#pragma once

#include "video/demuxer.h"
#include "video/progress.h"

enum { MOST_PICTURES = 10 * 1000 * 1000 };

typedef struct {
    int64_t stamp; // As demuxer_stamp.
    double time;   // When its picture appears, in seconds on the file's own clock.
    int32_t is_key;
    int32_t is_shown; // A video that was cut without being encoded again starts with some that are not.
} PacketNote;

typedef struct {
    double rate; // Pictures a second, as a rule.
    double end;  // When the last picture is over.
    int64_t count;
    PacketNote notes[];
} Survey;

static inline size_t survey_size(size_t count) {
    return sizeof(Survey) + count * sizeof(PacketNote);
}

// Reads the rest of the file, so the demuxer should be at its start. The caller frees the result. `progress` may be
// NULL.
Survey *survey_make(Demuxer *demuxer, const char *name, Progress progress);
// Whether its numbers are fit to compute with.
bool survey_is_valid(const Survey *survey);
