// Keeps surveys under the user's cache folder, so that each video is read through only once.
#pragma once

#include "video/survey.h"

// The survey from the cache if that is whole and the video has not changed, and otherwise a new one. The caller frees
// it.
Survey *survey_cache_get(Demuxer *demuxer, const char *name, Progress progress);
