#include "video/disc_sound.h"

#include "audio/mixer.h"
#include "audio/voice.h"
#include "base/memory.h"
#include "base/path.h"
#include "files/files.h"
#include "files/missing.h"

// The voice and the counter keep the same time, and part only after a turn that was too long for the counter.
static const double LONGEST_LAG_SECONDS = 0.01;

static struct {
    char *suffix;
    Decoder *track; // NULL for silence.
    Voice voice;
} sound;

static _Atomic Sides heard_sides = SIDES_BOTH;

static char *file_beside(const Video *video, const char *suffix) {
    char *folder = path_folder(video_name(video)), *stem = path_stem(video_name(video));
    char *name = format_text("%s%s.ogg", stem, suffix), *path = missing_mend_case(path_join(folder, name));
    free(name);
    free(stem);
    free(folder);
    return path;
}

static bool open_sound(const Video *video, const char *suffix, Decoder **track) {
    char *path = file_beside(video, suffix);
    bool opened = suffix[0] || files_kind(path) == PATH_FILE
                      ? sound_track_open(path, NAN, &heard_sides, track)
                      : sound_track_open(video_name(video), video_facts(video)->origin, &heard_sides, track);
    free(path);
    return opened;
}

static void replace_track(Decoder *track) {
    disc_sound_cut();
    decoder_close(sound.track);
    sound.track = track;
    if (track) {
        mixer_prepare();
    }
}

void disc_sound_load(const Video *video) {
    Decoder *track = NULL;
    if (!(sound.suffix && open_sound(video, sound.suffix, &track)) && !open_sound(video, "", &track)) {
        warn("%s The video will be silent.", failure());
    }
    replace_track(track);
}

bool disc_sound_set_suffix(const Video *video, const char *suffix) {
    Decoder *track = NULL;
    if (!open_sound(video, suffix, &track)) {
        return false;
    }
    replace_track(track);
    free(sound.suffix);
    sound.suffix = copy_text(suffix);
    return true;
}

void disc_sound_finish(void) {
    replace_track(NULL);
    free(sound.suffix);
    sound.suffix = NULL;
}

void disc_sound_follow(double seconds, Sides sides, double volume) {
    if (!sound.track) {
        return;
    }
    SoundShape shape = decoder_shape(sound.track);
    double frame = round(seconds * shape.rate);
    bool is_in_step = fabs(frame - voice_tell(&sound.voice)) < LONGEST_LAG_SECONDS * shape.rate;
    if (frame >= shape.frames) {
        disc_sound_cut();
    } else if (sound.voice.state == VOICE_STOPPED || !is_in_step || sides != heard_sides) {
        // Starting again also drops what was queued for the old sides.
        heard_sides = sides;
        voice_play(&sound.voice, (Track){.stream = sound.track, .start = (int64_t)frame, .in_step = true}, volume);
    } else if (volume != sound.voice.volume) {
        voice_set_volume(&sound.voice, volume);
    }
}

void disc_sound_cut(void) {
    voice_stop(&sound.voice);
}
