#include "api/singe/loading.h"

#include "audio/containers.h"
#include "audio/mixer.h"
#include "base/failure.h"
#include "files/files.h"

void *loading_result(const char *path, void *made) {
    if (!made) {
        fail("Could not load '%s'. %s", path, failure());
    }
    return made;
}

// The sound device opens now, so that the first sound to be played is not late.
static void *ready_to_play(void *sound) {
    if (sound) {
        mixer_prepare();
    }
    return sound;
}

Clip *loading_decode_sound(Bytes contents, bool forgives) {
    if (forgives) {
        wav_forgive_length(contents);
    }
    return ready_to_play(clip_decode(contents));
}

Clip *loading_sound(const char *path, bool forgives) {
    Bytes file;
    return files_read(path, &file) ? loading_result(path, loading_decode_sound(file, forgives)) : NULL;
}

Decoder *loading_music(const char *path) {
    Bytes file;
    return files_read(path, &file) ? loading_result(path, ready_to_play(decoder_open(file))) : NULL;
}
