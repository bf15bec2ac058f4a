#pragma once

#include <stdbool.h>

// Mixes frames of more than two channels down to stereo, in place. The result is never louder than the loudest channel.
void downmix(float *samples, int frames, int channels, bool vorbis_order);
