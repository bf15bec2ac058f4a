// love.audio: making Sources, and playing them in lists.
#include <float.h>

#include "api/love/audio/recording_device.h"
#include "api/love/audio/routing.h"
#include "api/love/audio/source_file.h"
#include "api/love/binding.h"
#include "api/love/sound/sound_decoder.h"
#include "audio/lock.h"
#include "audio/mixer.h"
#include "runtime/game_time.h"

static bool check_format(int bits, int channels) {
    return ((bits == 8 || bits == 16) && (channels == MONO || channels == STEREO || channels == 6 || channels == 8)) ||
           fail("%d-channel Sources with %d bits per sample are not supported.", channels, bits);
}

static Source *source_of_data(const SoundData *sound) {
    SoundShape shape = {sound->rate, smaller_int(sound->channels, STEREO), sound->frames};
    Clip *clip = check_format(sound->bits, sound->channels) ? clip_create(shape) : NULL;
    if (!clip) {
        return NULL;
    }
    sound_data_convert(clip->samples, sound->data.bytes, sound->frames, sound->bits, sound->channels);
    Source *source = source_of_clip(SOURCE_STATIC, clip, sound->bits);
    source->channels = sound->channels;
    return source;
}

static Source *source_of_decoder(SoundDecoder *decoder) {
    int64_t frame = 0;
    Source *source = source_of_stream(sound_decoder_fork(decoder, &frame));
    source->track.start = frame;
    return source;
}

static Source *source_of_arguments(lua_State *L) {
    if (love_is(L, 1, &sound_data_type)) {
        return source_of_data(love_check(L, 1, &sound_data_type));
    }
    if (love_is(L, 1, &decoder_type)) {
        return source_of_decoder(love_check(L, 1, &decoder_type));
    }
    SourceKind kind = love_check_enum(L, 2, &source_kind_enum);
    if (kind == SOURCE_QUEUE) {
        luaL_error(L, "Cannot create queueable sources using newSource. Use newQueueableSource instead.");
    }
    if (!love_is_file_data(L, 1)) {
        love_type_error(L, 1, "Decoder or SoundData");
    }
    return source_of_file(love_take_file_data(L, 1), kind);
}

/// newSource(...)
static int new_source(lua_State *L) {
    return love_return_new(L, source_of_arguments(L));
}

/// newQueueableSource(rate: integer, bits: integer, channels: integer, buffers: integer = 0) -> source: Source
static Source *new_queueable_source(int rate, int bits, int channels, int buffers) {
    if (!check_format(bits, channels) || !(rate > 0 || fail("Invalid sample rate: %d", rate))) {
        return NULL;
    }
    return source_of_queue(rate, bits, channels,
                           buffers < 1 ? USUAL_SOURCE_BUFFERS : smaller_int(buffers, MOST_SOURCE_BUFFERS));
}

/// getActiveSourceCount() -> count: integer
/// getSourceCount() -> count: integer
static int get_active_source_count(void) {
    mixer_glance();
    return voices_count();
}

// The Sources that a call names, one by one or in a table. They are all checked before the audio lock is taken.
typedef struct {
    lua_State *L;
    bool in_table;
    int count;
} SourceList;

static Source *source_at(SourceList list, int index) {
    if (!list.in_table) {
        return love_check(list.L, index, &source_type);
    }
    lua_rawgeti(list.L, 1, index);
    Source *source = love_check(list.L, -1, &source_type);
    lua_pop(list.L, 1);
    return source;
}

static SourceList check_list(lua_State *L) {
    SourceList list = {L, lua_istable(L, 1), lua_istable(L, 1) ? (int)lua_objlen(L, 1) : larger_int(lua_gettop(L), 1)};
    for (int i = 1; i <= list.count; i++) {
        source_at(list, i);
    }
    return list;
}

static void apply_to_list(SourceList list, void (*action)(Source *)) {
    HOLD_AUDIO_LOCK;
    for (int i = 1; i <= list.count; i++) {
        action(source_at(list, i));
    }
}

// Starts them on the same frame, and none unless there is room for all.
static bool play_list(SourceList list) {
    HOLD_AUDIO_LOCK;
    Source *const *sources = NULL;
    int needed = sources_active(&sources);
    for (int i = 1; i <= list.count; i++) {
        needed += !source_is_active(source_at(list, i));
    }
    bool started = needed <= MOST_ACTIVE_SOURCES;
    for (int i = 1; needed <= MOST_ACTIVE_SOURCES && i <= list.count; i++) {
        started &= source_play(source_at(list, i));
    }
    return started;
}

/// play(...)
static int play(lua_State *L) {
    SourceList list = check_list(L);
    lua_pushboolean(L, list.count == 1 ? source_play(source_at(list, 1)) : play_list(list));
    return 1;
}

static void stop_all(void) {
    HOLD_AUDIO_LOCK;
    Source *const *sources = NULL;
    while (sources_active(&sources) > 0) {
        source_stop(sources[0]);
    }
}

/// stop(...)
static int stop(lua_State *L) {
    if (lua_isnone(L, 1)) {
        stop_all();
    } else {
        apply_to_list(check_list(L), source_stop);
    }
    return 0;
}

// Returns how many were playing, and gives a reference to each.
static int pause_all(Source **paused) {
    HOLD_AUDIO_LOCK;
    Source *const *sources = NULL;
    int active = sources_active(&sources), count = 0;
    for (int i = 0; i < active; i++) {
        if (sources[i]->voice.state == VOICE_PLAYING) {
            source_pause(sources[i]);
            paused[count++] = object_retain(sources[i]);
        }
    }
    return count;
}

/// pause(...)
static int pause_sources(lua_State *L) {
    if (!lua_isnone(L, 1)) {
        apply_to_list(check_list(L), source_pause);
        return 0;
    }
    Source *paused[MOST_ACTIVE_SOURCES];
    int count = pause_all(paused);
    lua_createtable(L, count, 0);
    for (int i = 0; i < count; i++) {
        love_push_new(L, paused[i]);
        lua_rawseti(L, -2, i + 1);
    }
    return 1;
}

/// setVolume(volume)
static void set_volume(double volume) {
    HOLD_AUDIO_LOCK;
    if (volume >= 0 && volume <= FLT_MAX) {
        room_edit_listener()->volume = (float)volume;
    }
}

/// getVolume() -> volume
static double get_volume(void) {
    HOLD_AUDIO_LOCK;
    return room_now()->listener.volume;
}

// Only iOS has the choice.
/// setMixWithSystem(mix: boolean) -> changed: boolean
static bool set_mix_with_system(bool mix) {
    (void)mix;
    return false;
}

static bool start_audio(lua_State *L) {
    (void)L;
    if (!game_time_is_repeatable()) {
        mixer_follow_clock();
    }
    return true;
}

static void stop_audio(void) {
    HOLD_AUDIO_LOCK;
    stop_all();
    source_files_forget();
    recording_devices_forget();
    named_effects_clear();
    room_reset();
}

LOVE_MODULE("audio", .start = start_audio, .stop = stop_audio)

#include "api/love/audio/audio_api.bindings.h"
