#include "api/singe/jukebox.h"

#include "audio/voice.h"

static struct {
    Voice voice;
    int volume;
} jukebox;

static double heard_volume(void) {
    return (double)jukebox.volume / FULL_MUSIC_VOLUME;
}

void jukebox_start(int volume) {
    jukebox = (__typeof__(jukebox)){.volume = volume};
}

void jukebox_play(Decoder *piece, int loops) {
    voice_play(&jukebox.voice, (Track){.stream = piece, .loops = loops}, heard_volume());
}

void jukebox_set_paused(bool paused) {
    voice_set_paused(&jukebox.voice, paused);
}

void jukebox_stop(void) {
    voice_stop(&jukebox.voice);
}

static void destroy_music(void *piece) {
    if (jukebox.voice.track.stream == piece) {
        jukebox_stop();
    }
    decoder_close(piece);
}

const HandleKind music_kind = {"piece of music", "musicLoad", .destroy = destroy_music};

bool jukebox_is_playing(void) {
    return jukebox.voice.state == VOICE_PLAYING;
}

int jukebox_volume(void) {
    return jukebox.volume;
}

void jukebox_set_volume(int volume) {
    jukebox.volume = volume;
    voice_set_volume(&jukebox.voice, heard_volume());
}
