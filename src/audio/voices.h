// What the mixer does to all voices at once, holding the audio lock.
#pragma once

// `frames` are at OUTPUT_RATE.
void voices_advance(int frames);
void voices_stop(void);
