// What every Source can do, wherever it stands.
#include <float.h>

#include "api/love/audio/source.h"
#include "api/love/binding.h"
#include "api/love/sound/sound_data.h"
#include "audio/lock.h"

typedef enum { UNIT_SECONDS, UNIT_SAMPLES } TimeUnit;
static const Enum time_unit_enum = ENUM("time unit", "seconds", "samples");

/// Source:clone() -> copy: Source
static Source *clone_source(Source *source) {
    return source_copy(source);
}

/// Source:getType() -> kind: SourceKind
static SourceKind get_type(Source *source) {
    return source->kind;
}

/// Source:getChannelCount() -> channels: integer
/// Source:getChannels() -> channels: integer
static int get_channel_count(Source *source) {
    return source->channels;
}

/// Source:play() -> started: boolean
static bool play(Source *source) {
    return source_play(source);
}

/// Source:pause()
static void pause_source(Source *source) {
    source_pause(source);
}

/// Source:stop()
static void stop(Source *source) {
    source_stop(source);
}

/// Source:isPlaying() -> playing: boolean
static bool is_playing(Source *source) {
    return source_is_playing(source);
}

/// Source:setLooping(looping: boolean)
static Outcome set_looping(Source *source, bool looping) {
    if (source->kind == SOURCE_QUEUE) {
        return fail("Queueable Sources can not be looped.");
    }
    HOLD_AUDIO_LOCK;
    source->track.loops = looping ? LOOP_FOR_EVER : 0;
    voice_set_loops(&source->voice, source->track.loops);
    return true;
}

/// Source:isLooping() -> looping: boolean
static bool is_looping(Source *source) {
    return source->track.loops != 0;
}

/// Source:setPitch(pitch)
static Outcome set_pitch(Source *source, double pitch) {
    if (isnan(pitch)) {
        return fail("Pitch cannot be NaN.");
    }
    if ((float)pitch <= 0 || isinf((float)pitch)) {
        return fail("Pitch has to be non-zero, positive, finite number.");
    }
    source->pitch = (float)pitch;
    voice_set_pitch(&source->voice, source->pitch);
    return true;
}

/// Source:getPitch() -> pitch
static double get_pitch(Source *source) {
    return source->pitch;
}

/// Source:setVolume(volume)
static void set_volume(Source *source, double volume) {
    // A fade that overshoots zero leaves a Source that is playing as it was.
    if (!source_is_active(source)) {
        source->volume = (float)volume;
    } else if (volume >= 0 && volume <= FLT_MAX) {
        source->volume = (float)volume;
        voice_set_volume(&source->voice, source->volume);
    }
}

/// Source:getVolume() -> volume
static double get_volume(Source *source) {
    return source->volume;
}

/// Source:setVolumeLimits(least, most)
static Outcome set_volume_limits(Source *source, double least, double most) {
    float low = (float)least, high = (float)most;
    if (low < 0 || low > 1 || high < 0 || high > 1) {
        return fail("Invalid volume limits: [%.14g:%.14g]. Must be in [0:1]", low, high);
    }
    HOLD_AUDIO_LOCK;
    source->voicing.least_volume = low;
    source->voicing.most_volume = high;
    voice_revoice(&source->voice);
    return true;
}

/// Source:getVolumeLimits() -> least, most
static void get_volume_limits(Source *source, double *least, double *most) {
    *least = source->voicing.least_volume;
    *most = source->voicing.most_volume;
}

static double frames_in(const Source *source, TimeUnit unit) {
    return unit == UNIT_SECONDS ? source->rate : 1;
}

/// Source:seek(place, unit: TimeUnit = "seconds")
static Outcome seek(Source *source, double place, TimeUnit unit) {
    if (place < 0) {
        return fail("bad argument #1 to 'seek' (can't seek to a negative position)");
    }
    source_seek(source, place * frames_in(source, unit));
    return true;
}

/// Source:tell(unit: TimeUnit = "seconds") -> place
static double tell(Source *source, TimeUnit unit) {
    return (double)source_tell(source) / frames_in(source, unit);
}

/// Source:getDuration(unit: TimeUnit = "seconds") -> duration
static double get_duration(Source *source, TimeUnit unit) {
    return (double)source_length(source) / frames_in(source, unit);
}

/// Source:getFreeBufferCount() -> count: integer
static int get_free_buffer_count(Source *source) {
    return source_free_buffers(source);
}

// Bytes that a script offers to a queue.
typedef struct {
    const uint8_t *bytes;
    double offset, size;
    int rate, bits, channels;
} Offer;

static bool check_offer(const Source *source, Offer offer, double room) {
    int frame_size = source->channels * source->bits / 8;
    if (!(offer.offset >= 0 && offer.size >= 0 && offer.offset + offer.size <= room)) {
        return fail("Data region out of bounds.");
    }
    if (source->kind != SOURCE_QUEUE) {
        return fail("Only queueable Sources can be queued with sound data.");
    }
    if (offer.rate != source->rate || offer.bits != source->bits || offer.channels != source->channels) {
        return fail("Queued sound data must have same format as sound Source.");
    }
    return (int)offer.size % frame_size == 0 ||
           fail("Data length must be a multiple of sample size (%d bytes).", frame_size);
}

// `room` is how many bytes there are at the offer's address.
static bool enqueue(Source *source, Offer offer, double room, bool *queued) {
    offer.offset = trunc(offer.offset);
    offer.size = trunc(offer.size);
    if (!check_offer(source, offer, room)) {
        return false;
    }
    HOLD_AUDIO_LOCK;
    int frames = (int)offer.size / (source->channels * source->bits / 8);
    SoundShape waiting = {source->rate, source->channels, source_length(source) + frames};
    if (samples_size(waiting) > (size_t)LARGEST_CLIP_MEGABYTES << 20) {
        return fail("A Source can have at most %d MB of sound queued.", LARGEST_CLIP_MEGABYTES);
    }
    int16_t *samples = frames > 0 ? source_extend(source, frames) : NULL;
    if (samples) {
        sound_data_convert(samples, offer.bytes + (size_t)offer.offset, frames, offer.bits, offer.channels);
    }
    *queued = samples || frames == 0;
    return true;
}

/// Source:queue(sound: SoundData, first = nil, second = nil) -> queued: boolean
static Outcome queue_sound(Source *source, SoundData *sound, double first, double second, bool *queued) {
    double room = (double)sound->data.size;
    Offer offer = {sound->data.bytes, 0, first == LEFT_OUT ? room : first, sound->rate, sound->bits, sound->channels};
    if (first != LEFT_OUT && second != LEFT_OUT) {
        offer.offset = first;
        offer.size = second;
    }
    return enqueue(source, offer, room, queued);
}

/// Source:queue(...)
static int queue_pointer(lua_State *L) {
    Source *source = love_check(L, 1, &source_type);
    if (love_is(L, 2, &sound_data_type)) {
        love_check(L, 2, &sound_data_type);
        luaL_checknumber(L, 3);
        luaL_checknumber(L, 4);
    }
    if (!lua_islightuserdata(L, 2) || !lua_touserdata(L, 2)) {
        return love_type_error(L, 2, "SoundData or lightuserdata");
    }
    Offer offer = {.bytes = lua_touserdata(L, 2)};
    offer.offset = luaL_checknumber(L, 3);
    offer.size = luaL_checknumber(L, 4);
    offer.rate = love_check_integer(L, 5);
    offer.bits = love_check_integer(L, 6);
    offer.channels = love_check_integer(L, 7);
    bool queued = false;
    if (!enqueue(source, offer, DATA_LARGEST, &queued)) {
        return love_raise(L);
    }
    lua_pushboolean(L, queued);
    return 1;
}

#include "api/love/audio/source_api.bindings.h"
