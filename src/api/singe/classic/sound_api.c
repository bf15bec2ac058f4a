#include "api/singe/channels.h"
#include "api/singe/classic/binding.h"
#include "api/singe/classic/shelf.h"
#include "api/singe/jukebox.h"
#include "api/singe/loading.h"
#include "audio/track.h"
#include "base/memory.h"
#include "runtime/run.h"

enum { MOST_MUSIC_LOOPS = 64 };

static Outcome pass_over(void) {
    binding_log_failure();
    return OUTCOME_NIL;
}

/// soundLoad(path: path) -> sound: integer
static Outcome sound_load(const char *path, int *id) {
    return shelf_add(&shelves.sounds, loading_sound(path, true), id);
}

/// soundLoadData(data: string) -> sound: integer
static Outcome sound_load_data(Text data, int *id) {
    return shelf_add(&shelves.sounds, loading_result("the data", loading_decode_sound(copy_bytes(data), true)), id);
}

/// soundUnload(sound: integer)
static Outcome sound_unload(int id) {
    return shelf_remove(&shelves.sounds, id) ? OUTCOME_DONE : pass_over();
}

/// soundPlay(sound: integer) -> channel: integer
static Outcome sound_play(int id, int *channel) {
    Clip *clip = shelf_get(&shelves.sounds, id);
    *channel = clip ? channels_play(clip, 0, 1) : 0;
    return clip ? OUTCOME_DONE : pass_over();
}

/// musicLoad(path: path) -> music: integer
static Outcome music_load(const char *path, int *id) {
    return shelf_add(&shelves.music, loading_music(path), id);
}

/// musicUnload(music: integer)
static Outcome music_unload(int id) {
    return shelf_remove(&shelves.music, id) ? OUTCOME_DONE : pass_over();
}

/// musicPlay(music: integer, loops: integer = 0) -> status: integer
static Outcome music_play(int id, int loops, int *status) {
    Decoder *piece = shelf_get(&shelves.music, id);
    if (!piece) {
        return pass_over();
    }
    // Hypseus counts plays rather than repeats, and takes 0 for 1.
    jukebox_play(piece, loops < 0 ? LOOP_FOR_EVER : clamp_int(loops, 1, MOST_MUSIC_LOOPS) - 1);
    *status = 0;
    return OUTCOME_DONE;
}

/// musicSetVolume(volume: 0..128)
static void music_set_volume(int volume) {
    jukebox_set_volume(run_options()->cabinet.no_sound ? 0 : volume);
}

#include "api/singe/classic/sound_api.bindings.h"
