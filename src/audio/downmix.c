#include "audio/downmix.h"

#include <math.h>
#include <stddef.h>

#include "audio/samples.h"

enum { MOST_PLACED_CHANNELS = 8 };

// Where each channel's speaker stands, by channel count: L and R in front, l and r around, C on the centre line and
// - for the subwoofer.
static const char *const WAV_PLACES[MOST_PLACED_CHANNELS + 1] = {
    [3] = "LRC", "LRlr", "LRClr", "LRC-lr", "LRC-Clr", "LRC-lrlr",
};
static const char *const VORBIS_PLACES[MOST_PLACED_CHANNELS + 1] = {
    [3] = "LCR", "LRlr", "LCRlr", "LCRlr-", "LCRlrC-", "LCRlrlr-",
};

static double weight(int place, int front, int around) {
    if (place == front) {
        return 1;
    }
    return place == around || place == 'C' ? M_SQRT1_2 : 0;
}

void downmix(float *samples, int frames, int channels, bool vorbis_order) {
    const char *places = channels > MOST_PLACED_CHANNELS ? NULL : (vorbis_order ? VORBIS_PLACES : WAV_PLACES)[channels];
    for (int frame = 0; frame < frames; frame++) {
        double left = 0, right = 0, weight_a_side = 0;
        for (int channel = 0; channel < channels; channel++) {
            int place = places ? places[channel] : 'C';
            float sample = samples[frame * channels + channel];
            left += sample * weight(place, 'L', 'l');
            right += sample * weight(place, 'R', 'r');
            weight_a_side += weight(place, 'L', 'l');
        }
        samples[frame * STEREO] = (float)(left / weight_a_side);
        samples[frame * STEREO + 1] = (float)(right / weight_a_side);
    }
}
