// Sound files made on the spot, for the decoder's and the mixer's tests.
#pragma once

#include <math.h>
#include <sndfile.h>
#include <stdio.h>
#include <unistd.h>

#include "unit.h"

#include "audio/samples.h"
#include "base/bytes.h"
#include "base/memory.h"

enum { WAV16 = SF_FORMAT_WAV | SF_FORMAT_PCM_16, TONE_HZ = 440, TONE_LEVEL = 16384 };

static inline Bytes copy_of(const void *data, size_t size) {
    return (Bytes){memcpy(allocate(size), data, size), size};
}

static inline Bytes encode(int format, SoundShape shape, const int16_t *samples) {
    FILE *file = tmpfile();
    SF_INFO info = {.samplerate = shape.rate, .channels = shape.channels, .format = format};
    SNDFILE *sound = sf_open_fd(fileno(file), SFM_WRITE, &info, false);
    assert_non_null(sound);
    // libsndfile garbles 16-bit samples on their way into a stereo MP3.
    float *floats = allocate(shape.frames * shape.channels * sizeof *floats);
    for (int i = 0; i < shape.frames * shape.channels; i++) {
        floats[i] = (float)samples[i] / 32768;
    }
    sf_command(sound, SFC_SET_CLIPPING, NULL, true);
    assert_int_equal(sf_writef_float(sound, floats, shape.frames), shape.frames);
    free(floats);
    sf_close(sound);
    size_t size = lseek(fileno(file), 0, SEEK_END);
    Bytes bytes = {allocate(size), size};
    assert_int_equal(pread(fileno(file), bytes.data, size, 0), size);
    fclose(file);
    return bytes;
}

static inline double tone_at(int64_t frame, int rate) {
    return TONE_LEVEL * sin(2 * M_PI * TONE_HZ * (double)frame / rate);
}

static inline Bytes encode_tone(int format, SoundShape shape) {
    int16_t *samples = allocate(shape.frames * shape.channels * sizeof *samples);
    for (int i = 0; i < shape.frames * shape.channels; i++) {
        samples[i] = (int16_t)lrint(tone_at(i / shape.channels, shape.rate));
    }
    Bytes file = encode(format, shape, samples);
    free(samples);
    return file;
}

// The root mean square of how far the first channel is from the tone, as a share of the tone's level.
static inline double distance_from_tone(const int16_t *samples, SoundShape shape, int64_t first_frame) {
    double sum = 0;
    for (int i = 0; i < shape.frames; i++) {
        sum += pow(samples[i * shape.channels] - tone_at(first_frame + i, shape.rate), 2);
    }
    return sqrt(sum / (double)shape.frames) / TONE_LEVEL;
}

// Returns the frames of a WAV that the mixer or OpenAL wrote, and removes the file.
static inline int16_t *take_wav(const char *path, int64_t *frames) {
    SF_INFO info = {0};
    SNDFILE *sound = sf_open(path, SFM_READ, &info);
    assert_non_null(sound);
    assert_int_equal(info.samplerate, 44100);
    assert_int_equal(info.channels, STEREO);
    int16_t *samples = allocate(info.frames * STEREO * sizeof *samples);
    *frames = sf_readf_short(sound, samples, info.frames);
    sf_close(sound);
    remove(path);
    return samples;
}
