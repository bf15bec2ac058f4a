#include "platform/speakers.h"

#include <SDL.h>

#include "base/memory.h"
#include "platform/libraries.h"

enum {
    CHANNELS = 2,
    FRAME_SIZE = CHANNELS * sizeof(int16_t),
    DEVICE_FRAMES = 512,
    // An empty queue is restarted this far behind, so that an uneven frame does not empty it again.
    CUSHION_FRAMES = 2048,
    MOST_QUEUED_FRAMES = 16384,
};

struct Speakers {
    SDL_AudioDeviceID device;
};

Speakers *speakers_open(int rate) {
    SDL_AudioSpec format = {.freq = rate, .format = AUDIO_S16SYS, .channels = CHANNELS, .samples = DEVICE_FRAMES};
    Hush hush = libraries_hush();
    SDL_AudioDeviceID device =
        SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 ? SDL_OpenAudioDevice(NULL, 0, &format, NULL, 0) : 0;
    libraries_unhush(hush);
    if (!device) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        fail("No sound device could be opened.");
        return NULL;
    }
    SDL_PauseAudioDevice(device, false);
    Speakers *speakers = NEW(Speakers);
    speakers->device = device;
    return speakers;
}

void speakers_play(Speakers *speakers, const int16_t *samples, int frames) {
    Uint32 queued = SDL_GetQueuedAudioSize(speakers->device) / FRAME_SIZE;
    if (queued == 0) {
        const int16_t cushion[CUSHION_FRAMES * CHANNELS] = {0};
        SDL_QueueAudio(speakers->device, cushion, sizeof cushion);
    }
    if (queued < MOST_QUEUED_FRAMES) {
        SDL_QueueAudio(speakers->device, samples, frames * FRAME_SIZE);
    }
}

void speakers_close(Speakers *speakers) {
    SDL_CloseAudioDevice(speakers->device);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    free(speakers);
}
