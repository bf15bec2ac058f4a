// OpenAL's device and context.
#pragma once

#include <stdbool.h>

// The rate of the loopback output, and of the clock that voices keep.
enum { OUTPUT_RATE = 44100 };

typedef enum {
    OUTPUT_DEVICE,   // plays by itself, in real time
    OUTPUT_LOOPBACK, // moves only in output_render
} OutputKind;

bool output_open(OutputKind kind);
// False once the device has been pulled out, or its server has ended. Nothing plays on it again.
bool output_is_connected(void);
// Mixes the loopback output's next frames, in stereo. The sum is not limited to full scale.
void output_render(float *samples, int frames);
void output_close(void);
